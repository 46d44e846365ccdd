/// Where someone stands in society, and the goals and groups that people have, each with its reasons.
#include "society/affairs/estates.hpp"
#include "society/affairs/money.hpp"
#include "society/affairs/work.hpp"
#include "society/reports.hpp"
#include "world/lookup.hpp"

namespace kith::society {
namespace {

constexpr std::size_t most_reported = 500;

struct StepReport {
    std::string text;
    std::uint32_t done = 0;
    std::uint32_t times = 0;
};

void describe(Fields<StepReport>& fields) {
    fields.add("text", &StepReport::text, "The step in words.");
    fields.add("done", &StepReport::done, "How often it has been.");
    fields.add("times", &StepReport::times, "How often it is to be.");
}

struct GoalReport {
    Named person;
    std::string goal;
    std::string text;
    std::optional<Named> other;
    Day days = 0;
    std::vector<StepReport> steps;
    std::optional<std::string> errand;
    std::string why;
    Serial event = 0;
};

void describe(Fields<GoalReport>& fields) {
    fields.add("person", &GoalReport::person, "Whose it is.");
    fields.add("goal", &GoalReport::goal, "Its key.");
    fields.add("text", &GoalReport::text, "It in words.");
    fields.add("other", &GoalReport::other, "Whom it is about.");
    fields.add("days", &GoalReport::days, "Since it was taken up.");
    fields.add("steps", &GoalReport::steps, "In order.");
    fields.add("errand", &GoalReport::errand, "Where they have undertaken to be next.");
    fields.add("why", &GoalReport::why, "What its condition read.");
    fields.add("event", &GoalReport::event, "Its last, or 0.");
}

struct MemberReport {
    std::optional<Named> person;
    std::string why;
};

void describe(Fields<MemberReport>& fields) {
    fields.add("person", &MemberReport::person, "Who.");
    fields.add("why", &MemberReport::why, "What they went by.");
}

struct GroupReport {
    Serial id = 0;
    std::string kind;
    std::string text;
    std::optional<Named> foe;
    Day days = 0;
    std::vector<MemberReport> members;
    Serial event = 0;
};

void describe(Fields<GroupReport>& fields) {
    fields.add("id", &GroupReport::id, "Its number.");
    fields.add("kind", &GroupReport::kind, "Its key.");
    fields.add("text", &GroupReport::text, "It in words.");
    fields.add("foe", &GroupReport::foe, "Whom it is against.");
    fields.add("days", &GroupReport::days, "Since it formed.");
    fields.add("members", &GroupReport::members, "The leader first.");
    fields.add("event", &GroupReport::event, "Its last, or 0.");
}

struct GoalsReport {
    std::size_t count = 0;
    std::vector<GoalReport> goals;
};

void describe(Fields<GoalsReport>& fields) {
    fields.add("count", &GoalsReport::count, "How many there are.");
    fields.add("goals", &GoalsReport::goals, "The first 500.");
}

struct GroupsReport {
    std::size_t count = 0;
    std::vector<GroupReport> groups;
};

void describe(Fields<GroupsReport>& fields) {
    fields.add("count", &GroupsReport::count, "How many there are.");
    fields.add("groups", &GroupsReport::groups, "The first 500.");
}

struct StandingReport {
    Amount money = 0;
    float reputation = 0;
    std::uint32_t convictions = 0;
    bool is_confined = false;
    std::optional<float> skill;
    bool rents = false;
    std::optional<Named> landlord;
    std::vector<std::string> owns;
    std::optional<std::string> faction;
    Table<float> opinions;
    std::optional<GoalReport> goal;
    std::optional<GroupReport> group;
};

void describe(Fields<StandingReport>& fields) {
    fields.add("money", &StandingReport::money, "In their purse, as last settled.");
    fields.add("reputation", &StandingReport::reputation, "From -100 to 100.");
    fields.add("convictions", &StandingReport::convictions, "In all.");
    fields.add("confined", &StandingReport::is_confined, "In gaol, in bed or on campaign.");
    fields.add("skill", &StandingReport::skill, "In their job.");
    fields.add("rents", &StandingReport::rents, "Their home is not their household's.");
    fields.add("landlord", &StandingReport::landlord, "Nobody for the town.");
    fields.add("owns", &StandingReport::owns, "Firms, and then homes.");
    fields.add("faction", &StandingReport::faction, "Their side.");
    fields.add("opinions", &StandingReport::opinions, "By policy, from -100 to 100.");
    fields.add("goal", &StandingReport::goal, "What they are working towards.");
    fields.add("group", &StandingReport::group, "That they are in.");
}

GoalReport report_of(const Realm& realm, const Pursuit& pursuit) {
    const auto& [name, spec] = realm.spec.goals[pursuit.goal.index];
    GoalReport report{.person = cognition::named(realm.world, pursuit.who),
                      .goal = name.text,
                      .text = words_for(realm, "goals", name, pursuit.other),
                      .other = named(realm, pursuit.other),
                      .days = realm.records.day - pursuit.began,
                      .why = pursuit.why,
                      .event = pursuit.annal};
    for (std::uint32_t i = 0; i < spec.steps.size(); ++i)
        report.steps.push_back({words_for(realm, "steps." + name.text, spec.steps[i].name, pursuit.other),
                                i < pursuit.step    ? spec.steps[i].value.times
                                : i == pursuit.step ? pursuit.done
                                                    : 0,
                                spec.steps[i].value.times});
    if (pursuit.errand)
        report.errand = realm.world.places.name_of(pursuit.errand);
    return report;
}

GroupReport report_of(const Realm& realm, const Group& group) {
    const Text& kind = realm.spec.groups[group.kind.index].name;
    GroupReport report{group.number,
                       kind.text,
                       words_for(realm, "groups", kind),
                       named(realm, group.foe),
                       realm.records.day - group.formed,
                       {},
                       group.annal};
    for (const Member& member : group.members)
        report.members.push_back({named(realm, member.who), member.why});
    return report;
}

template <class Report, class Row>
Reply report_all(const Realm& realm, const std::vector<Row>& rows) {
    std::vector<decltype(report_of(realm, rows.front()))> reports;
    for (const Row& row : std::span(rows).first(std::min(rows.size(), most_reported)))
        reports.push_back(report_of(realm, row));
    return Reply::of(Report{rows.size(), std::move(reports)});
}

Reply report_standing(const Realm& realm, std::span<const std::string> arguments) {
    Lookup find(realm.world);
    const PersonId who = find.anyone(arguments[0]);
    if (find.failure())
        return *find.failure();
    const Records& records = realm.records;
    const Citizen& citizen = realm.citizen(who);
    StandingReport report{money_of(realm, account_of(who)), citizen.reputation, citizen.convictions,
                          realm.is_confined(who)};
    if (realm.wage_of(who) > 0)
        report.skill = skill_at(realm, who, realm.person(who).job);
    report.rents = is_tenant(realm, who);
    if (report.rents)
        report.landlord = named(realm, realm.home_at(realm.home_of(who))->owner);
    const auto list_owned = [&](const auto& rows) {
        for (const auto& row : rows)
            if (row.owner == realm.handle_of(who))
                report.owns.push_back(realm.world.places.name_of(row.place));
    };
    list_owned(records.firms);
    list_owned(records.homes);
    if (citizen.faction)
        report.faction =
            words_for(realm, "factions", realm.spec.politics.factions[citizen.faction.index].name);
    for (std::size_t i = 0; i < records.policies.size(); ++i)
        report.opinions.push_back(
            {records.policies[i].name, records.opinions[who.index * records.policies.size() + i]});
    if (const Pursuit* pursuit = realm.pursuit_of(who))
        report.goal = report_of(realm, *pursuit);
    if (const Group* group = realm.group_numbered(citizen.group))
        report.group = report_of(realm, *group);
    return Reply::of(std::move(report));
}

} // namespace

void add_people_queries(const Realm& realm, std::vector<QueryPath>& queries) {
    using Arguments = std::span<const std::string>;
    queries.insert(
        queries.end(),
        {society_query(
             realm, "society/goals", "What people are working towards, and why.",
             [](const Realm& of, Arguments) { return report_all<GoalsReport>(of, of.records.pursuits); }),
         society_query(
             realm, "society/groups", "Those that there are, and why each member joined.",
             [](const Realm& of, Arguments) { return report_all<GroupsReport>(of, of.records.groups); }),
         society_query(realm, "people/{person}/standing",
                       "What they own and think, their reputation, their goal and their group.",
                       report_standing)});
}

} // namespace kith::society
