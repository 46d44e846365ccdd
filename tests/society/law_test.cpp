#include "society/town.hpp"

namespace kith::test {
namespace {

/// Cy can be made to rob Di. Whoever believes it goes to the watch, and a strong case always convicts.
Town with_a_burglary(double seen, double traces) {
    return Town(fmt::format(R"(
society:
  law: {{reports: 1, finds: 1, convicts: case.weight >= 1}}
  happenings:
    suspects_a_thief: {{per_year: 0}}
    burglary:
      about: neighbour
      does: {{take: {{who: other, pay: {{amount: 90, from: me, to: other}}, fact: burgled, seen: {}, traces: {}}}}}
)",
                            seen, traces),
                240);
}

void burgle(const Town& town) {
    town.run_to(11);
    town.send("happen", R"("happening":"burglary","person":{},"other":{})", cy, di);
    town.abridge_days(20);
}

TEST(Law, KnowsNothingOfACrimeWithNoWitnessAndNoEvidence) {
    const Town town = with_a_burglary(0, 0);
    burgle(town);
    EXPECT_THAT(town.life_of(cy), Contains("burgled"));
    EXPECT_THAT(town.life_of(cy), Not(Contains("reported_a_crime")));
    EXPECT_EQ(town.of(cy, "standing")["convictions"].number(), 0);
}

TEST(Law, GoesFromAWitnessToArrestPenaltyAndDisgrace) {
    const Town town = with_a_burglary(1, 0);
    burgle(town);
    EXPECT_THAT(Town::each(town.event_of(cy, "was_gaoled")["before"], "kind"),
                testing::IsSupersetOf({"burgled", "reported_a_crime", "arrested", "convicted"}));
    EXPECT_LT(town.of(cy, "standing")["reputation"].number(), -20);
    EXPECT_TRUE(town.world().ledger.is_balanced());
}

TEST(Law, ConvictsOnEvidenceAloneAndHoldsTheConvictAtTheWatchHouse) {
    const Town town = with_a_burglary(0, 1);
    town.send("happen", R"("happening":"burglary","person":{},"other":{})", cy, di);
    ASSERT_TRUE(town.abridge_until("was_gaoled", 20));
    EXPECT_THAT(Town::each(town.event_of(cy, "convicted")["before"], "kind"),
                testing::ElementsAre("burgled", "found_evidence", "arrested"));
    town.live_days(1);
    EXPECT_THAT(town.person(cy)["status"].text(), HasSubstr("being held by the watch"));
    EXPECT_THROW(town.send("happen", R"("happening":"illness","person":{})", cy), std::runtime_error);
}

TEST(Law, NeverLocksUpSomeoneWhoIsProtected) {
    const Town town = with_a_burglary(1, 1);
    town.send("protect", R"("person":{},"from":["jail"])", cy);
    burgle(town);
    EXPECT_THAT(town.life_of(cy), Contains("convicted"));
    EXPECT_THAT(town.life_of(cy), Not(Contains("was_gaoled")));
}

TEST(Law, CanBeBroughtToConvictByAFalseRumour) {
    const Town town("society: {law: {reports: 1, arrests: case.weight >= 1, convicts: case.weight >= 1}}",
                    240);
    town.send(
        "inform",
        R"("fact":"burgled","subject":{},"actor":{},"detail":"90","lie":true,"known_to":[5,6,7,8,9,10,11,12,13,14,15,16])",
        di, cy);
    town.abridge_days(20);
    const Answer verdict = town.event_of(cy, "convicted");
    EXPECT_EQ(verdict["event"]["text"].text(), "Cy Marsh was found guilty of theft. He had not done it.");
    EXPECT_THAT(verdict["before"].at(0)["text"].text(), HasSubstr("it was false: Cy Marsh broke into"));
}

TEST(Politics, TheWinnerOfAnElectionSetsTheirFactionsPolicies) {
    const Town town("society: {politics: {factions: {old_guard: {appeal: 1000}}}}");
    town.abridge_days(4);
    const Answer politics = town.ask("society/politics");
    const Answer winner = politics["offices"]["mayor"]["candidates"].at(0);
    EXPECT_EQ(politics["offices"]["mayor"]["holder"]["id"].text(), winner["person"]["id"].text());
    EXPECT_EQ(winner["faction"].text(), "the Old Guard");
    EXPECT_GT(winner["votes"].number(), 40);
    EXPECT_NEAR(politics["policies"]["severity"]["value"].number(), 0.8, 1e-6);
}

TEST(Politics, AHighTaxIsPaidAndResented) {
    const std::array<Town, 2> towns{Town(), Town()};
    for (const Town& town : towns)
        town.abridge_days(4);
    towns[1].send("set_policy", R"("policy":"tax","value":{})", 0.7);
    for (const Town& town : towns)
        town.abridge_days(28);
    const auto opinion = [](const Town& town) {
        return town.ask("society/politics")["policies"]["tax"]["opinion"].number();
    };
    EXPECT_LT(opinion(towns[1]), opinion(towns[0]) - 10);
    EXPECT_LT(towns[1].figure("town.wealth"), towns[0].figure("town.wealth"));
    EXPECT_GT(towns[1].figure("town.treasury"), towns[0].figure("town.treasury"));
}

TEST(Politics, AnOfficeOfSuccessionPassesToAnHeir) {
    const Town town;
    town.send("appoint", R"("office":"warden","person":{})", ada);
    town.send("remove_person", R"("person":{},"cause":"death")", ada);
    EXPECT_EQ(town.ask("society/politics")["offices"]["warden"]["holder"]["name"].text(), "Bo Lovell");
}

TEST(Politics, AFeudTakesInBothFamiliesUntilOneOfThemMakesPeace) {
    const Town town(
        "society: {happenings: {insult: {about: neighbour, does: {feud: {do: feud, fact: feud_began}}}, "
        "wedding: {about: neighbour, does: {wed: {do: marry}}}}}");
    town.send("happen", R"("happening":"wedding","person":{},"other":{})", cy, di);
    town.send("happen", R"("happening":"insult","person":{},"other":{})", ada, cy);
    EXPECT_THAT(Town::each(town.ask("society/politics")["feuds"].at(0)["sides"].at(0), "name"),
                Contains("Bo Lovell"));
    town.send("happen", R"("happening":"makes_peace","person":{},"other":{})", bo, cy);
    EXPECT_EQ(town.ask("society/politics")["feuds"].size(), 0U);
    EXPECT_THAT(Town::each(town.event_of(bo, "ended_a_feud")["before"], "kind"), Contains("feud_began"));
}

} // namespace
} // namespace kith::test
