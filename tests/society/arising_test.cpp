/// Each goal and group arises by itself in `town`. The same stretch is then run again from a save, with the
/// cause taken away, and it does not.
#include "society/town.hpp"

namespace kith::test {
namespace {

constexpr std::uint32_t townsfolk = 600;
constexpr int year_days = 112;

struct Pair {
    const char* fact;
    std::string character;        ///< What everyone is made, to take away the cause.
    std::string yaml;             ///< Or what the pack is given.
    std::size_t years_before = 0; ///< How long before the year in which it arose the cause may have come.
};

void expect_none_without_its_cause(const Pair& pair, std::span<const std::string> new_years) {
    SCOPED_TRACE(fmt::format("{} with {}{}", pair.fact, pair.character, pair.yaml));
    const std::size_t years = std::min(pair.years_before + 1, new_years.size());
    const Town town(
        Recipe{.yaml = "extends: town\n" + pair.yaml, .save = new_years[new_years.size() - years]});
    const People& people = town.world().people;
    for (PersonId who(0); who.index < people.size() && !pair.character.empty(); ++who.index)
        if (people.lives[who.index].is_present())
            town.send("set_character", R"("person":{},{})", people.handle_of(who), pair.character);
    town.abridge_days(static_cast<int>(years) * year_days);
    EXPECT_EQ(town.count(pair.fact), 0);
}

/// Goes on to the next seed only for what has not yet arisen.
void expect_each_to_arise_from_its_cause(std::vector<Pair> pairs, std::initializer_list<std::uint64_t> seeds,
                                         int most_years) {
    for (const std::uint64_t seed : seeds) {
        const Town town = Town::seeded(seed, townsfolk);
        std::vector<std::string> new_years;
        for (int year = 0; year < most_years && !pairs.empty(); ++year) {
            new_years.push_back(town.save());
            town.abridge_days(year_days);
            const auto has_arisen = [&](const Pair& pair) { return town.count(pair.fact) > 0; };
            for (const Pair& pair : pairs)
                if (has_arisen(pair))
                    expect_none_without_its_cause(pair, new_years);
            std::erase_if(pairs, has_arisen);
        }
    }
    for (const Pair& pair : pairs)
        ADD_FAILURE() << pair.fact << " never arose";
}

TEST(SlowArising, TheftEnterpriseAndExpeditions) {
    expect_each_to_arise_from_its_cause(
        {{"coveted", R"("traits":{"greed":20})"},
         {"coveted", R"("traits":{"duty":80})"},
         {"resolved_to_rise", R"("traits":{"greed":20})"},
         {"resolved_to_rise", R"("traits":{"duty":10})"},
         {"resolved_to_dig", R"("traits":{"curiosity":20})"},
         // The ruin is there, but nobody has heard of it.
         {"resolved_to_dig", "", "variables: {buried_relics: 1}\nremove: [society.happenings.finds_a_ruin]",
          1}},
        {4, 5, 6}, 8);
}

TEST(SlowArising, Revenge) {
    expect_each_to_arise_from_its_cause(
        {{"swore_revenge", R"("traits":{"bravery":20})"},
         // People are still murdered, but nobody sees it, is told of it, or blames anyone.
         {"swore_revenge", "",
          "society: {goals: {murder: {success: {kill: {seen: 0, traces: 0}}}}}\n"
          "facts: {murdered: {importance: 0}}\nremove: [society.happenings.suspects_a_killer]",
          5}},
        {1, 2, 3, 4}, 15);
}

TEST(SlowArising, AlliancesGangsAndStudyCircles) {
    // Each day everyone loses all trust in anyone whom they had begun to trust.
    std::string distrust = "society:\n  happenings:\n";
    for (int i = 0; i < 12; ++i)
        distrust += fmt::format("    doubt_{}: {{per_year: 112, about: {}, when: other.trust > -50, "
                                "does: {{doubt: {{regard: {{trust: -200}}}}}}}}\n",
                                i, i < 4 ? "family" : "acquaintance");
    expect_each_to_arise_from_its_cause({{"formed_an_alliance", "", distrust},
                                         {"formed_a_gang", "", distrust},
                                         {"formed_a_gang", R"("values":{"law":60})"},
                                         {"formed_a_circle", "", distrust},
                                         {"formed_a_circle", R"("values":{"knowledge":40})"}},
                                        {4, 5, 6}, 8);
}

TEST(SlowArising, CrimeMigrationAndExodusFromWant) {
    const std::string no_want = "rules: {going_without: {when: 'false'}}";
    // These seeds have a blight in their second or third year.
    expect_each_to_arise_from_its_cause({{"grew_desperate", "", no_want, 2},
                                         {"resolved_to_leave", "", no_want, 2},
                                         {"led_an_exodus", "", "society: {figures: {harvest: 1}}", 2}},
                                        {8, 20, 6}, 4);
}

TEST(SlowHarvest, ThatFailsRaisesFoodPricesAndThenTheftAndEmigration) {
    const std::array<Town, 2> towns{Town::seeded(1, townsfolk), Town::seeded(1, townsfolk)};
    const auto& [usual, blighted] = towns;
    const auto pass = [&](int days) {
        for (const Town& town : towns)
            town.abridge_days(days);
    };
    const auto thefts = [](const Town& town) { return town.count("burgled") + town.count("broke_in"); };
    const auto emigrants = [](const Town& town) { return town.ask("society")["emigrants"].number(); };
    pass(112);
    const int thefts_before = thefts(usual);
    blighted.send("set_variable", R"("variable":"field_yield","value":{})", 0.2);
    for (int week = 0; week < 16 && blighted.figure("price.food") < 2 * usual.figure("price.food"); ++week)
        pass(7);
    EXPECT_GE(blighted.figure("price.food"), 2 * usual.figure("price.food"));
    EXPECT_LE(thefts(blighted), thefts(usual) + 2);
    EXPECT_EQ(emigrants(blighted), emigrants(usual));

    pass(84);
    EXPECT_GT(thefts(blighted) - thefts_before, 2 * (thefts(usual) - thefts_before));
    EXPECT_GT(emigrants(blighted), emigrants(usual) + 20);
    const Answer leaving = blighted.ask("chronicle/kinds/emigrated")["events"];
    const Answer story = blighted.ask("chronicle/events/" + Town::each(leaving, "id").back())["before"];
    EXPECT_THAT(Town::each(story, "kind"),
                testing::IsSupersetOf({"harvest_failed", "food_grew_dear", "fell_into_want"}));
    EXPECT_TRUE(blighted.world().ledger.is_balanced());
}

} // namespace
} // namespace kith::test
