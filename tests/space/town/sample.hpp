/// The layout of the shipped town, and ways to measure what it makes.
#pragma once

#include "content/pack.hpp"
#include "space/town/town.hpp"
#include "support/files.hpp"

#include <algorithm>

namespace kith::test {

/// Reads the layout files alone, so that the rest of the pack's sections need not be known.
inline TownLayout sample_layout() {
    const Scratch pack;
    pack.write("pack.yaml", "name: sample\n");
    for (const auto& file : std::filesystem::directory_iterator(source_folder() / "packs" / "town"))
        if (file.path().filename().string().starts_with("layout"))
            std::filesystem::copy(file, pack.folder());
    TownLayout layout;
    Diagnostics diagnostics;
    const std::array sections{Section::of("layout", layout, "The town.")};
    read_pack(pack.folder().string(), {}, sections, diagnostics);
    EXPECT_EQ(diagnostics.error_lines(), "");
    return layout;
}

inline Level town_of(std::uint32_t population, std::uint64_t seed = 1,
                     const TownLayout& layout = sample_layout()) {
    Diagnostics diagnostics;
    Level level = generate_town(layout, population, seed, diagnostics);
    EXPECT_EQ(diagnostics.error_lines(), "");
    return level;
}

inline double longer_side_m(const Level& level) {
    const Bounds bounds = bounds_of(level);
    return std::max(bounds.high.x - bounds.low.x, bounds.high.z - bounds.low.z);
}

inline std::uint32_t capacity_of(const Level& level) {
    std::uint32_t capacity = 0;
    for (const LevelPlace& place : level.places)
        capacity += place.capacity.value_or(0);
    return capacity;
}

} // namespace kith::test
