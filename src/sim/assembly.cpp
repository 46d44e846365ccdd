#include "sim/assembly.hpp"

#include "content/bind.hpp"
#include "core/hash.hpp"
#include "sim/manual.hpp"
#include "world/directing/directing.hpp"
#include "world/directing/sight.hpp"
#include "world/founding/founding.hpp"
#include "world/life/tiering.hpp"
#include "world/lookup.hpp"
#include "world/person_reports.hpp"
#include "world/restoring/restoring.hpp"
#include "world/watching/watching.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

constexpr std::array step_order{
    Phase::stream_regions, Phase::assign_tiers, Phase::perceive, Phase::wake_sleepers,
    Phase::think,          Phase::act,          Phase::remember, Phase::behave,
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

/// A table that the save lacks stays as it is. Returns what the save holds that no table has room for.
std::vector<std::string> fill_tables(const Column& saved, std::span<const StateTable> tables) {
    std::vector<std::string> passed_over;
    for (const Column& column : saved.parts) {
        const auto table = std::find_if(tables.begin(), tables.end(),
                                        [&](const StateTable& known) { return known.key == column.name; });
        const std::vector<std::string> paths =
            table != tables.end() ? fill_from(column, *table->type, table->data) : std::vector{column.name};
        passed_over.insert(passed_over.end(), paths.begin(), paths.end());
    }
    return passed_over;
}

} // namespace

Assembly::Assembly(Jobs with_jobs, Simd with_simd, Module host)
    : jobs(std::move(with_jobs)),
      simd(with_simd), modules{own_module(),
                               std::move(host),
                               ground_module(ground, world, thoughts.outbox),
                               ways_module(ways, world, thoughts.outbox, [this] { return tables(); }),
                               world_module(world, thoughts, simd),
                               directing_module(world, thoughts.outbox),
                               agents.module(),
                               sight_module(world, thoughts),
                               mind_module(minds),
                               instinct_module(instincts,
                                               {[this] { return world.people.size(); },
                                                [this] { return names_of(world.pack.facts); }, world.seed}),
                               watching_module(world, pack),
                               cognition.module(),
                               language.module(),
                               prompting.module(),
                               squads.orders_module(),
                               squads.module(),
                               voices.module(),
                               society.module(),
                               city.module(),
                               growth.module(),
                               houses.module(),
                               sieges.module(),
                               carriage.module(),
                               tour_module(tour)} {
    for (Module& module : modules) {
        for (PhaseWork& part : module.phases)
            part.module = module.key;
        sections.insert(sections.end(), module.sections.begin(), module.sections.end());
        commands.insert(commands.end(), module.commands.begin(), module.commands.end());
        command_owners.resize(commands.size(), &module);
        queries.insert(queries.end(), module.queries.begin(), module.queries.end());
        for (const Aspect& aspect : module.aspects)
            queries.push_back(query_of(aspect, world));
    }
    engage_modules();
}

bool Assembly::is_off(std::string_view key) const {
    return std::find(switched_off.begin(), switched_off.end(), key) != switched_off.end();
}

void Assembly::engage_modules() {
    world.decider = nullptr;
    // Each decider builds on those before it.
    for (const Module& module : modules) {
        if (module.decider == nullptr)
            continue;
        if (!is_on(module))
            break;
        world.decider = module.decider;
    }
    society.switch_to(!is_off("society"));
    growth.switch_to(!is_off("city"));
    work.clear();
    for (const Phase phase : step_order)
        for (const Module& module : modules)
            for (const PhaseWork& part : module.phases)
                if (part.phase == phase && is_on(module))
                    work.push_back(&part);
}

Reply Assembly::switch_module(std::string_view key, bool is_now_on) {
    std::vector<std::string_view> keys;
    for (const Module& module : modules)
        if (module.is_optional)
            keys.push_back(module.key);
    Lookup find(world);
    find.among(key, keys, "optional module");
    if (find.failure())
        return *find.failure();
    std::erase(switched_off, key);
    if (!is_now_on)
        switched_off.emplace(std::lower_bound(switched_off.begin(), switched_off.end(), key), key);
    engage_modules();
    reconsider_plans(world);
    return {};
}

std::optional<Vocabulary> Assembly::compile(const Settings& settings, Diagnostics& diagnostics) {
    pack = read_pack(settings.pack, settings.shipped, sections, diagnostics, settings.files);
    for (const Section& section : sections)
        section_hashes.push_back(hash_value({section.type, section.value}));
    pack_hash = hash_of(section_hashes);
    world.frame = settings.frame;
    Vocabulary vocabulary(pack, diagnostics);
    for (const Module& module : modules)
        if (module.declare)
            module.declare(vocabulary);
    list_symbols(world.pack, vocabulary);
    for (const Module& module : modules)
        if (module.compile)
            module.compile(vocabulary);
    world.phrasebook = Phrasebook(vocabulary.phrases, world.pack.languages, diagnostics);
    return world.rules.place_kinds.empty() ? std::nullopt : std::optional(std::move(vocabulary));
}

