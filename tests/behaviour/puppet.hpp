/// An agent with scripted leaves, which writes down all that happens to them.
#pragma once

#include "content/bind.hpp"
#include "decide/behaviour/compiler.hpp"
#include "decide/behaviour/runner.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace kith::behaviour::test {

struct PuppetPack {
    Table<KeySpec> keys;
    Table<MachineSpec> machines;
    Table<PlannerSpec> planners;
};

inline void describe(Fields<PuppetPack>& fields) {
    fields.add("keys", &PuppetPack::keys, "");
    fields.add("machines", &PuppetPack::machines, "");
    fields.add("planners", &PuppetPack::planners, "");
}

inline std::string tree(std::string_view id, std::string_view nodes) {
    return fmt::format(R"(<BehaviorTree ID="{}">{}</BehaviorTree>)", id, nodes);
}

inline std::string forest(std::string_view trees) {
    return fmt::format(R"(<root BTCPP_format="4">{}</root>)", trees);
}

/// The leaves `A` to `D` take the body, and `T` is a call that does not. Each call of one gives the next
/// letter of its `does`, round and round: Running, Success or Failure. There are always the keys `n`, `m`,
/// `on` and `mood`.
///
/// In a trace `A` is a leaf entered, `a` one that goes on and `-a` one halted. A tick ends with the result of
/// the whole, as in `AB:R`, where K is for skipped.
class Puppet : public Host {
public:
    explicit Puppet(const std::string& does, const std::string& yaml = "",
                    const std::string& xml = forest("")) {
        if (!yaml.empty())
            bind_node(parse_yaml(yaml, "pack.yaml", diagnostics), pack_, "the pack", diagnostics);
        Keys keys;
        keys.declare({"n"}, {}, diagnostics);
        keys.declare({"m"}, {}, diagnostics);
        keys.declare({"on"}, {KeyType::truth}, diagnostics);
        keys.declare({"mood"}, {KeyType::choice, {"calm", "wary", "angry"}}, diagnostics);
        for (const auto& [name, spec] : pack_.keys)
            keys.declare(name, spec, diagnostics);
        const std::array files{Attachment{{"trees.xml", {"trees.xml"}}, xml}};
        library_ = {models(), read_forest(files, diagnostics), &pack_.machines, &pack_.planners};
        check(library_, diagnostics);
        program = compile({does, {"class.yaml", 1}}, std::move(keys), library_, diagnostics);
        state.resize(program.state_bytes);
        calls_.resize(program.nodes.size());
        values_.resize(program.keys.symbols().size());
        for (const Key& key : program.keys.all())
            values_[key.slot] = key.start;
        slots = values_;
        searches = &live_searches;
    }
    Puppet(const Puppet&) = delete;
    virtual ~Puppet() = default;

    static std::vector<NodeModel> models() {
        std::vector<NodeModel> all(standard_nodes().begin(), standard_nodes().end());
        for (const std::string id : {"A", "B", "C", "D", "T"})
            all.push_back({id,
                           Category::action,
                           id == "T" ? Op::call : Op::lasting_call,
                           "Scripted.",
                           {{"does", PortType::text, "", "S"}}});
        all.push_back({"Over",
                       Category::condition,
                       Op::condition,
                       "Compares.",
                       {{"limit", PortType::number}},
                       0,
                       {"n > limit"}});
        return all;
    }

    float& operator[](std::string_view key) {
        return values_[program.keys[program.keys.find(key).value()].slot];
    }

    Status tick() {
        if (diagnostics.failed())
            throw std::runtime_error(diagnostics.error_lines());
        const Status result = Runner(program, state, *this).tick();
        ++now;
        return result;
    }
    std::string trace(int ticks = 1) {
        std::string all;
        for (int i = 0; i < ticks; ++i) {
            const Status result = tick();
            all += fmt::format("{}{}:{}", i > 0 ? " " : "", std::exchange(log, ""),
                               "IRSFK"[static_cast<int>(result)]);
        }
        return all;
    }
    std::string stop() {
        Runner(program, state, *this).halt();
        return std::exchange(log, "");
    }
    /// Until it ends, or has had `most` ticks.
    Status finish(int most = 10'000) {
        Status result = tick();
        while (result == Status::running && --most > 0)
            result = tick();
        return result;
    }

    /// Of the planner at the top.
    PlanMemory memory() const {
        PlanMemory own;
        std::memcpy(&own, &state[program.nodes[0].memory], sizeof own);
        return own;
    }
    std::vector<StepIndex> plan() const {
        const auto first = state.begin() + program.nodes[0].memory + sizeof(PlanMemory);
        return {first, first + memory().length};
    }

    Diagnostics diagnostics;
    Program program;
    std::vector<std::uint8_t> state;
    std::map<Index, std::unique_ptr<Search>> live_searches;
    std::string log;

protected:
    Status call(Index node, bool is_fresh) override {
        const char letter = program.notes[node].kind[0];
        log += static_cast<char>(is_fresh ? letter : letter | 32);
        if (program.nodes[node].op == Op::service)
            return Status::success;
        const std::string& does = program.argument(node, 0).text.text;
        return static_cast<Status>(std::string_view("IRSF").find(does[calls_[node]++ % does.size()]));
    }
    void halt(Index node) override { log += {'-', static_cast<char>(program.notes[node].kind[0] | 32)}; }
    void set_mark(Index, std::uint16_t key, const Argument* value) override {
        slots[program.keys[key].slot] = value != nullptr;
    }

private:
    PuppetPack pack_;
    Library library_;
    std::vector<float> values_;
    std::vector<std::size_t> calls_;
};

} // namespace kith::behaviour::test
