/// Every enter has one exit, before the next enter, whatever befalls the agent.
#include "agents/arena.hpp"

#include <map>

namespace kith::test {
namespace {

/// States count themselves into a team's keys, which outlive any member. Each leaf's ticket is an enter too.
std::string counting_pack(int edition) {
    return fmt::format(R"(
facts: {{shot_at: {{loudness: 2}}}}
leaves: {{Wave: {{seconds: 1}}, Bow: {{seconds: 2}}}}
groups: {{all: {{keys: {{inside: float, entered: float, overlaps: float}}}}}}
actions: {{drill: {{activity: work, at: here, when: me.job == 'builder', appeal: 9, minutes: 3, runs: guard}}}}
machines:
  Drill:
    states:
      outer:
        enter: '@inside += 1; @entered += 1'
        exit: '@inside -= 1'
        to: {{outer: state.seconds > {}}}
        states:
          one: &counted
            enter: '@overlaps += depth; depth += 1; @inside += 1; @entered += 1'
            exit: 'depth -= 1; @inside -= 1'
            do: <ReactiveFallback><Bow _while="alert != 'idle'"/><Wave/></ReactiveFallback><MoveTo to="{{post}}"/>
            to: {{two: state.done or state.failed}}
          two:
            <<: *counted
            do: <FindPoint query="near" into="{{spot}}"/><MoveTo to="{{spot}}"/><Bow/>
            to: {{one: state.done or state.failed}}
queries: {{near: {{generate: ring, radius: 2, tests: {{whim: {{measure: random, score: [[0, 0], [1, 1]]}}}}}}}}
classes:
  guard: {{do: Drill, group: all, keys: {{depth: float, spot: vector}}, senses: {{hearing: 30, threat: {{search: 1, pursue: 0}}}}}}
)",
                       7 + edition);
}

class Mishaps {
public:
    explicit Mishaps(std::uint64_t seed) : arena_(counting_pack(0)), random_(seed, 0, "mishaps") {
        arena_.send("own", R"("actions":true)");
        arena_.observe("eye", {0, 0, 0});
        for (int i = 0; i < 3; ++i)
            recruit();
    }

    void run() {
        for (int turn = 0; turn < 40 && !testing::Test::HasFailure(); ++turn) {
            befall();
            check();
            arena_.step(random_.below(150));
            check();
        }
        arena_.expect_the_same_future(100);
        EXPECT_GT(shared("group.entered"), 10);
    }

private:
    void recruit() {
        const std::string name = "Recruit " + std::to_string(recruits_++);
        arena_.send("spawn_person", fmt::format(R"("name":"{}","position":[-5,0,{}])", name, recruits_ % 9));
        arena_.send("set_class", fmt::format(R"("person":"{}","class":"guard")", name));
    }

    /// Any of these may be refused, as for someone who has died.
    void befall() {
        const std::string whom =
            random_.chance(0.4F) ? "Ada" : "Recruit " + std::to_string(random_.below(recruits_));
        const std::array commands{R"("emit","fact":"shot_at","subject")",
                                  R"("take","person")",
                                  R"("release","person")",
                                  R"("release","person")",
                                  R"("pin_tier","tier":4,"person")",
                                  R"("pin_tier","person")",
                                  R"("pin_tier","person")",
                                  R"("move_person","place":"Site","person")",
                                  R"("set_class","person")",
                                  R"("set_class","class":"guard","person")",
                                  R"("set_job","job":"builder","person")"};
        const std::uint32_t roll = random_.below(commands.size() + 4);
        if (roll < commands.size()) {
            arena_.simulation().command(fmt::format(R"({{"command":{}:"{}"}})", commands[roll], whom));
        } else if (roll == commands.size()) {
            arena_.simulation().command(
                fmt::format(R"({{"command":"remove_person","cause":"death","person":"{}"}})", whom));
            recruit();
        } else if (roll == commands.size() + 1) {
            arena_.simulation().command(R"({"command":"skip","hours":0.02})");
        } else {
            arena_.reload(counting_pack(static_cast<int>(random_.below(3))));
        }
    }

    double shared(std::string_view key) const {
        return arena_.ask("teams")["teams"].at(0)["keys"][key]["value"].number();
    }

    void check() {
        int running = 0;
        for (const Part& part : arena_.world().direction.parts) {
            const Answer nodes =
                arena_.behaviour(std::to_string(arena_.world().people.handle_of(part.who)))["nodes"];
            for (std::size_t i = 0; i < nodes.size(); ++i)
                running += nodes.at(i)["kind"].text() == "State" && nodes.at(i)["status"].text() == "running";
        }
        EXPECT_EQ(shared("group.inside"), running);
        EXPECT_EQ(shared("group.overlaps"), 0);
        for (const Event& event : std::exchange(arena_.simulation().news().events, {})) {
            if (event.kind == Event::Kind::ticket_opened) {
                EXPECT_TRUE(open_.emplace(event.person, event.number).second);
            } else if (event.kind == Event::Kind::ticket_cancelled ||
                       event.kind == Event::Kind::ticket_timed_out) {
                EXPECT_EQ(open_.erase(event.person), 1U);
            }
        }
        const auto has_ticket = [](const Life& life) { return life.task.ticket != 0; };
        EXPECT_EQ(std::ssize(open_), std::ranges::count_if(arena_.world().people.lives, has_ticket));
    }

