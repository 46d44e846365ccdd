/// The `trees` scene: 10,000 guards on one shared tree of 20 nodes, against a tree of virtual nodes for each.
#include "trees_game.hpp"

#include "decide/behaviour/compiler.hpp"
#include "decide/behaviour/runner.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace kith::bench::trees {
namespace {

class GuardHost final : public behaviour::Host {
public:
    explicit GuardHost(const behaviour::Program& program) {
        for (const behaviour::NodeNotes& notes : program.notes)
            deeds_.push_back(notes.model != nullptr ? notes.model->verb : 0);
    }

    void serve(Guard& guard, std::uint32_t round) {
        guard_ = &guard;
        slots = guard.keys;
        now = round;
    }

private:
    behaviour::Status call(behaviour::Index node, bool is_fresh) override {
        return guard_->work(deeds_[node], is_fresh, now) ? behaviour::Status::success
                                                         : behaviour::Status::running;
    }
    void halt(behaviour::Index node) override { guard_->halt(deeds_[node], now); }
    void set_mark(behaviour::Index, std::uint16_t, const behaviour::Argument*) override {}

    std::vector<std::uint16_t> deeds_; ///< By node.
    Guard* guard_ = nullptr;
};

std::vector<behaviour::NodeModel> guard_models() {
    using namespace behaviour;
    std::vector<NodeModel> models(standard_nodes().begin(), standard_nodes().end());
    for (const Condition& test : conditions)
        models.push_back({.id = test.name,
                          .category = Category::condition,
                          .op = Op::condition,
                          .condition = {fmt::format("{} {} {}", key_names[test.key],
                                                    test.is_below ? '<' : '>', test.limit)}});
    for (std::uint16_t verb = 0; const Deed& deed : deeds)
        models.push_back({.id = deed.name, .op = Op::lasting_call, .verb = verb++});
    return models;
}

} // namespace

Run run_shared_tree() {
    using namespace behaviour;
    Diagnostics diagnostics;
    Keys keys;
    for (const char* name : key_names)
        keys.declare({name}, {}, diagnostics);
    const std::array files{Attachment{{}, std::string(guard_xml)}};
    const Table<MachineSpec> machines;
    const Table<PlannerSpec> planners;
    const Library library{guard_models(), read_forest(files, diagnostics), &machines, &planners};
    const Program program = compile({"Guard"}, std::move(keys), library, diagnostics);
    if (diagnostics.failed())
        throw std::runtime_error(diagnostics.error_lines());

    std::vector<Guard> guards(guard_count);
    std::vector<std::uint8_t> states(guard_count * program.state_bytes);
    GuardHost host(program);
    const auto tick = [&](std::size_t who, std::uint32_t round) {
        host.serve(guards[who], round);
        Runner(program, std::span(states).subspan(who * program.state_bytes, program.state_bytes), host)
            .tick();
    };
    Run run = play(guards, tick, [](std::size_t) {});
    run.state_bytes = static_cast<double>(program.state_bytes);
    return run;
}

} // namespace kith::bench::trees

namespace kith::bench {

Report trees_scene() {
    const trees::Run shared = trees::run_shared_tree();
    const trees::Run plain = trees::run_virtual_trees();
    if (shared.digest != plain.digest)
        throw std::runtime_error("the guards did not do the same on both kinds of tree");
    return {"virtual nodes",
            plain.tick_ns / shared.tick_ns,
            {{"tick_ns", shared.tick_ns, plain.tick_ns},
             {"ticks_per_second", 1e9 / shared.tick_ns, 1e9 / plain.tick_ns},
             {"state_bytes", shared.state_bytes, plain.state_bytes},
             {"agents", trees::guard_count, trees::guard_count}}};
}

} // namespace kith::bench
