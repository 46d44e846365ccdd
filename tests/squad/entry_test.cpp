/// Stacks, signals and going in.
#include "squad/skirmish.hpp"

namespace kith::test {
namespace {

struct Entering : testing::Test {
    Entering() { fight.add_team("alpha", {-2, 0, 10}); }

    int inside(std::string_view team) const {
        return static_cast<int>(std::ranges::count_if(fight.all(team), [](const Answer& one) {
            const Point at = one["position"].point();
            return at.z < 0 && at.z > -14 && std::abs(at.x) < 7;
        }));
    }

    Skirmish fight;
};

TEST_F(Entering, AStackWaitsBesideTheDoorAndThenNeedsNoTarget) {
    fight.send("alpha", "stack_up", "front door");
    ASSERT_TRUE(fight.hears("stacked"));
    for (const Answer& one : fight.all("alpha")) {
        EXPECT_NEAR(one["position"].point().z, 0.7, 0.6);
        EXPECT_GT(std::abs(one["position"].point().x), 0.75);
    }
    EXPECT_EQ(fight.door("front door"), DoorState::closed);
    fight.tell("alpha", "breach_and_clear");
    EXPECT_EQ(fight.door("front door"), DoorState::open);
    ASSERT_TRUE(fight.hears("clear"));
    EXPECT_EQ(fight.calls("clear").back()["text"].text(), "Hall clear.");
    EXPECT_EQ(inside("alpha"), 4);
}

TEST_F(Entering, OnTheSignalEveryMemberOfEveryStackStartsWithinATenthOfASecond) {
    fight.add_team("bravo", {-6, 0, -22});
    fight.tell("alpha", "breach_and_clear", R"(,"target":"front door","when":"on_signal")");
    fight.tell("bravo", "breach_and_clear", R"(,"target":"back door","when":"on_signal")");
    fight.wait(20);
    for (Tick offset = 0; offset < 6; ++offset, fight.step(1)) {
        const Skirmish copy({std::string(farmyard_yaml),
                             {},
                             farmyard,
                             {},
                             encode_save(fight.simulation().snapshot(SaveKind::state))});
        ASSERT_EQ(copy.door("back door"), DoorState::closed);
        copy.order("Go!");
        std::vector<bool> has_started(8);
        for (int tick = 0; tick < ticks_per_second / 10; ++tick) {
            copy.step(1);
            for (std::size_t who = 0; who < has_started.size(); ++who)
                has_started[who] =
                    has_started[who] || glm::length(copy.world().crowd->velocity(copy.life(who).body)) > 0.1F;
        }
        EXPECT_THAT(has_started, testing::Each(true)) << offset;
    }
}

TEST_F(Entering, AFlashbangStunsThoseInsideBeforeAnyoneGoesIn) {
    fight.add_foe("Guard", {-3, 0, -4}, {0, 0, 0}, R"(,"leash":0)");
    fight.tell("alpha", "cease_fire");
    fight.send("alpha", "flash_and_clear", "hall");
    ASSERT_TRUE(fight.within(30, [&] { return fight["Guard"]["stunned"].text() == "true"; }));
    EXPECT_EQ(inside("alpha"), 0);
    EXPECT_EQ(fight.count("alpha", "stunned", "true"), 0);
    const int shots = fight.total("Guard", "shots");
    fight.wait(3.5);
    EXPECT_EQ(inside("alpha"), 4);
    EXPECT_EQ(fight.total("Guard", "shots"), shots);
    EXPECT_TRUE(fight.world().ledger.is_balanced());
}

TEST_F(Entering, SmokeGoesInFirstAndBlocksSight) {
    fight.add_dummy("Guard", {-5, 0, -6});
    fight.tell("alpha", "weapons_free");
    fight.send("alpha", "smoke_and_enter", "front door");
    ASSERT_TRUE(fight.hears("breaching"));
    EXPECT_EQ(fight.ask("squad")["grenades"].at(0)["screens"].text(), "true");
    fight.wait(1);
    EXPECT_EQ(fight.total("alpha", "shots"), 0);
}

TEST_F(Entering, OpenAndHoldOpensItAndStaysOut) {
    fight.send("alpha", "open_and_hold", "front door");
    fight.wait(25);
    EXPECT_EQ(fight.door("front door"), DoorState::open);
    EXPECT_EQ(inside("alpha"), 0);
    EXPECT_NEAR(fight.centre("alpha").z, 2.3, 1);
}

TEST_F(Entering, ALockIsDefeatedAndABuildingIsClearedRoomByRoom) {
    fight.command(R"({"command":"set_door","name":"inner door","state":"locked"})");
    fight.command(R"({"command":"set_door","name":"back door","state":"locked"})");
    fight.wait(1);
    fight.send("alpha", "breach_and_clear", "house");
    ASSERT_TRUE(fight.within(90, [&] { return fight.calls("clear").size() == 3; }));
    const std::vector<Answer> calls = fight.calls("clear");
    EXPECT_EQ(calls[0]["text"].text() + calls[1]["text"].text() + calls[2]["text"].text(),
              "Hall clear.Kitchen clear.House clear.");
}

TEST_F(Entering, TheyShunADoorAtWhichTheyWereHit) {
    fight.send("alpha", "breach_and_clear", "house");
    ASSERT_TRUE(fight.hears("breaching"));
    for (const char* name : {"alpha0", "alpha1", "alpha2"})
        fight.hurt(name, 0.1);
    fight.tell("alpha", "retreat", "", R"(,"gaze":{"towards":[0,0,12]})");
    fight.tell("alpha", "move_to", "", R"(,"gaze":{"towards":[0,0,10]})");
    ASSERT_TRUE(fight.hears("in_position"));
    fight.send("alpha", "stack_up", "house");
    ASSERT_TRUE(fight.hears("stacked"));
    EXPECT_THAT(fight.calls("other_door").at(0)["text"].text(), testing::HasSubstr("back door"));
    EXPECT_LT(fight.centre("alpha").z, -14);
}

TEST_F(Entering, WithoutKillingTheyArrestTheGuardAndFreeTheHostage) {
    fight.add_foe("Guard", {-3, 0, -4}, {0, 0, 0}, R"(,"leash":0)");
    fight.enlist("Clerk", "hostages", {4, 0, -3}, {0, 0, 0});
    fight.tell("alpha", "non_lethal");
    fight.send("alpha", "flash_and_clear", "hall");
    fight.wait(45);
    EXPECT_EQ(fight["Guard"]["condition"].text(), "arrested");
    EXPECT_EQ(fight["Guard"]["health"].number(), 1);
    EXPECT_EQ(fight["Clerk"]["condition"].text(), "freed");
}

} // namespace
} // namespace kith::test
