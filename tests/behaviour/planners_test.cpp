#include "behaviour/puppet.hpp"
#include "core/random.hpp"

#include <fmt/format.h>

namespace kith::behaviour::test {
namespace {

/// A robot with two hands carries balls to the other room. Each ball is a key, whose value is where it is.
std::string gripper(int balls) {
    std::string keys = "left: bool, right: bool";
    std::string goal = "true";
    std::string steps = "      move: {set: {on: not on}}\n";
    for (int ball = 0; ball < balls; ++ball) {
        keys += fmt::format(", b{}: float", ball);
        goal += fmt::format(" and b{} == 1", ball);
        for (const auto& [hand, place] : {std::pair("left", 2), {"right", 3}})
            steps += fmt::format(
                "      pick_{0}_{1}: {{when: b{0} == on * 1 and not {1}, set: {{b{0}: {2}, {1}: true}}}}\n"
                "      drop_{0}_{1}: {{when: b{0} == {2}, set: {{b{0}: on, {1}: false}}}}\n",
                ball, hand, place);
    }
    return fmt::format(
        "keys: {{{}}}\nplanners:\n  P:\n    goal: {}\n    nodes: 1000000\n    longest: 60\n    steps:\n{}",
        keys, goal, steps);
}

TEST(Goap, SolvesGripperInThreeStepsABallLessOne) {
    for (const int balls : {2, 4, 6, 8}) {
        Puppet robot("P", gripper(balls));
        EXPECT_EQ(robot.finish(), Status::success);
        EXPECT_EQ(robot.memory().length, 3 * balls - 1);
    }
}

/// Over five truths, as the bits of a number.
struct BitDomain {
    static constexpr unsigned bit_count = 5;

    struct Bits {
        unsigned mask = 0;
        unsigned values = 0;

        bool hold_in(unsigned world) const { return (world & mask) == values; }
        std::string written(const char* format, const char* joint) const {
            std::vector<std::string> parts;
            for (unsigned bit = 0; bit < bit_count; ++bit)
                if ((mask >> bit & 1) != 0)
                    parts.push_back(fmt::format(fmt::runtime(format), bit, (values >> bit & 1) != 0));
            return fmt::format("{}", fmt::join(parts, joint));
        }
    };
    struct Move {
        Bits when;
        Bits sets;
        unsigned base_cost = 0;
        unsigned dear_bit = 0;

        unsigned cost_in(unsigned world) const { return base_cost + 3 * (world >> dear_bit & 1); }
        unsigned after(unsigned world) const { return (world & ~sets.mask) | sets.values; }
    };

    explicit BitDomain(std::uint64_t seed) {
        Random random(seed, 0, "domain");
        const auto some = [&] {
            Bits bits;
            for (int i = 0; i < 2; ++i)
                bits.mask |= 1U << random.below(bit_count);
            bits.values = random.below(1U << bit_count) & bits.mask;
            return bits;
        };
        goal.mask = goal.values = some().mask;
        longest = 1 + random.below(6);
        nodes_per_tick = 1 + random.below(5);
        for (int i = 0; i < 14; ++i)
            moves.push_back({some(), some(), random.below(6), random.below(bit_count)});
    }

    std::string yaml() const {
        std::string text = fmt::format(
            "keys: {{k0: bool, k1: bool, k2: bool, k3: bool, k4: bool}}\nplanners:\n  P:\n    goal: {}\n"
            "    longest: {}\n    nodes_per_tick: {}\n    steps:\n",
            goal.written("k{} == {}", " and "), longest, nodes_per_tick);
        for (int i = 0; const Move& move : moves)
            text +=
                fmt::format("      s{}: {{when: {}, set: {{{}}}, cost: {} + 3 * k{}, do: <A does='RS'/>}}\n",
                            i++, move.when.written("k{} == {}", " and "), move.sets.written("k{}: {}", ", "),
                            move.base_cost, move.dear_bit);
        return text;
    }

    /// By trying every sequence of moves.
    std::optional<unsigned> least_cost(unsigned world, unsigned moves_left) const {
        if (goal.hold_in(world))
            return 0;
        std::optional<unsigned> least;
        for (const Move& move : moves)
            if (moves_left > 0 && move.when.hold_in(world))
                if (const std::optional<unsigned> rest = least_cost(move.after(world), moves_left - 1))
                    least = std::min(least.value_or(UINT32_MAX), *rest + move.cost_in(world));
        return least;
    }

