#include "sim/simulation.hpp"

#include "content/bind.hpp"
#include "sim/headroom.hpp"
#include "world/drawing/sketch.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

Simulation::Simulation(const Settings& settings) : settings_(settings) {
    settings_.level.clear();
    settings_.given_level.reset();
}

std::unique_ptr<Assembly> Simulation::assemble() {
    return std::make_unique<Assembly>(settings_.jobs, settings_.simd, host_module());
}

std::unique_ptr<Simulation> Simulation::create(const Settings& settings, Diagnostics& diagnostics) {
    std::unique_ptr<Simulation> simulation(new Simulation(settings));
    simulation->assembly_ = simulation->assemble();
    if (!simulation->assembly_->found(settings, diagnostics))
        return nullptr;
    leave_headroom(simulation->tables());
    return simulation;
}

std::unique_ptr<Assembly> Simulation::hand_over(std::unique_ptr<Assembly> next) {
    leave_headroom(next->tables());
    next->world.frame = assembly_->world.frame;
    if (next->world.watch.language.empty())
        next->world.watch.language = assembly_->world.watch.language;
    *keepsake_ = std::move(assembly_->world.pack);
    keepsake_ = std::make_shared<WorldPack>();
    return std::exchange(assembly_, std::move(next));
}

Tick Simulation::quiet_ticks() const {
    Tick due = never;
    for (const Module& module : assembly_->modules)
        if (module.next_due && assembly_->is_on(module))
            due = std::min(due, module.next_due());
    return std::max<Tick>(due - world().now - 1, 0);
}

void Simulation::step(Tick ticks) {
    Assembly& assembly = *assembly_;
    Tick& now = assembly.world.now;
    for (const Tick last = now + ticks; now < last;) {
        const Tick look = witness_ != nullptr ? witness_->next_look() : never;
        now += 1 + std::min(quiet_ticks(), std::min(last, look) - now - 1);
        if (assembly.world.watch.times_phases)
            costs_.run(assembly.work, assembly.jobs, now);
        else
            for (const PhaseWork* work : assembly.work)
                work->run(assembly.jobs);
        if (now == look)
            witness_->look();
    }
}

const CommandType* Simulation::command_type(std::string_view name) const {
    const std::vector<CommandType>& types = assembly_->commands;
    const auto found =
        std::find_if(types.begin(), types.end(), [&](const CommandType& type) { return type.name == name; });
    return found != types.end() ? &*found : nullptr;
}

Reply Simulation::apply(const Command& command) {
    const bool is_keyed = !command.key.empty() && command.type->journaled != Journaled::not_at_all;
    if (const Receipt* earlier = is_keyed ? assembly_->receipts.find(command.key) : nullptr) {
        if (earlier->command_hash != command.fingerprint)
            return {Outcome::refused,
                    fmt::format("the key '{}' was used for another command; give each its own", command.key)};
        return {Outcome::done, R"({"repeated":true,)" + earlier->text.substr(1)};
    }
    if (const Module& owner = *assembly_->command_owners[command.type - assembly_->commands.data()];
        !assembly_->is_on(owner))
        return {Outcome::refused, fmt::format("the module '{}' is off; switch it on first", owner.key)};

    Reply reply = command.type->apply(command.fields.data.get());
    const Owned input = command.type->journaled == Journaled::as_given ? command.fields : reply.input;
    if (reply.outcome == Outcome::done) {
        const std::string more = reply.report ? ',' + json_of(reply.report.value()).substr(1) : "}";
        reply = {Outcome::done, fmt::format(R"({{"tick":{}{})", world().now, more)};
        if (is_keyed)
            assembly_->receipts.keep({command.key, command.fingerprint, reply.text},
                                     world().pack.limits.keys);
    }
    if (witness_ != nullptr && input)
        witness_->applied({command.type, input, command.key, command.fingerprint}, reply);
    retired_.reset();
    return reply;
}

Reply Simulation::command(std::string_view json) {
    Command command;
    if (Reply reply = read_command(assembly_->commands, json, command); reply.outcome != Outcome::done)
        return reply;
    world().frame.bring_in(command.fields);
    return apply(command);
}

Reply Simulation::query(std::string_view path) const {
    const Reply reply = begin_query(path);
    return reply.later ? Reply{Outcome::done, reply.later(std::atomic(false))} : reply;
}

Reply Simulation::begin_query(std::string_view path) const {
    Reply reply = answer_query(assembly_->queries, path);
    if (!reply.report)
        return reply;
    world().frame.send_out(reply.report);
    return {Outcome::done, json_of(reply.report.value())};
}

void Simulation::draw(std::uint32_t layers, const Bounds& view, Pen& pen) const {
    draw_world(world(), layers, view, pen);
    for (const Module& module : assembly_->modules)
        if (module.draw)
            module.draw({layers, view, pen});
}

Module Simulation::host_module() {
    std::vector<QueryPath> queries{
        plain_query("edition", "How often the pack has been reloaded, and a save restored in place.",
                    [this] { return fmt::format(R"({{"reloads":{},"restores":{}}})", reloads_, restores_); }),
        plain_query("costs", "What each phase of the step has taken since `watch` began to time them.",
                    [this] { return costs_.json(world().now, world().pack.limits.step_ms); }),
    };
    queries.insert(queries.end(), settings_.queries.begin(), settings_.queries.end());
    return {.key = "host", .commands = {reload_command()}, .queries = std::move(queries)};
}

} // namespace kith
