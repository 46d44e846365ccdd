/// What a simulation is made from.
#pragma once

#include "content/pack.hpp"
#include "core/jobs.hpp"
#include "space/crowd/crowd.hpp"
#include "space/level/source.hpp"
#include "world/view/frame.hpp"

namespace kith {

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
};

} // namespace kith