    Bits goal;
    std::vector<Move> moves;
    unsigned longest = 0;
    unsigned nodes_per_tick = 0;
};

TEST(Goap, CostsWhatBruteForceDoesAndEachPlanReplays) {
    int long_plans = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const BitDomain domain(seed);
        Puppet puppet("P", domain.yaml());
        const std::optional<unsigned> least = domain.least_cost(0, domain.longest);
        ASSERT_EQ(puppet.finish(), least ? Status::success : Status::failure) << domain.yaml();
        unsigned world = 0;
        unsigned cost = 0;
        for (const StepIndex step : puppet.plan()) {
            ASSERT_TRUE(domain.moves[step].when.hold_in(world));
            cost += domain.moves[step].cost_in(world);
            world = domain.moves[step].after(world);
        }
        ASSERT_EQ(domain.goal.hold_in(world) ? std::optional(cost) : std::nullopt, least) << domain.yaml();
        long_plans += puppet.plan().size() > 2;
    }
    EXPECT_GT(long_plans, 20);
}

TEST(Goap, FindsTheSamePlanOnTheSameTickWhenItsSearchIsDropped) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Puppet kept("P", BitDomain(seed).yaml());
        Puppet dropped("P", BitDomain(seed).yaml());
        Random random(seed, 0, "changes");
        for (int tick = 0; tick < 40; ++tick) {
            if (random.chance(0.5F))
                dropped.live_searches.clear();
            if (const std::string key = fmt::format("k{}", random.below(5)); random.chance(0.2F))
                kept[key] = dropped[key] = 1 - kept[key];
            ASSERT_EQ(kept.trace(), dropped.trace());
            ASSERT_EQ(kept.state, dropped.state);
            ASSERT_EQ(kept.work, dropped.work);
        }
    }
}

TEST(Goap, SpendsItsBudgetAndNoMoreOnAGoalThatIsNeverReached) {
    Puppet puppet("P", "planners: {P: {goal: n < 0, nodes: 250, nodes_per_tick: 100, longest: 250, steps: "
                       "{a: {set: {n: n + 1}}, b: {set: {m: m + 1}}}}}");
    EXPECT_EQ(puppet.trace(), ":R");
    EXPECT_EQ(puppet.work, 100);
    EXPECT_EQ(puppet.trace(2), ":R :F");
    EXPECT_EQ(puppet.work, 250);
    EXPECT_EQ(puppet.memory().trouble, PlanMemory::Trouble::out_of_budget);
    EXPECT_TRUE(puppet.live_searches.empty());
}

TEST(Goap, KnowsAnImpossibleGoalAndRestsBeforeItTriesAgain) {
    Puppet puppet("P", "planners: {P: {goal: on, retry: 0.05, steps: {a: {when: n > 0, set: {on: true}}}}}");
    EXPECT_EQ(puppet.trace(), ":F");
    EXPECT_EQ(puppet.memory().trouble, PlanMemory::Trouble::impossible);
    puppet["n"] = 1;
    EXPECT_EQ(puppet.trace(3), ":F :F :S");
}

TEST(Goap, FindsAnotherWayAfterAStepFails) {
    Puppet puppet("P", "planners: {P: {goal: on, steps: {door: {set: {on: true}, do: <A does='F'/>}, window: "
                       "{set: {on: true}, cost: 5, do: <B/>}}}}");
    EXPECT_EQ(puppet.trace(2), "A:R B:S");
}

TEST(Goap, DoesWithoutEveryStepThatHasFailed) {
    Puppet puppet(
        "P", "planners: {P: {goal: on, steps: {door: {set: {on: true}, do: <A does='F'/>}, window: "
             "{set: {on: true}, cost: 2, do: <B does='F'/>}, roof: {set: {on: true}, cost: 3, do: <C/>}}}}");
    EXPECT_EQ(puppet.trace(3), "A:R B:R C:S");
}

