/// What a simulation is made from.
#pragma once

#include "content/pack.hpp"
#include "core/jobs.hpp"
#include "space/crowd/crowd.hpp"
#include "space/level/source.hpp"
#include "space/nav/regions.hpp"
#include "world/view/frame.hpp"
#include "world/view/module.hpp"

namespace kith {

struct World;

/// What is done about the files of a pack that is streamed.
enum class RegionUse : std::uint8_t {
    read,
    read_or_bake, ///< If they are not to be had, they are baked into memory, as for a save's own level.
    bake,         ///< They are written, and no world is made.
};

struct Settings {
    std::string pack;
    std::vector<std::filesystem::path> shipped; ///< Folders of packs that are known by name.
    std::string level;                          ///< A file to use instead of the pack's level.
    std::filesystem::path cache;                ///< For navmeshes; empty for none.
    std::optional<std::uint64_t> seed;
    std::optional<std::uint32_t> population;
    bool has_people = true;
    Simd simd = Simd::best;
    Importer importer = nullptr;
    Jobs jobs;
    std::vector<PackFile> files;
    std::optional<Level> given_level; ///< To use instead of any other.
    Frame frame;
    RegionUse region_use = RegionUse::read;
    /// Each is used instead of the pack's folder, if it is set.
    RegionReader read_region;
    RegionWriter write_region;
    std::vector<QueryPath> queries;     ///< Of whoever holds the simulation.
    const World* predecessor = nullptr; ///< Its navmeshes are used if they fit.
};

} // namespace kith
