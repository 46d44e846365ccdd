/// Formations, and the orders that move them.
#include "squad/skirmish.hpp"

namespace kith::test {
namespace {

struct Moving : testing::Test {
    Moving() { fight.add_team("alpha", {18, 0, 20}); }

    /// Across the way that they face, which is north or south, and along it.
    Point2 extent() const {
        Point low(1e9);
        Point high(-1e9);
        for (const Answer& one : fight.all("alpha")) {
            low = glm::min(low, one["position"].point());
            high = glm::max(high, one["position"].point());
        }
        return from_above(high - low);
    }

    void form(std::string_view shape) const {
        fight.tell("alpha", "formation", fmt::format(R"(,"shape":"{}")", shape));
        fight.wait(10);
    }

    Skirmish fight;
};

TEST_F(Moving, EachShapeAndSpacingCanBeSeen) {
    form("line");
    EXPECT_NEAR(extent().x, 6, 0.8);
    EXPECT_LT(extent().y, 0.8);
    form("column");
    EXPECT_LT(extent().x, 0.8);
    EXPECT_NEAR(extent().y, 6, 0.8);
    form("diamond");
    EXPECT_NEAR(extent().x, 3.6, 0.8);
    EXPECT_NEAR(extent().y, 3.6, 0.8);
    form("wedge");
    const double usual = extent().x;
    fight.tell("alpha", "spread_out");
    fight.wait(10);
    EXPECT_GT(extent().x, 1.7 * usual);
    fight.tell("alpha", "tighten");
    fight.wait(10);
    EXPECT_LT(extent().x, 0.7 * usual);
}

TEST_F(Moving, TheyKeepTogetherFoldThroughADoorAndFormAgain) {
    fight.command(R"({"command":"set_door","name":"front door","state":"open"})");
    fight.tell("alpha", "formation", R"(,"shape":"line")");
    fight.send("alpha", "move_to", "hall");
    double widest_m = 0;
    ASSERT_TRUE(fight.within(60, [&] {
        return widest_m = std::max(widest_m, glm::length(extent())), !fight.calls("in_position").empty();
    }));
    EXPECT_LT(widest_m, 14);
    for (const Answer& one : fight.all("alpha"))
        EXPECT_LT(one["position"].point().z, 0);
    fight.tell("alpha", "move_to", "", R"(,"gaze":{"towards":[0,0,12]})");
    ASSERT_TRUE(fight.hears("in_position"));
    EXPECT_NEAR(extent().x, 6, 1);
    EXPECT_NEAR(fight.centre("alpha").z, 12, 1.5);
}

TEST_F(Moving, AdvanceRetreatAndFlankGoByTheirFront) {
    const Point start = fight.centre("alpha");
    fight.tell("alpha", "advance");
    ASSERT_TRUE(fight.hears("in_position"));
    EXPECT_LT(fight.centre("alpha").z, start.z - 8);
    fight.tell("alpha", "retreat");
    ASSERT_TRUE(fight.hears("in_position"));
    EXPECT_GT(fight.centre("alpha").z, start.z - 4);
    fight.wait(1);
    EXPECT_LT(fight.ask("squad")["parties"].at(0)["facing"].point().z, -0.9)
        << "they still face what they left";
    fight.tell("alpha", "flank", R"(,"side":"right")");
    ASSERT_TRUE(fight.hears("in_position"));
    EXPECT_GT(fight.centre("alpha").x, start.x + 6);
}

TEST_F(Moving, GoingRoundTheBackNeverGoesThroughTheHouse) {
    fight.tell("alpha", "move_to", "", R"(,"gaze":{"towards":[0,0,4]})");
    ASSERT_TRUE(fight.hears("in_position"));
    fight.tell("alpha", "go_around_back");
    fight.within(60, [&] {
        for (const Answer& one : fight.all("alpha")) {
            const Point at = one["position"].point();
            EXPECT_FALSE(std::abs(at.x) < 7 && at.z < 0 && at.z > -14);
        }
        return fight.calls("in_position").size() == 2 || HasFailure();
    });
    EXPECT_LT(fight.centre("alpha").z, -14);
}

TEST_F(Moving, InBoundsHalfAlwaysStand) {
    fight.send("alpha", "bounding_overwatch", "rally point");
    ASSERT_TRUE(fight.within(90, [&] {
        EXPECT_GE(fight.count("alpha", "doing", "formation"), 2);
        return !fight.calls("in_position").empty();
    }));
    EXPECT_LT(apart_m(fight.centre("alpha"), {20, 0, 40}), 3);
}

TEST_F(Moving, TheyFollowTheSpeakerUntilToldToHold) {
    fight.add_leader({20, 0, 15});
    fight.tell("alpha", "fall_in");
    fight.command(R"({"command":"direct","person":"Chief","position":[30,0,-5]})");
    fight.wait(30);
    EXPECT_LT(apart_m(fight.centre("alpha"), {30, 0, -5}), 5);
    fight.tell("alpha", "hold_position");
    const Point held = fight.centre("alpha");
    fight.command(R"({"command":"direct","person":"Chief","position":[30,0,20]})");
    fight.wait(20);
    EXPECT_LT(apart_m(fight.centre("alpha"), held), 1);
}

TEST_F(Moving, CancelStopsThemAndDropsWhatWaits) {
    fight.send("alpha", "move_to", "rally point");
    fight.tell("alpha", "weapons_free", R"(,"when":"on_signal")");
    fight.wait(3);
    fight.tell("alpha", "cancel");
    const Point stopped = fight.centre("alpha");
    fight.wait(5);
    EXPECT_LT(apart_m(fight.centre("alpha"), stopped), 1);
    EXPECT_EQ(fight.tell("everyone", "signal")["refused"].text(), "nothing_waiting");
}

TEST_F(Moving, SectorsShareTheArcAndCloseUpWhenOneFalls) {
    const auto expect_shared = [&](std::size_t count) {
        std::vector<Answer> fit = fight.all("alpha");
        std::erase_if(fit, [](const Answer& one) { return one["condition"].text() != "fit"; });
        ASSERT_EQ(fit.size(), count);
        const double width = 360.0 / static_cast<double>(count);
        for (std::size_t i = 0; i < count; ++i) {
            EXPECT_NEAR(fit[i]["sector_degrees"].number(), width, 0.01);
            for (std::size_t j = 0; j < i; ++j)
                EXPECT_LE(glm::dot(fit[i]["sector"].point(), fit[j]["sector"].point()),
                          cosine(width * pi / 180) + 1e-3);
        }
    };
    form("diamond");
    expect_shared(4);
    fight.hurt("alpha1", 1);
    fight.wait(0.3);
    expect_shared(3);
}

TEST_F(Moving, StealthIsSlowAndUnheard) {
    const auto walk_past_a_sentry = [](std::string_view manner) {
        const Skirmish run;
        run.add_team("alpha", {10, 0, 12}, 1);
        run.add_foe("Sentry", {20, 0, 9}, {20, 0, -20});
        run.tell("alpha", manner);
        run.tell("alpha", "hold_fire");
        run.tell("alpha", "move_to", "", R"(,"gaze":{"towards":[32,0,12]})");
        run.wait(8);
        return std::pair(run["Sentry"]["alert"].text(), run.at("alpha0").x);
    };
    const auto quiet = walk_past_a_sentry("go_quiet");
    EXPECT_EQ(quiet.first, "false");
    EXPECT_NEAR(quiet.second, 19, 2);
    EXPECT_EQ(walk_past_a_sentry("go_loud").first, "true");
}

} // namespace
} // namespace kith::test