TEST(Goap, TriesTheOnlyWayAgainUntilItsAttemptsAreUsed) {
    for (const char* others : {"", ", idle: {set: {n: n + 1}}"}) {
        Puppet puppet("P", fmt::format("planners: {{P: {{goal: on, attempts: 2, nodes: 9, steps: {{door: "
                                       "{{set: {{on: true}}, do: <A does='F'/>}}{}}}}}}}",
                                       others));
        EXPECT_EQ(puppet.trace(3), "A:R :R A:F");
        EXPECT_EQ(puppet.memory().trouble, PlanMemory::Trouble::step_failed);
    }
}

TEST(Goap, PlansAgainWhenTheWorldSpoilsALaterStep) {
    Puppet puppet("P", "planners: {P: {goal: on, steps: {load: {set: {m: 1}, do: <A does='RS'/>}, fire: "
                       "{when: m > 0 and n == 0, set: {on: true}, do: <B/>},"
                       " charge: {set: {on: true}, cost: 9, do: <C/>}}}}");
    EXPECT_EQ(puppet.trace(), "A:R");
    puppet["n"] = 1;
    EXPECT_EQ(puppet.trace(2), "a:R C:S");
}

TEST(Goap, OnlyExpectsWhatIsNoKey) {
    Puppet puppet("P", "keys: {spot: vector}\nplanners: {P: {goal: spot.known, attempts: 1, steps: {look: "
                       "{set: {spot.known: true}, do: <A/>}}}}");
    EXPECT_EQ(puppet.trace(), "A:F");
}

TEST(Htn, BreaksTasksDownInOrderAndRunsTheirTrees) {
    Puppet puppet("P", R"(
planners:
  P:
    task: build
    steps:
      build: {methods: {only: {tasks: [stock_up, raise]}}}
      stock_up: {methods: {enough: {when: n >= 2}, more: {tasks: [saw, stock_up]}}}
      saw: {set: {n: n + 1}, do: <A does="RS"/>}
      raise: {set: {n: 0}, do: Raise}
)",
                  forest(tree("Raise", "<Sequence><B/><C/></Sequence>")));
    EXPECT_EQ(puppet.trace(3), "A:R aA:R aBC:S");
}

TEST(Htn, GoesBackToAnEarlierChoiceAndForgetsWhatThatSet) {
    const char* yaml = R"(
planners:
  P:
    task: trip
    nodes_per_tick: 2
    steps:
      trip: {methods: {only: {tasks: [travel, dine]}}}
      travel: {methods: {in_style: {tasks: [ride]}, on_foot: {tasks: [walk]}}}
      ride: {set: {n: n - 5}, do: <A/>}
      walk: {do: <B/>}
      dine: {when: n >= 0, do: <C/>}
)";
    EXPECT_EQ(Puppet("P", yaml).trace(4), ":R :R :R BC:S");
    Puppet dropped("P", yaml);
    dropped.trace(3);
    dropped.live_searches.clear();
    EXPECT_EQ(dropped.trace(), "BC:S");
    Puppet rich("P", yaml);
    rich["n"] = 5;
    EXPECT_EQ(rich.trace(3), ":R :R AC:S");
}

TEST(Planners, BeginAStepOnceATickSoThatNestingDoesNotMultiplyWork) {
    std::string yaml = "planners:\n";
    for (int level = 0; level < 30; ++level)
        yaml += fmt::format("  P{}: {{task: all, steps: {{all: {{methods: {{only: {{tasks: [one, one, one, "
                            "one]}}}}}}, one: {{do: {}}}}}}}\n",
                            level, level < 29 ? fmt::format("P{}", level + 1) : "<A/>");
    EXPECT_EQ(Puppet("P0", yaml).trace(2), "A:R A:R");
}

TEST(Planners, RunOutOfNodesRatherThanMemory) {
    std::string tasks = "grow";
    for (int i = 0; i < 2000; ++i)
        tasks += ", rest";
    Puppet puppet(
        "P", fmt::format(
                 "planners: {{P: {{task: grow, nodes: 1000000, nodes_per_tick: 1000000, steps: {{rest: {{}},"
                 " grow: {{methods: {{never: {{when: on}}, more: {{tasks: [{}]}}}}}}}}}}}}",
                 tasks));
    EXPECT_EQ(puppet.trace(), ":F");
    EXPECT_EQ(puppet.memory().trouble, PlanMemory::Trouble::out_of_budget);
}

} // namespace
} // namespace kith::behaviour::test
