#include "sim/simulation.hpp"

#include "core/hash.hpp"
#include "sim/manual.hpp"
#include "sim/requests.hpp"
#include "world/founding/founding.hpp"
#include "world/person_reports.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

constexpr std::array step_order{
    Phase::assign_tiers, Phase::wake_sleepers, Phase::think, Phase::act, Phase::move_bodies,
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

} // namespace

Simulation::Simulation(Jobs jobs)
    : jobs_(std::move(jobs)), modules_{world_module(world_, thoughts_), mind_module(minds_)},
      sections_(sections_of(ground_)), queries_(own_queries()) {
    for (const Module& module : modules_) {
        sections_.insert(sections_.end(), module.sections.begin(), module.sections.end());
        commands_.insert(commands_.end(), module.commands.begin(), module.commands.end());
        queries_.insert(queries_.end(), module.queries.begin(), module.queries.end());
        for (const Aspect& aspect : module.aspects)
            queries_.push_back(query_of(aspect, world_));
        if (module.decider != nullptr)
            world_.decider = module.decider;
    }
    for (const Phase phase : step_order)
        for (const Module& module : modules_)
            for (const PhaseWork& work : module.phases)
                if (work.phase == phase)
                    work_.push_back(&work);
}

std::unique_ptr<Simulation> Simulation::create(const Settings& settings, Diagnostics& diagnostics) {
    std::unique_ptr<Simulation> simulation(new Simulation(settings.jobs));
    return simulation->load(settings, diagnostics) ? std::move(simulation) : nullptr;
}

bool Simulation::load(const Settings& settings, Diagnostics& diagnostics) {
    const Pack pack = read_pack(settings.pack, settings.shipped, sections_, diagnostics);
    Vocabulary vocabulary(pack, diagnostics);
    for (const Module& module : modules_)
        module.declare(vocabulary);
    list_symbols(world_.pack, vocabulary);
    for (const Module& module : modules_)
        module.compile(vocabulary);
    if (world_.rules.place_kinds.empty())
        return false; // A section was too large to compile.

    world_.seed = settings.seed.value_or(world_.pack.seed);
    const std::uint32_t population = population_of(world_.pack, settings, pack.where, diagnostics);
    // A file that could not be read may have been the one that named the level.
    const bool knows_level = pack.is_whole || !ground_.level.file.empty();
    const Where level_at =
        knows_level ? lay_ground(world_, ground_, pack, population, settings, diagnostics) : pack.where;
    found_world(world_, settings.has_people ? population : 0, vocabulary, level_at, jobs_);
    if (diagnostics.failed())
        return false;
    open_world(world_, thoughts_, settings.simd);
    return true;
}

Tick Simulation::quiet_ticks() const {
    Tick due = never;
    for (const Module& module : modules_)
        if (module.next_due)
            due = std::min(due, module.next_due());
    return std::max<Tick>(due - world_.now - 1, 0);
}

void Simulation::step(Tick ticks) {
    for (const Tick last = world_.now + ticks; world_.now < last;) {
        world_.now += 1 + std::min(quiet_ticks(), last - world_.now - 1);
        for (const PhaseWork* work : work_)
            work->run(jobs_);
    }
}

std::uint64_t Simulation::hash() const {
    std::uint64_t hash = 0;
    for (const Module& module : modules_)
        if (module.tables)
            for (const Value& table : module.tables())
                hash = hash_value(table, hash);
    return hash;
}

Reply Simulation::command(std::string_view json) {
    return run_command(commands_, json);
}

Reply Simulation::query(std::string_view path) const {
    return answer_query(queries_, path);
}

std::vector<QueryPath> Simulation::own_queries() const {
    return {
        plain_query("hash", "The hash of all state, as 16 hexadecimal digits.",
                    [this] { return fmt::format(R"({{"hash":"{:016x}"}})", hash()); }),
        plain_query("paths", "These paths.", [this] { return paths_json(queries_); }),
        plain_query("schema", "The JSON Schema of a pack's YAML files.",
                    [] { return pack_schema(Simulation({}).sections_); }),
        plain_query("reference", "Every pack key, symbol, command and path, as Markdown.",
                    [this] {
                        return reference_json(Simulation({}).sections_, world_.rules.symbols, commands_,
                                              queries_);
                    }),
    };
}

} // namespace kith
