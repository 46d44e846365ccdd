#include "sim/simulation.hpp"

#include "content/bind.hpp"
#include "core/hash.hpp"
#include "sim/manual.hpp"

#include "world/directing/directing.hpp"
#include "world/directing/sight.hpp"
#include "world/founding/founding.hpp"
#include "world/life/tiering.hpp"
#include "world/lookup.hpp"
#include "world/person_reports.hpp"
#include "world/view/restoring.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

constexpr std::array step_order{
    Phase::stream_regions, Phase::assign_tiers, Phase::wake_sleepers, Phase::think, Phase::act,
    Phase::move_bodies,    Phase::look,
};

std::uint32_t population_of(const WorldPack& pack, const Settings& settings, const Where& where,
                            Diagnostics& diagnostics) {
    constexpr std::uint32_t usual = 50;
    const auto named = static_cast<std::uint32_t>(pack.people.size());
    const std::uint32_t asked =
        settings.population.value_or(pack.population.value_or(named > 0 ? named : usual));
    if (asked > most_people) {
        diagnostics.error(where, fmt::format("a population of {} is too large", asked),
                          fmt::format("keep it to {}", most_people));
        return 0;
    }
    if (asked < named)
        diagnostics.warning(
            where,
            fmt::format("the population is {}, but people.csv names {}, and all of them are used", asked,
                        named),
            "raise the population, or remove rows");
    return std::max(asked, named);
}

struct SwitchModule {
    std::string module;
    bool is_on = true;
};

void describe(Fields<SwitchModule>& fields) {
    fields.add("module", &SwitchModule::module, "One that the query `modules` lists.").required();
    fields.add("on", &SwitchModule::is_on, "While it is off its state is kept, and it does nothing.")
        .required();
}

} // namespace

Simulation::Simulation(Jobs jobs, Simd simd)
    : jobs_(std::move(jobs)), modules_{own_module(),
                                       ground_module(ground_, world_, thoughts_.outbox),
                                       world_module(world_, thoughts_, simd),
                                       directing_module(world_, thoughts_.outbox),
                                       sight_module(world_, thoughts_),
                                       mind_module(minds_)} {
    for (const Module& module : modules_) {
        sections_.insert(sections_.end(), module.sections.begin(), module.sections.end());
        commands_.insert(commands_.end(), module.commands.begin(), module.commands.end());
        command_owners_.resize(commands_.size(), &module);
        queries_.insert(queries_.end(), module.queries.begin(), module.queries.end());
        for (const Aspect& aspect : module.aspects)
            queries_.push_back(query_of(aspect, world_));
    }
    engage_modules();
}

bool Simulation::is_on(const Module& module) const {
    return std::find(switched_off_.begin(), switched_off_.end(), module.key) == switched_off_.end();
}

void Simulation::engage_modules() {
    world_.decider = nullptr;
    for (const Module& module : modules_)
        if (module.decider != nullptr && is_on(module))
            world_.decider = module.decider;
    work_.clear();
    for (const Phase phase : step_order)
        for (const Module& module : modules_)
            for (const PhaseWork& work : module.phases)
                if (work.phase == phase && is_on(module))
                    work_.push_back(&work);
}

Reply Simulation::switch_module(std::string_view key, bool is_on) {
    std::vector<std::string_view> keys;
    for (const Module& module : modules_)
        if (module.is_optional)
            keys.push_back(module.key);
    Lookup find(world_);
    find.among(key, keys, "optional module");
    if (find.failure())
        return *find.failure();
    std::erase(switched_off_, key);
    if (!is_on)
        switched_off_.emplace(std::lower_bound(switched_off_.begin(), switched_off_.end(), key), key);
    engage_modules();
    reconsider_plans(world_);
    return {};
}

std::unique_ptr<Simulation> Simulation::create(const Settings& settings, Diagnostics& diagnostics) {
    std::unique_ptr<Simulation> simulation(new Simulation(settings.jobs, settings.simd));
    return simulation->found(settings, diagnostics) ? std::move(simulation) : nullptr;
}

std::optional<Vocabulary> Simulation::compile(const Settings& settings, Diagnostics& diagnostics) {
    pack_ = read_pack(settings.pack, settings.shipped, sections_, diagnostics, settings.files);
    for (const Section& section : sections_)
        pack_hash_ = hash_value({section.type, section.value}, pack_hash_);
    world_.frame = settings.frame;
    Vocabulary vocabulary(pack_, diagnostics);
    for (const Module& module : modules_)
        if (module.declare)
            module.declare(vocabulary);
    list_symbols(world_.pack, vocabulary);
    for (const Module& module : modules_)
        if (module.compile)
            module.compile(vocabulary);
    return world_.rules.place_kinds.empty() ? std::nullopt : std::optional(std::move(vocabulary));
}

bool Simulation::found(const Settings& settings, Diagnostics& diagnostics) {
    const std::optional<Vocabulary> vocabulary = compile(settings, diagnostics);
    if (!vocabulary)
        return false;

    const Pack& pack = pack_;
    world_.seed = settings.seed.value_or(world_.pack.seed);
    const std::uint32_t population = population_of(world_.pack, settings, pack.where, diagnostics);
    // A file that could not be read may have been the one that named the level.
    const bool knows_level = pack.is_whole || !ground_.level.file.empty();
    const Where level_at =
        knows_level
            ? lay_ground(world_, ground_, pack, room_wanted(world_.pack, population), settings, diagnostics)
            : pack.where;
    found_world(world_, settings.has_people ? std::optional(population) : std::nullopt, *vocabulary, level_at,
                jobs_);
    if (diagnostics.failed() || !open_ground(world_, ground_, diagnostics))
        return false;
    open_world(world_, thoughts_, settings.simd);
    return true;
}

