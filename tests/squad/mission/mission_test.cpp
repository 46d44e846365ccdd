/// The pack `breach`, played in English. Set KITH_SEEDS for more trials than the usual 10.
#include "import/import.hpp"
#include "squad/skirmish.hpp"

namespace kith::test {
namespace {

Recipe mission(std::uint64_t seed = 1, const std::string& yaml = "") {
    static const Scratch cache;
    return {"extends: breach\n" + yaml,
            {},
            nullptr,
            {.cache = cache.folder(), .seed = seed, .importer = import_level}};
}

std::uint64_t seeds() {
    const char* asked = std::getenv("KITH_SEEDS");
    return asked != nullptr ? std::stoull(asked) : 10;
}

void deal_with_the_sniper(const Skirmish& fight) {
    fight.order("Charlie, take the shot on the sniper.");
    fight.within(60, [&] { return fight["Sniper"]["condition"].text() != "fit"; });
}

TEST(Mission, AlphaGoesRoundTheBackWhileBravoHoldsAndBreachesOnTheSignal) {
    const Skirmish fight(mission());
    deal_with_the_sniper(fight);
    fight.order("Okay, I want Alpha team to go around the back and breach from the kitchen while Bravo holds "
                "the front door. On my signal.");
    ASSERT_TRUE(fight.hears("stacked", 120));
    fight.wait(20);
    EXPECT_LT(apart_m(fight.centre("alpha"), {-3, 0, -6.6}), 1.5);
    EXPECT_LT(apart_m(fight.centre("bravo"), {0, 0, 6}), 15);
    for (const Answer& one : fight.all("bravo"))
        EXPECT_TRUE(fight.world().is_in_sight(one["station"].point() + Point(0, 1.55, 0), {0, 1.2, 6.5}));
    EXPECT_EQ(fight.door("back door"), DoorState::closed);
    fight.order("Go, go, go!");
    EXPECT_EQ(fight.door("back door"), DoorState::open);
    ASSERT_TRUE(fight.hears("clear"));
    EXPECT_EQ(fight.calls("clear").at(0)["text"].text(), "Kitchen clear.");
    EXPECT_GT(fight.centre("bravo").z, 6);
}

TEST(Mission, SomeoneCoversTheSniperAndEveryoneElsePushesLeft) {
    const Skirmish fight(mission());
    const Point bravo = fight.centre("bravo");
    const Answer answers =
        fight.order("Someone cover that rooftop sniper, everyone else push left")["answers"];
    EXPECT_EQ(answers.at(0)["to"].text(), "Varga");
    EXPECT_EQ(answers.at(0)["target"]["name"].text(), "sniper");
    EXPECT_EQ(answers.size(), 4U);
    EXPECT_TRUE(fight.within(15, [&] { return fight["Varga"]["target"].text() == "Sniper"; }));
    EXPECT_TRUE(fight.within(30, [&] { return fight.centre("bravo").x < bravo.x - 6; }));
}

TEST(Mission, NobodyFiresUntilTheSpeakerDoes) {
    const Skirmish fight(mission(1, "fighters: {Sniper: {face: [0, 0, -30]}, Lookout: {face: [5, 3, -30]}}"));
    fight.order("Hold fire until I take the first shot, then weapons free");
    fight.order("Varga, cover the sniper");
    fight.wait(15);
    EXPECT_EQ(fight["Varga"]["target"].text(), "Sniper");
    EXPECT_EQ(fight.total("squad", "shots"), 0);
    fight.command(R"({"command":"shoot","person":"Commander","position":[0,5,6]})");
    fight.wait(3);
    EXPECT_GT(fight.total("Varga", "shots"), 0);
}

TEST(Mission, TheSecondFloorIsUpstairs) {
    const Skirmish fight(mission());
    const auto meant = [&](std::string_view words) {
        return fight
            .send("alpha", "cover", words,
                  R"(,"gaze":{"from":[0,1.6,20],"towards":[0,1.5,6]})")["target"]["name"]
            .text();
    };
    EXPECT_EQ(meant("second floor"), "Landing");
    EXPECT_EQ(meant("second window from the left"), "living room window 2");
    EXPECT_EQ(meant("second window from the left on the second floor"), "bedroom window 2");
    EXPECT_EQ(meant("upstairs window on the right"), "office window 2");
    EXPECT_EQ(meant("the red building"), "Barn");
}

TEST(SlowMission, TheHouseIsClearedWithNoFriendlyFire) {
    int freed = 0;
    int shots = 0;
    for (std::uint64_t seed = 0; seed < seeds(); ++seed) {
        const Skirmish fight(mission(seed));
        deal_with_the_sniper(fight);
        fight.order("Charlie, overwatch the house. Alpha, flash and clear the kitchen. Bravo, flash and "
                    "clear the house.");
        fight.wait(420);
        EXPECT_EQ(fight.total("squad", "friendly_hits"), 0) << seed;
        EXPECT_TRUE(fight.world().ledger.is_balanced());
        freed += fight["Hostage"]["condition"].text() == "freed";
        shots += fight.total("squad", "shots");
    }
    fmt::print("{} missions, {} shots, {} hostages freed\n", seeds(), shots, freed);
    EXPECT_GT(4 * freed, 3 * static_cast<int>(seeds()));
}

TEST(SlowMission, FlashingARoomCostsLessThanWalkingIn) {
    const std::string at_the_back =
        "fighters: {Haddad: {position: [-3, 0, -10]}, Brennan: {position: [-4, 0, -11]}, "
        "Sato: {position: [-2, 0, -11]}, Moreau: {position: [-3, 0, -12]}}";
    const auto wounds_of = [&](const std::string& order) {
        int wounds = 0;
        int falls = 0;
        for (std::uint64_t seed = 0; seed < seeds(); ++seed) {
            const Skirmish fight(mission(seed, at_the_back));
            fight.order(order);
            fight.wait(30);
            wounds += fight.total("bravo", "wounds");
            falls += fight.total("bravo", "falls");
            EXPECT_EQ(fight.total("squad", "friendly_hits"), 0) << seed;
        }
        fmt::print("{} {} wounds, {} fell\n", order, wounds, falls);
        return std::pair(wounds, falls);
    };
    const auto flashing = wounds_of("Bravo, flash and clear the kitchen.");
    const auto walking = wounds_of("Bravo, move to the kitchen.");
    EXPECT_LT(flashing.first, walking.first);
    EXPECT_LE(flashing.second, walking.second);
}

TEST(SlowMission, VeteransBeatRookies) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < seeds(); ++seed) {
        // The two are armed alike, and change ends each time.
        const Skirmish fight("sides: {old: {against: [young], weapon: carbine, kit: {rounds: 300}}, young: "
                             "{weapon: carbine, kit: {rounds: 300}}}",
                             seed);
        for (int i = 0; i < 8; ++i) {
            const bool is_old = i < 4;
            const double z = is_old == (seed % 2 == 0) ? 10 : 35;
            fight.enlist(
                fmt::format("Fighter {}", i), is_old ? "old" : "young", {18 + 3 * (i % 4), 0, z}, {22, 0, 22},
                fmt::format(R"(,"character":{{"experience":{},"discipline":0.8}})", is_old ? 0.9 : 0.1));
        }
        fight.wait(90);
        wins += fight.count("old", "condition", "fit") > fight.count("young", "condition", "fit");
        EXPECT_EQ(fight.total("old", "friendly_hits") + fight.total("young", "friendly_hits"), 0) << seed;
    }
    fmt::print("veterans won {} of {}\n", wins, seeds());
    EXPECT_GT(4 * wins, 3 * static_cast<int>(seeds()));
}

} // namespace
} // namespace kith::test
