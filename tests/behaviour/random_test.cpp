/// What holds of any behaviour, on ones that are made at random.
#include "behaviour/puppet.hpp"
#include "core/random.hpp"

#include <set>

namespace kith::behaviour::test {
namespace {

/// Trees, machines and planners, nested in each other.
class Inventor {
public:
    Inventor(std::uint64_t seed, bool has_parallels)
        : random_(seed, 0, "invent"), has_parallels_(has_parallels), top(nodes(4)) {}

    std::string yaml() const {
        return "machines:\n  M: {states: {s: {}}}\n" + machines_ +
               "planners:\n  P: {goal: true, steps: {s: {}}}\n" + planners_;
    }

private:
    std::string_view any(std::initializer_list<std::string_view> all) {
        return all.begin()[random_.below(all.size())];
    }
    std::string_view condition() { return any({"on", "not on", "n > 0", "n != 1", "m != 2"}); }

    std::string nodes(int depth) {
        const std::string hook =
            random_.chance(0.2F)
                ? fmt::format(" {}='{}'", any({"_while", "_skipIf", "_failureIf", "_successIf"}), condition())
                : "";
        const auto node = [&](std::string_view opening, unsigned children) {
            std::string text = fmt::format("<{}{}>", opening, hook);
            for (unsigned i = 0; i < children; ++i)
                text += nodes(depth - 1);
            return fmt::format("{}</{}>", text, opening.substr(0, opening.find(' ')));
        };
        switch (depth == 0 ? 0 : random_.below(9)) {
        case 0: return node(any({"A", "A", "A", "T", "Sleep msec='30'", "Script code='m = 3 - m'"}), 0);
        case 1:
        case 2:
            return node(
                any({"Inverter", "ForceSuccess", "ForceFailure", "Repeat num_cycles='2'",
                     "RetryUntilSuccessful num_attempts='-1'", "KeepRunningUntilFailure", "Timeout msec='40'",
                     "Delay delay_msec='20'", "RunOnce", "Precondition if='on' else='RUNNING'",
                     "Cooldown msec='40'", "Service msec='20' code='m = n'"}),
                1);
        case 3:
            return node(any({"IfThenElse", "WhileDoElse", "TryCatch", "TryCatch catch_on_halt='true'",
                             "Switch2 variable='{n}' case_1='0' case_2='1'"}),
                        3);
        case 4:
            return node(any({"Sequence", "Fallback", "AsyncSequence", "AsyncFallback", "SequenceWithMemory"}),
                        3);
        case 5: return node(random_.chance(0.5F) ? machine(depth - 1) : planner(depth - 1), 0);
        case 6:
            if (has_parallels_)
                return node(any({"Parallel", "Parallel success_count='1'", "ParallelAll"}), 2);
            [[fallthrough]];
        default: return node(any({"ReactiveSequence", "ReactiveFallback"}), 3);
        }
    }

    /// `inside` counts the states that are active.
    std::string machine(int depth) {
        const auto state = [&](const std::string& rest) {
            const std::string_view target = any({"a", "b", "c", "d"});
            return fmt::format("{{enter: inside += 1, exit: inside -= 1, to: {{{}: {}}}, {}}}", target,
                               any({"state.done", "state.failed", "on", "n == 2"}), rest);
        };
        std::array<std::string, 3> states;
        for (std::string& one : states)
            one = state(fmt::format("do: \"{}\"", nodes(depth)) +
                        (random_.chance(0.3F) ? ", ends: success" : ""));
        const std::string outer = state(fmt::format("states: {{b: {}, c: {}}}", states[0], states[1]));
        machines_ += fmt::format("  M{}: {{states: {{a: {}, d: {}}}}}\n", ++named_, outer, states[2]);
        return fmt::format("M{}", named_);
    }

    std::string planner(int depth) {
        const std::string first = nodes(depth);
        const std::string second = nodes(depth);
        const char* aim = random_.chance(0.5F)
                              ? "goal: m == 2, steps: {"
                              : "task: t, steps: {t: {methods: {x: {tasks: [a, b, a]}, y: {tasks: [b]}}}, ";
        planners_ += fmt::format(
            R"(  P{}: {{nodes_per_tick: 2, retry: 0.03, {}a: {{set: {{m: 1}}, do: "{}"}}, b: {{when: m == 1, set: {{m: 2}}, do: "{}"}}}}}})"
            "\n",
            ++named_, aim, first, second);
        return fmt::format("P{}", named_);
    }

