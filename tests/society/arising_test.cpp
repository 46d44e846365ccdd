/// Each goal and group arises by itself in `town`, and does not in the same town without its cause.
#include "society/town.hpp"

namespace kith::test {
namespace {

constexpr std::uint32_t townsfolk = 600;
/// Its second year is blighted.
constexpr std::uint64_t unlucky_seed = 8;

struct Pair {
    const char* name;
    const char* fact;
    const char* character = ""; ///< What everyone is made, in the town without the cause.
    std::string yaml;           ///< Or what that town's pack is given.
    std::uint64_t seed = 1;
    int times = 3;
};

std::ostream& operator<<(std::ostream& out, const Pair& pair) {
    return out << pair.name;
}

/// Each day everyone loses all trust in anyone whom they had begun to trust.
std::string distrust() {
    std::string yaml = "society:\n  happenings:\n";
    for (int i = 0; i < 12; ++i)
        yaml += fmt::format("    doubt_{}: {{per_year: 112, about: {}, when: other.trust > -50, "
                            "does: {{doubt: {{regard: {{trust: -200}}}}}}}}\n",
                            i, i < 4 ? "family" : "acquaintance");
    return yaml;
}

std::string forgetting(std::string_view fact) {
    return fmt::format("facts: {{{}: {{importance: 0}}}}", fact);
}

const std::string plenty = "society: {figures: {harvest: 1}}";
const std::string no_want = "rules: {going_without: {when: 'false'}}";

const std::vector<Pair> pairs{
    {"TheftFromGreed", "coveted", R"("traits":{"greed":20})"},
    {"TheftFromLittleDuty", "coveted", R"("traits":{"duty":80})"},
    {"EnterpriseFromGreed", "resolved_to_rise", R"("traits":{"greed":20})"},
    {"EnterpriseFromDuty", "resolved_to_rise", R"("traits":{"duty":10})"},
    {"ExpeditionFromCuriosity", "resolved_to_dig", R"("traits":{"curiosity":20})"},
    {"ExpeditionFromWordOfARuin", "resolved_to_dig", "", forgetting("found_a_ruin")},
    {"RevengeFromBravery", "swore_revenge", R"("traits":{"bravery":20})", "", 1, 1},
    {"RevengeFromTheMemoryOfAMurder", "swore_revenge", "", forgetting("murdered"), 1, 1},
    {"CrimeFromWant", "grew_desperate", "", no_want, unlucky_seed},
    {"MigrationFromWant", "resolved_to_leave", "", no_want, unlucky_seed},
    {"AllianceFromTrust", "formed_an_alliance", "", distrust()},
    {"GangFromTrust", "formed_a_gang", "", distrust(), 1, 2},
    {"GangFromScornOfTheLaw", "formed_a_gang", R"("values":{"law":60})", "", 1, 2},
    {"StudyCircleFromLoveOfKnowledge", "formed_a_circle", R"("values":{"knowledge":40})", "", 1, 2},
    {"ExodusFromFamine", "led_an_exodus", "", plenty, unlucky_seed, 1},
};

class SlowArising : public testing::TestWithParam<Pair> {};

TEST_P(SlowArising, UnpromptedAndOnlyWithItsCause) {
    // Those who are born meanwhile are still children at the end.
    constexpr int most_days = 17 * 112;
    const Pair& pair = GetParam();
    const Town town = Town::seeded(pair.seed, townsfolk);
    int days = 0;
    for (; days < most_days && town.count(pair.fact) < pair.times; days += 28)
        town.abridge_days(28);
    ASSERT_GE(town.count(pair.fact), pair.times);

    const Town without = Town::seeded(pair.seed, townsfolk, pair.yaml);
    for (std::uint32_t who = 0; who < townsfolk && *pair.character != '\0'; ++who)
        without.send("set_character", R"("person":{},{})", who, pair.character);
    without.abridge_days(days);
    EXPECT_EQ(without.count(pair.fact), 0) << "in " << days << " days";
    EXPECT_GT(without.count("hired"), 0);
}

INSTANTIATE_TEST_SUITE_P(Town, SlowArising, testing::ValuesIn(pairs));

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
    blighted.send("set_variable", R"("variable":"harvest","value":{})", 0.2);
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