bool Assembly::found(const Settings& settings, Diagnostics& diagnostics) {
    const std::optional<Vocabulary> vocabulary = compile(settings, diagnostics);
    if (!vocabulary)
        return false;

    world.seed = settings.seed.value_or(world.pack.seed);
    const std::uint32_t population = population_of(world.pack, settings, pack.where, diagnostics);
    // A file that could not be read may have been the one that named the level.
    const bool knows_level = pack.is_whole || !ground.level.file.empty();
    const Where level_at = knows_level ? lay_ground(world, ground, pack, room_wanted(world.pack, population),
                                                    settings, diagnostics)
                                       : pack.where;
    found_links(world, ways, jobs, diagnostics);
    found_world(world, settings.has_people ? std::optional(population) : std::nullopt, *vocabulary, level_at,
                jobs);
    if (diagnostics.failed() || !open_ground(world, ground, diagnostics))
        return false;
    open_world(world, thoughts, settings.simd);
    found_doors_and_obstacles(world, ways, tables(), thoughts.outbox, jobs, diagnostics);
    cognition.found(settings.has_people, diagnostics);
    if (settings.has_people) {
        language.found(diagnostics);
        agents.found(diagnostics);
    }
    squads.found(settings.has_people, diagnostics);
    if (!diagnostics.failed()) {
        society.found();
        growth.found();
        houses.found();
    }
    return !diagnostics.failed();
}

bool Assembly::take_over(Column saved_tables, const Legend& saved, Diagnostics& diagnostics) {
    make_crowd(world, simd);
    for (const std::string& path : fill_tables(std::exchange(saved_tables, {}), tables()))
        diagnostics.warning(pack.where, fmt::format("dropped the save's '{}', which this world lacks", path),
                            "nothing reads it any more");
    const Legend present = legend();
    const Restoring restoring(
        saved, present, [this] { return tables(); }, jobs, pack.where, diagnostics);
    if (!open_ground(world, ground, diagnostics))
        return false;
    cognition.check(restoring);
    society.switch_to(!is_off("society"));
    society.check(restoring);
    growth.switch_to(!is_off("city"));
    growth.check(restoring);
    for (const Module& module : modules)
        if (module.restore && !diagnostics.failed())
            module.restore(restoring);
    return !diagnostics.failed();
}

std::vector<StateTable> Assembly::tables() const {
    std::vector<StateTable> tables;
    for (const Module& module : modules)
        if (module.tables)
            for (const StateTable& table : module.tables())
                tables.push_back(table);
    return tables;
}

std::uint64_t Assembly::hash() const {
    std::uint64_t hash = 0;
    for (const StateTable& table : tables())
        if (table.is_hashed)
            hash = hash_value(table.value(), hash);
    return hash;
}

Column Assembly::copy_tables() const {
    const Legend known = legend();
    Column copy{.name = "tables", .rows = 1};
    for (const StateTable& table : tables()) {
        known.check_covers(*table.type, table.key);
        copy.parts.push_back(column_of(table.value(), table.key));
    }
    return copy;
}

Legend Assembly::legend() const {
    Legend legend;
    for (const Module& module : modules)
        if (module.explain)
            module.explain(legend);
    return legend;
}

Module Assembly::own_module() {
    const auto own_tables = [this] {
        StateTable keys = StateTable::of("receipts", receipts);
        keys.is_hashed = false; // A world is the same whether or not its commands carried keys.
        return std::vector{StateTable::of("switched_off", switched_off), keys};
    };
    const auto switches_json = [this] {
        Table<bool> switches;
        for (const Module& module : modules)
            if (module.is_optional)
                switches.push_back({{std::string(module.key)}, is_on(module)});
        return to_json(switches);
    };
    const auto restore = [this](const Restoring&) {
        require(std::is_sorted(switched_off.begin(), switched_off.end()), "the modules are out of order");
        for (const Module& module : modules)
            require(module.is_optional || is_on(module), "a module that is always on is off");
        require(receipts.are_sound(), "a receipt is not an object");
        receipts.rebuild_index();
        engage_modules();
    };
    return {
        .key = "sim",
        .tables = own_tables,
        .explain = [this](Legend& legend) { legend.mark("pack", pack_hash); },
        .restore = restore,
        .commands = {kith::command_type<SwitchModule>(
            "switch_module", "Switches a module off, or on again.",
            [this](const SwitchModule& command) { return switch_module(command.module, command.is_on); })},
        .queries =
            {
                plain_query("hash", "The hash of all state, as 16 hexadecimal digits.",
                            [this] { return fmt::format(R"({{"hash":"{:016x}"}})", hash()); }),
                plain_query("modules", "Those that can be switched off, and whether each is on.",
                            switches_json),
                plain_query("paths", "These paths.", [this] { return paths_json(queries); }),
                plain_query("schema", "The JSON Schema of a pack's YAML files.",
                            [] { return pack_schema(Assembly({}, {}, {}).sections); }),
                plain_query("reference", "Every pack key, symbol, command and path, as Markdown.",
                            [this] {
                                return reference_json(Assembly({}, {}, {}).sections, world.rules.symbols,
                                                      commands, queries);
                            }),
            },
    };
}

} // namespace kith