Tick Simulation::quiet_ticks() const {
    Tick due = never;
    for (const Module& module : modules_)
        if (module.next_due && is_on(module))
            due = std::min(due, module.next_due());
    return std::max<Tick>(due - world_.now - 1, 0);
}

void Simulation::step(Tick ticks) {
    for (const Tick last = world_.now + ticks; world_.now < last;) {
        const Tick look = witness_ != nullptr ? witness_->next_look() : never;
        world_.now += 1 + std::min(quiet_ticks(), std::min(last, look) - world_.now - 1);
        for (const PhaseWork* work : work_)
            work->run(jobs_);
        if (world_.now == look)
            witness_->look();
    }
}

std::vector<StateTable> Simulation::tables() const {
    std::vector<StateTable> tables;
    for (const Module& module : modules_)
        if (module.tables)
            for (const StateTable& table : module.tables())
                tables.push_back(table);
    return tables;
}

std::uint64_t Simulation::hash() const {
    std::uint64_t hash = 0;
    for (const StateTable& table : tables())
        if (table.is_hashed)
            hash = hash_value(table.value(), hash);
    return hash;
}

const CommandType* Simulation::command_type(std::string_view name) const {
    const auto found = std::find_if(commands_.begin(), commands_.end(),
                                    [&](const CommandType& type) { return type.name == name; });
    return found != commands_.end() ? &*found : nullptr;
}

Reply Simulation::apply(const Command& command) {
    if (const Receipt* earlier = command.key.empty() ? nullptr : receipts_.find(command.key)) {
        if (earlier->command_hash != command.fingerprint)
            return {Outcome::refused,
                    fmt::format("the key '{}' was used for another command; give each its own", command.key)};
        return {Outcome::done, R"({"repeated":true,)" + earlier->text.substr(1)};
    }
    if (const Module& owner = *command_owners_[command.type - commands_.data()]; !is_on(owner))
        return {Outcome::refused, fmt::format("the module '{}' is off; switch it on first", owner.key)};

    Reply reply = command.type->apply(command.fields.data.get());
    if (reply.outcome == Outcome::done) {
        const std::string more = reply.report ? ',' + json_of(reply.report.value()).substr(1) : "}";
        reply = {Outcome::done, fmt::format(R"({{"tick":{}{})", world_.now, more)};
        if (!command.key.empty())
            receipts_.keep({command.key, command.fingerprint, reply.text}, world_.pack.limits.keys);
    }
    if (witness_ != nullptr)
        witness_->applied(command, reply);
    return reply;
}

Reply Simulation::command(std::string_view json) {
    Command command;
    if (Reply reply = read_command(commands_, json, command); reply.outcome != Outcome::done)
        return reply;
    world_.frame.bring_in(command.fields);
    return apply(command);
}

Reply Simulation::query(std::string_view path) const {
    Reply reply = answer_query(queries_, path);
    if (!reply.report)
        return reply;
    world_.frame.send_out(reply.report);
    return {Outcome::done, json_of(reply.report.value())};
}

Module Simulation::own_module() {
    const auto tables = [this] {
        StateTable receipts = StateTable::of("receipts", receipts_);
        receipts.is_hashed = false; // A world is the same whether or not its commands carried keys.
        return std::vector{StateTable::of("switched_off", switched_off_), receipts};
    };
    const auto modules = [this] {
        Table<bool> switches;
        for (const Module& module : modules_)
            if (module.is_optional)
                switches.push_back({{std::string(module.key)}, is_on(module)});
        return to_json(switches);
    };
    const auto restore = [this](const Restoring&) {
        require(std::is_sorted(switched_off_.begin(), switched_off_.end()), "the modules are out of order");
        for (const Module& module : modules_)
            require(module.is_optional || is_on(module), "a module that is always on is off");
        require(receipts_.are_sound(), "a receipt is not an object");
        receipts_.rebuild_index();
        engage_modules();
    };
    return {
        .key = "sim",
        .tables = tables,
        .explain = [this](Legend& legend) { legend.mark("pack", pack_hash_); },
        .restore = restore,
        .commands = {kith::command_type<SwitchModule>(
            "switch_module", "Switches a module off, or on again.",
            [this](const SwitchModule& command) { return switch_module(command.module, command.is_on); })},
        .queries =
            {
                plain_query("hash", "The hash of all state, as 16 hexadecimal digits.",
                            [this] { return fmt::format(R"({{"hash":"{:016x}"}})", hash()); }),
                plain_query("modules", "Those that can be switched off, and whether each is on.", modules),
                plain_query("paths", "These paths.", [this] { return paths_json(queries_); }),
                plain_query("schema", "The JSON Schema of a pack's YAML files.",
                            [] { return pack_schema(Simulation({}).sections_); }),
                plain_query("reference", "Every pack key, symbol, command and path, as Markdown.",
                            [this] {
                                return reference_json(Simulation({}).sections_, world_.rules.symbols,
                                                      commands_, queries_);
                            }),
            },
    };
}

} // namespace kith
