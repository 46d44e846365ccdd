#include "world/state/people_specs.hpp"

namespace kith {

void describe(Fields<PersonRow>& fields) {
    fields.where(&PersonRow::where);
    fields.add("name", &PersonRow::name, "The only column that is needed.").required();
    fields.add("age", &PersonRow::age, "By default an adult's.").unit("years").range(0, 10000);
    fields.add("gender", &PersonRow::gender, "For grammar. By default, that of their given name.");
    fields.add("home", &PersonRow::home,
               "A place's name, or `building/room`. Those who share one are a household.");
    fields.add("workplace", &PersonRow::workplace, "A place's name.");
    fields.add("job", &PersonRow::job, "One of the pack's jobs, or `none`.");
    fields.add("schedule", &PersonRow::schedule, "One of the pack's schedules, instead of the job's.");
    fields.add("partner", &PersonRow::partner, "Another row's name.");
    fields.add("tier", &PersonRow::tier, "Pins the person to a tier.").range(0, 4);
    fields
        .add("set", &PersonRow::set, "Starting values, in columns such as `set.need.eat` and `set.me.coin`.")
        .range(-1e9, 1e9);
}

void describe(Fields<NameLists>& fields) {
    fields.add("given", &NameLists::given, "Given names.");
    fields.add("family", &NameLists::family, "Family names, one for each household.");
    fields.add("female", &NameLists::female, "Given names whose bearers are spoken of as female.");
    fields.add("male", &NameLists::male, "And as male. Any other is neither.");
}

void describe(Fields<CensusSpec>& fields) {
    fields.where(&CensusSpec::where);
    fields
        .add("household_sizes", &CensusSpec::household_sizes,
             "How common households of one, two, three and so on are, against each other.")
        .range(0, 1e6);
    fields.add("adult_ages", &CensusSpec::adult_ages, "The youngest and oldest.")
        .unit("years")
        .range(0, 10000);
    fields.add("child_ages", &CensusSpec::child_ages, "The youngest and oldest.")
        .unit("years")
        .range(0, 10000);
    fields.add("couples", &CensusSpec::couples, "The share of households of two or more that a couple heads.")
        .range(0, 1);
    fields
        .add("children", &CensusSpec::children,
             "The share of a household's other members who are children. The rest are young adults and "
             "grandparents.")
        .range(0, 1);
    fields.add("employed", &CensusSpec::employed, "The share of adults who take a post if there is one.")
        .range(0, 1);
    fields.add("schedule", &CensusSpec::schedule, "The schedule of those who have no job.");
    fields
        .add("longest_commute", &CensusSpec::longest_commute_minutes,
             "`check` warns when a tenth of the walks to work take longer.")
        .unit("minutes")
        .range(1, 1440);
}

void describe(Fields<WalkingSpec>& fields) {
    fields.where(&WalkingSpec::where);
    fields.add("profile", &WalkingSpec::profile, "The profile of people's bodies; by default the first.");
    fields.add("speed", &WalkingSpec::speed_m_s, "Each person's own speed is drawn from this range.")
        .unit("m/s")
        .range(0.1, 10);
    fields.add("factors", &WalkingSpec::factors,
               "Expressions, by any name, that multiply it. The result is held between 0.05 and 12 m/s.");
}

} // namespace kith