    Random random_;
    bool has_parallels_;
    int named_ = 0;
    std::string machines_;
    std::string planners_;

public:
    const std::string top;
};

/// Its leaves do as they please, and it keeps those that are entered and have not exited.
class Fickle : public Puppet {
public:
    Fickle(const Inventor& invented, std::uint64_t seed)
        : Puppet(invented.top, "keys: {inside: float}\n" + invented.yaml()), random(seed, 0, "whims") {}

    void stir() {
        if (random.chance(0.3F))
            (*this)["on"] = random.chance(0.5F), (*this)["n"] = static_cast<float>(random.below(3));
    }

    Random random;
    std::set<Index> entered;
    std::size_t most_at_once = 0;
    int out_of_turn = 0;
    int halts = 0;

private:
    Status call(Index node, bool is_fresh) override {
        const Status ending = random.chance(0.6F) ? Status::success : Status::failure;
        if (program.nodes[node].op != Op::lasting_call)
            return ending;
        out_of_turn += entered.insert(node).second != is_fresh;
        most_at_once = std::max(most_at_once, entered.size());
        return random.chance(0.6F) ? Status::running : (entered.erase(node), ending);
    }
    void halt(Index node) override { ++halts, out_of_turn += entered.erase(node) == 0; }
};

TEST(AnyBehaviour, GivesEveryEnterOneExitBeforeTheNextEnter) {
    int halts = 0;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        const bool has_parallels = seed % 3 == 0;
        const Inventor invented(seed, has_parallels);
        Fickle agent(invented, seed);
        SCOPED_TRACE(invented.top + '\n' + invented.yaml());
        for (int tick = 1; tick <= 100; ++tick) {
            agent.stir();
            if (agent.tick() == Status::running) {
                if (tick < 100 && !agent.random.chance(0.05F))
                    continue;
                agent.stop();
            }
            ASSERT_TRUE(agent.entered.empty() && agent.live_searches.empty());
            ASSERT_EQ(agent["inside"], 0);
        }
        ASSERT_EQ(agent.out_of_turn, 0);
        ASSERT_TRUE(has_parallels || agent.most_at_once <= 1);
        halts += agent.halts;
    }
    EXPECT_GT(halts, 1000);
}

TEST(AnyBehaviour, RunsFromAnyBytes) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Fickle agent(Inventor(seed, true), seed);
        for (int round = 0; round < 30; ++round) {
            // Small numbers are more often statuses, steps and nodes.
            const unsigned most = round % 3 == 0 ? 256 : round % 3 == 1 ? 5 : 2;
            for (std::uint8_t& byte : agent.state)
                byte = static_cast<std::uint8_t>(agent.random.below(most));
            agent.live_searches.clear();
            for (int tick = 0; tick < round % 4; ++tick) {
                agent.stir();
                const Status result = agent.tick();
                ASSERT_TRUE(result >= Status::running && result <= Status::skipped);
            }
            agent.stop();
        }
    }
}

TEST(AnyBehaviour, HasAnArgumentForEachPortHoweverItIsMangled) {
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        const Inventor invented(seed, true);
        Random random(seed, 0, "mangle");
        std::string xml = forest(tree("Top", invented.top));
        std::string yaml = "keys: {inside: float}\n" + invented.yaml();
        std::string& victim = seed % 2 == 0 ? xml : yaml;
        constexpr std::string_view letters = "abcdmn19e_ {}@!;=-.\xff";
        for (int i = 0; i < 3; ++i)
            if (char& letter = victim[random.below(victim.size())]; seed % 5 == 0 || letter > '>')
                letter = letters[random.below(seed % 4 < 2 ? 9 : letters.size())];
        Puppet puppet("Top", yaml, xml);
        const Program& program = puppet.program;
        for (std::size_t node = 0; node < program.nodes.size(); ++node) {
            const std::size_t end = node + 1 < program.nodes.size() ? program.nodes[node + 1].first_argument
                                                                    : program.arguments.size();
            const NodeModel* model = program.notes[node].model;
            ASSERT_EQ(end - program.nodes[node].first_argument, model != nullptr ? model->ports.size() : 0);
        }
        if (!puppet.diagnostics.failed())
            puppet.finish(10);
    }
}

} // namespace
} // namespace kith::behaviour::test
