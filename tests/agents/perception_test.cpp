#include "agents/arena.hpp"

namespace kith::test {
namespace {

const std::string noises = "facts: {fired: {text: Bang., loudness: 3}, coughed: {text: Ahem., loudness: 1}, "
                           "hit: {text: Ow., hurts: true}}\n";
constexpr std::string_view senses = "senses: {sight: {}, hearing: 15}";
constexpr std::string_view stands = R"(<Sleep msec="1000"/>)";
constexpr std::string_view searches =
    R"(<ReactiveFallback><MoveTo to="{last_known}" _while="searching"/><MoveTo to="{post}"/></ReactiveFallback>)";

TEST(Perception, APlayerBehindAWallIsNeverSeenIsHeardWhenFiringAndIsSearchedForWhereLastPerceived) {
    const Arena arena(noises + guard(searches, senses));
    const Point shot_from(14, 0, 0);
    arena.join(shot_from);
    EXPECT_EQ(arena.seconds_until(
                  [&] { return arena.key("alert") != "idle" || arena.key("last_known") != "unknown"; }, 10),
              10);

    arena.send("emit", R"("fact":"fired","subject":"Pat")");
    arena.put_player({55, 0, -25});
    arena.wait(0.1);
    EXPECT_EQ(arena.key("alert"), "suspicious");
    EXPECT_EQ(arena.key("target"), "unknown");
    EXPECT_LT(glm::distance(arena.spot("last_known"), shot_from), 0.1);

    EXPECT_LT(arena.seconds_until([&] { return glm::distance(arena.position(), shot_from) < 2.5; }), 25);
    EXPECT_NEAR(arena.seconds_until([&] { return arena.key("alert") == "idle"; }), 8, 0.5);
    EXPECT_LT(arena.seconds_until([&] { return glm::length(arena.position()) < 1; }), 25);
}

TEST(Perception, SightNeedsTheConeTheRangeAndTheLight) {
    const auto is_seen = [](Point at, std::string_view sight) {
        const Arena arena(guard(stands, fmt::format("senses: {{sight: {{{}}}}}", sight)));
        arena.join(at);
        arena.wait(0.5);
        return arena.key("sees_target") == "true";
    };
    EXPECT_TRUE(is_seen({8, 0, 9}, ""));
    EXPECT_FALSE(is_seen({5, 0, 9}, ""));
    EXPECT_TRUE(is_seen({-5, 0, 0}, "cone: 360"));
    EXPECT_FALSE(is_seen({8, 0, 9}, "range: 11"));
    EXPECT_FALSE(is_seen({8, 0, 9}, "light: 'if(time.hour > 11, 0.4, 1)'"));
    EXPECT_TRUE(is_seen({14, 0, 0}, "occluded: false"));
}

TEST(Perception, ThreatRisesOnSightAndDecaysAfterAndTheTargetStaysWhereItWasSeen) {
    const Arena arena(guard(stands, senses));
    arena.join({8, 0, 0});
    EXPECT_NEAR(arena.seconds_until([&] { return arena.key("alert") == "suspicious"; }), 0.25, 0.15);
    EXPECT_NEAR(arena.seconds_until([&] { return arena.key("alert") == "alert"; }), 0.4, 0.15);
    arena.wait(1);
    arena.put_player({12, 0, 0});
    arena.wait(2.2);
    EXPECT_NEAR(std::stod(arena.key("threat")), 0.4, 0.1);
    EXPECT_EQ(arena.key("target"), "Pat");
    EXPECT_LT(glm::distance(arena.spot("target"), Point(8, 0, 0)), 0.1);
}

TEST(Perception, WallsAndShutDoorsMuffle) {
    const auto is_heard = [](Point at, const std::string& more = "") {
        const Arena arena(noises + more + guard(stands, "senses: {hearing: 15}"));
        arena.join(at);
        arena.wait(0.2);
        arena.send("emit", R"("fact":"coughed","subject":"Pat")");
        arena.wait(0.1);
        return arena.key("alert") != "idle";
    };
    const auto door = [](const char* state) {
        return fmt::format("doors: {{d: {{position: [-5, 0, 0], along: [0, 0, 1], width: 2, state: {}}}}}\n",
                           state);
    };
    EXPECT_TRUE(is_heard({-12, 0, 0}));
    EXPECT_FALSE(is_heard({-16, 0, 0}));
    EXPECT_FALSE(is_heard({12, 0, 0}));
    EXPECT_TRUE(is_heard({-12, 0, 0}, door("open")));
    EXPECT_FALSE(is_heard({-12, 0, 0}, door("closed")));
    EXPECT_TRUE(is_heard({-9, 0, 0}, door("closed")));
}

TEST(Perception, DamageAlertsAtOnceAndTellsWhoDidIt) {
    const Arena arena(noises + guard(stands, senses));
    arena.join({-20, 0, 0});
    arena.wait(1);
    arena.send("emit", R"("fact":"hit","subject":"Guard","actor":"Pat")");
    arena.step(2);
    EXPECT_EQ(arena.key("alert"), "alert");
    EXPECT_EQ(arena.key("target"), "Pat");
    EXPECT_EQ(arena.key("sees_target"), "false");
}

TEST(Perception, TheGameMayAnswerItsRays) {
    const Arena arena(guard(stands, senses));
    arena.send("own", R"("rays":true)");
    arena.join({14, 0, 0});
    const auto is_of_guard = [](const Ray& ray) { return ray.is_of_agent; };
    const std::vector<Ray>& batch = arena.world().rays.batch;
    ASSERT_LT(arena.seconds_until([&] { return std::ranges::any_of(batch, is_of_guard); }), 1);
    arena.send("answer_rays",
               fmt::format(R"("clear":[{}])", std::ranges::find_if(batch, is_of_guard)->number));
    arena.step(1);
    EXPECT_EQ(arena.key("sees_target"), "true");
}

TEST(Perception, OnlyThoseWhoAreLookedOutForAreNoticedAndNobodyIsStruckUnseen) {
    const Arena arena(noises +
                      "properties: {wanted: {}}\nrules: {r: {on_fact: hit, set: {me.wanted: 0.5}}}\n" +
                      guard(R"(<Sequence><Sleep msec="3000"/><Emit fact="hit" to="{target}"/></Sequence>)",
                            "senses: {notice: {player: me.wanted == 1}, sight: {}}"));
    const auto wanted = [&] { return arena.ask("people/Pat")["properties"]["me.wanted"].number(); };
    arena.join({8, 0, 0});
    arena.wait(1);
    EXPECT_EQ(arena.key("target"), "unknown");
    arena.set("Pat", "me.wanted", 1);
    arena.wait(1);
    arena.put_player({11, 0, 0});
    arena.wait(3);
    EXPECT_EQ(wanted(), 1);
    arena.put_player({8, 0, 0});
    arena.wait(3);
    EXPECT_EQ(wanted(), 0.5);
}

TEST(Teams, ShareWhatAMemberPerceivesAndOtherTeamsDoNot) {
    const Arena arena(
        "groups: {watch: {}}\nagents:\n  Guard: {class: guard, position: [0, 0, 0]}\n"
        "  Mate: {class: guard, position: [-35, 0, 0]}\n  Rival: {class: guard, position: [-35, 0, 5], team: "
        "red}\n" +
        guard_class(R"(<MoveTo to="{@alarm}" within="3"/>)", "group: watch, senses: {hearing: 15}"));
    arena.wait(0.5);
    arena.send("make_noise", R"("position":[0,0,10])");
    arena.wait(10);
    EXPECT_GT(arena.position("Mate").x, -25);
    EXPECT_LT(arena.position("Rival").x, -34);
    EXPECT_GT(std::stod(arena.key("group.threat")), 0.3);
    arena.wait(25);
    EXPECT_EQ(arena.key("group.alarm", "Mate"), "unknown");
}

} // namespace
} // namespace kith::test