    Arena arena_;
    Random random_;
    std::uint32_t recruits_ = 0;
    std::map<Handle, std::uint64_t> open_;
};

TEST(Halting, EveryEnterHasOneExitThroughPreEmptionDeathDemotionAndReload) {
    for (std::uint64_t seed = 1; seed <= 12 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Mishaps(seed).run();
    }
}

TEST(Halting, AReloadRestartsOnlyABehaviourThatHasChangedAndKeepsItsKeys) {
    const auto pack = [](const char* to, const char* keys) {
        return guard(
            fmt::format(
                R"(<Script code="starts += 1"/><MoveTo to="{}" _onHalted="halts += 1"/><Sleep msec="1e6"/>)",
                to),
            fmt::format("keys: {{{}starts: float, halts: float}}", keys));
    };
    const Arena arena(pack("-30;0;0", ""));
    arena.wait(2);
    arena.reload(pack("-30;0;0", "spare: bool, "));
    arena.wait(2);
    EXPECT_EQ(arena.key("starts") + arena.key("halts"), "10");
    arena.reload(pack("0;0;20", ""));
    arena.wait(20);
    EXPECT_EQ(arena.key("starts") + arena.key("halts"), "21");
    EXPECT_NEAR(arena.position().z, 20, 1);
    arena.reload("");
    EXPECT_EQ(arena.ask("people/Guard")["control"].text(), "own_mind");
}

const std::string beat = R"(actions:
  beat:
    activity: work
    at: post
    when: me.on_duty
    appeal: 9
    minutes: 60
    variation: 0
    runs: guard
    changes: {me.tired: 1}
    transfers: {wages: {good: coin, amount: 60, per_hour: true, from: trade, to: me}}
properties: {tired: {max: 10}}
)";
constexpr std::string_view paces =
    R"(<Repeat num_cycles="-1"><Sequence><MoveTo to="0;0;0"/><MoveTo to="0;0;20"/></Sequence></Repeat>)";

TEST(Roles, PayAndTireAlikeWhetherOrNotAnyoneWatches) {
    std::vector<std::pair<double, double>> gains;
    for (const int tier : {1, 3}) {
        const Arena arena(beat + guard_class(paces));
        arena.pin(0, tier);
        ASSERT_TRUE(
            arena.run_until([&] { return arena.person(0)["properties"]["me.tired"].number() > 0; }, 30));
        const double before = arena.person(0)["goods"]["coin"].number();
        arena.pass_minutes(30);
        EXPECT_EQ(arena.person(0)["activity"].text(), "work");
        EXPECT_EQ(arena.position("Ada").x > -2, tier == 1);
        arena.pass_minutes(31);
        gains.emplace_back(arena.person(0)["goods"]["coin"].number() - before,
                           arena.person(0)["properties"]["me.tired"].number());
    }
    EXPECT_NEAR(gains[0].first, gains[1].first, 1);
    EXPECT_GE(gains[0].first, 59);
    EXPECT_NEAR(gains[0].second, gains[1].second, 0.03);
}

TEST(Roles, GiveWayToSomethingMorePressingUnlessTheClassRaisesItsPriority) {
    for (const char* priority : {"0", "5"}) {
        const Arena arena(beat + guard_class(paces, std::string("priority: ") + priority));
        arena.pin(0, 1);
        arena.pass_minutes(20);
        ASSERT_EQ(arena.person(0)["control"].text(), "behaviour");
        arena.send("emit", R"("fact":"shot_at","subject":"Ada")");
        arena.wait(1);
        EXPECT_EQ(arena.person(0)["action"].text() == "beat", priority[0] == '5');
    }
}

TEST(Roles, LeaveSomeoneWhoIsDemotedWhereTheyStand) {
    const Arena arena(beat + guard_class(paces));
    arena.pin(0, 1);
    arena.pass_minutes(20);
    const Point at = arena.position("Ada");
    arena.pin(0, 3);
    arena.pass_minutes(5);
    EXPECT_EQ(arena.person(0)["action"].text(), "beat");
    arena.pin(0, 1);
    EXPECT_LT(glm::distance(arena.position("Ada"), at), 0.5);
    arena.wait(1);
    EXPECT_EQ(arena.behaviour("Ada")["class"].text(), "guard");
}

} // namespace
} // namespace kith::test
