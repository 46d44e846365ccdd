/// A simulation's way into a save, and back. It knows no table: each module lists, explains and restores its
/// own.
#include "sim/headroom.hpp"
#include "sim/simulation.hpp"
#include "world/view/restoring.hpp"

#include <fmt/core.h>

namespace kith {
namespace {

/// All that a save holds beside the tables.
struct Preamble {
    Legend legend;
    std::string pack_root;
    std::vector<PackFile> pack_files;
    bool is_level_generated = false;
};

void describe(Fields<Preamble>& fields) {
    fields.add("legend", &Preamble::legend, "What the tables' ids stood for.");
    fields.add("pack_root", &Preamble::pack_root, "Where the pack begins among its files.");
    fields.add("pack_files", &Preamble::pack_files, "Only in a standalone save.");
    fields.add("generated", &Preamble::is_level_generated, "Whether the level came from the pack's layout.");
}

Column& part_of(Column& root, std::string_view name) {
    for (Column& part : root.parts)
        if (root.shape == Shape::record && part.name == name && part.shape == Shape::record)
            return part;
    throw ArchiveFault(fmt::format("it has no {}", name));
}

bool resume(Assembly& next, Settings& settings, Column root, Diagnostics& diagnostics) {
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
    if (!next.compile(settings, diagnostics) || diagnostics.failed())
        return false;

    const bool uses_own_level =
        !settings.given_level && settings.level.empty() && (uses_own_pack || next.ground.level.file.empty());
    if (uses_own_level && root.find("level") == nullptr) {
        diagnostics.error(next.pack.where, "the save was made on a level of the game's, and none is given",
                          "name that level in the pack or in the world's definition");
        return false;
    }
    if (uses_own_level) {
        fill_from(part_of(root, "level"), settings.given_level.emplace());
        settings.region_use = RegionUse::read_or_bake;
    }
    lay_ground(next.world, next.ground, next.pack, 0, settings, diagnostics);
    next.ground.is_generated = uses_own_level && preamble.is_level_generated;
    if (diagnostics.failed())
        return false;

    Column tables = std::move(part_of(root, "tables"));
    root = {};
    return next.take_over(std::move(tables), preamble.legend, diagnostics);
}

} // namespace

Snapshot Simulation::snapshot(SaveKind kind) const {
    Preamble preamble{.legend = legend(), .is_level_generated = assembly_->ground.is_generated};
    if (kind == SaveKind::standalone) {
        preamble.pack_root = pack().root;
        preamble.pack_files = pack().files;
    }
    Column root{.rows = 1};
    root.parts.push_back(column_of(Value::of(preamble), "preamble"));
    root.parts.push_back(assembly_->copy_tables());
    if (kind == SaveKind::standalone || preamble.is_level_generated)
        root.parts.push_back(column_of(Value::of(world().level), "level"));
    return {std::move(root)};
}

std::unique_ptr<Assembly> Simulation::open_save(Settings& settings, std::string_view save,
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
        std::unique_ptr<Assembly> next = assemble();
        return resume(*next, settings, std::move(root), diagnostics) ? std::move(next) : nullptr;
    } catch (const ArchiveFault& fault) {
        return refuse(malformed_file(save_file, fault.what()), use_another);
    } catch (const UnsoundState& fault) {
        return refuse(malformed_file(save_file, fault.what()), use_another);
    }
}

std::unique_ptr<Simulation> Simulation::load(const Settings& settings, std::string_view save,
                                             Diagnostics& diagnostics, bool* is_bad_save) {
    std::unique_ptr<Simulation> simulation(new Simulation(settings));
    Settings used = settings;
    simulation->assembly_ = simulation->open_save(used, save, diagnostics, is_bad_save);
    Settings& kept = simulation->settings_;
    std::tie(kept.pack, kept.files, kept.shipped) = std::tie(used.pack, used.files, used.shipped);
    if (!simulation->assembly_)
        return nullptr;
    leave_headroom(simulation->tables());
    return simulation;
}

bool Simulation::restore(std::string_view save, Diagnostics& diagnostics, bool* is_bad_save) {
    Settings settings = settings_;
    // The pack's own files give better messages than our copy, unless they have been edited since.
    const std::unique_ptr<Assembly> trial = assemble();
    Diagnostics faults;
    if (!trial->compile(settings, faults) || faults.failed() || trial->pack_hash != assembly_->pack_hash)
        std::tie(settings.pack, settings.files) = std::tie(pack().root, pack().files);
    if (!assembly_->ground.is_generated)
        settings.given_level = world().level;
    settings.predecessor = &world();
    settings.region_use = RegionUse::read_or_bake;

    std::unique_ptr<Assembly> next = open_save(settings, save, diagnostics, is_bad_save);
    if (!next)
        return false;
    next->pack.folders = pack().folders;
    next->world.news.events = {{.kind = Event::Kind::overflow, .tick = next->world.now}};
    next->world.watch = std::move(assembly_->world.watch);
    next->world.watch.records.clear();
    next->world.watch.traces.clear();
    hand_over(std::move(next));
    ++restores_;
    return true;
}

} // namespace kith
