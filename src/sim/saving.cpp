/// A simulation's way into a save, and back. It knows no table: each module lists, explains and restores its
/// own.
#include "sim/simulation.hpp"
#include "world/restoring/restoring.hpp"

#include <fmt/core.h>

namespace kith {

/// All that a save holds beside the tables.
struct Simulation::Preamble {
    Legend legend;
    std::string pack_root;
    std::vector<PackFile> pack_files;
    bool is_level_generated = false;
};

void describe(Fields<Simulation::Preamble>& fields) {
    using Preamble = Simulation::Preamble;
    fields.add("legend", &Preamble::legend, "What the tables' ids stood for.");
    fields.add("pack_root", &Preamble::pack_root, "Where the pack begins among its files.");
    fields.add("pack_files", &Preamble::pack_files, "Only in a standalone save.");
    fields.add("generated", &Preamble::is_level_generated, "Whether the level came from the pack's layout.");
}

namespace {

const Column& part_of(const Column& root, std::string_view name) {
    const Column* part = root.shape == Shape::record ? root.find(name) : nullptr;
    if (part == nullptr || part->shape != Shape::record)
        throw ArchiveFault(fmt::format("it has no {}", name));
    return *part;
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

Legend Simulation::legend() const {
    Legend legend;
    for (const Module& module : modules_)
        if (module.explain)
            module.explain(legend);
    return legend;
}

Snapshot Simulation::snapshot(SaveKind kind) const {
    Preamble preamble{.legend = legend(), .is_level_generated = ground_.is_generated};
    if (kind == SaveKind::standalone) {
        preamble.pack_root = pack_.root;
        preamble.pack_files = pack_.files;
    }
    Column saved{.name = "tables", .rows = 1};
    for (const StateTable& table : tables()) {
        preamble.legend.check_covers(*table.type, table.key);
        saved.parts.push_back(column_of(table.value(), table.key));
    }
    Column root{.rows = 1};
    root.parts.push_back(column_of(Value::of(preamble), "preamble"));
    root.parts.push_back(std::move(saved));
    if (kind == SaveKind::standalone || ground_.is_generated)
        root.parts.push_back(column_of(Value::of(world_.level), "level"));
    return {std::move(root)};
}

std::unique_ptr<Simulation> Simulation::load(const Settings& settings, std::string_view save,
                                             Diagnostics& diagnostics, bool* is_bad_save) {
    const auto refuse = [&](const ArchiveFault& fault, const char* remedy) {
        diagnostics.error({}, fault.what(), remedy);
        if (is_bad_save != nullptr)
            *is_bad_save = true;
        return nullptr;
    };
    constexpr const char* use_another = "load another copy, or an earlier save";
    Column root;
    try {
        root = unseal(save, save_file);
    } catch (const NewerArchive& fault) {
        return refuse(fault, "open it with the version that made it");
    } catch (const ArchiveFault& fault) {
        return refuse(fault, use_another);
    }
    try {
        std::unique_ptr<Simulation> simulation(new Simulation(settings.jobs, settings.simd));
        return simulation->resume(settings, std::move(root), diagnostics) ? std::move(simulation) : nullptr;
    } catch (const ArchiveFault& fault) {
        return refuse(malformed_file(save_file, fault.what()), use_another);
    } catch (const UnsoundState& fault) {
        return refuse(malformed_file(save_file, fault.what()), use_another);
    }
}

bool Simulation::resume(Settings settings, Column root, Diagnostics& diagnostics) {
    Preamble preamble;
    fill_from(part_of(root, "preamble"), preamble);
    const bool uses_own_pack = settings.pack.empty();
    if (uses_own_pack && preamble.pack_files.empty()) {
        diagnostics.error({}, "the definition names no pack, and the save holds none",
                          "name the pack that it was made with, or a later edition");
        return false;
    }
    if (uses_own_pack) {
        settings.pack = preamble.pack_root;
        settings.files = std::move(preamble.pack_files);
        settings.shipped.clear();
    }
    if (!compile(settings, diagnostics) || diagnostics.failed())
        return false;

    const bool uses_own_level =
        !settings.given_level && settings.level.empty() && (uses_own_pack || ground_.level.file.empty());
    if (uses_own_level && root.find("level") == nullptr) {
        diagnostics.error(pack_.where, "the save was made on a level of the game's, and none is given",
                          "name that level in the pack or in the world's definition");
        return false;
    }
    if (uses_own_level) {
        fill_from(part_of(root, "level"), settings.given_level.emplace());
        settings.region_use = RegionUse::read_or_bake;
    }
    lay_ground(world_, ground_, pack_, 0, settings, diagnostics);
    ground_.is_generated = uses_own_level && preamble.is_level_generated;
    if (diagnostics.failed())
        return false;

    make_crowd(world_, settings.simd);
    for (const std::string& path : fill_tables(part_of(root, "tables"), tables()))
        diagnostics.warning(pack_.where, fmt::format("dropped the save's '{}', which this world lacks", path),
                            "nothing reads it any more");
    root = {};
    return restore_modules(preamble.legend, diagnostics);
}

bool Simulation::restore_modules(const Legend& saved, Diagnostics& diagnostics) {
    const Legend present = legend();
    const Restoring restoring(
        saved, present, [this] { return tables(); }, jobs_, pack_.where, diagnostics);
    if (!open_ground(world_, ground_, diagnostics))
        return false;
    for (const Module& module : modules_)
        if (module.restore && !diagnostics.failed())
            module.restore(restoring);
    return !diagnostics.failed();
}

} // namespace kith
