/// How a pack names a level file and says what its layers, tiles and tags mean. The runtime holds
/// no file formats: it passes this to an importer, which a game may leave out.
#pragma once

#include "core/diagnostics.hpp"
#include "space/level/level.hpp"

#include <filesystem>

namespace kith {

/// What a layer, a tile, a shape or a node becomes.
enum class LevelRole : std::uint8_t { wall, floor, place, room, object, spawn, ignore };

constexpr std::array<std::string_view, 7> choices_of(LevelRole) {
    return {"wall", "floor", "place", "room", "object", "spawn", "ignore"};
}

enum class UpAxis : std::uint8_t { y, z };

constexpr std::array<std::string_view, 2> choices_of(UpAxis) {
    return {"y", "z"};
}

/// What one tile id, shape or node stands for.
struct LevelMeaning {
    Text name;
    std::optional<LevelRole> role;
    Text kind;
    bool sealed = false;
    int storeys = 1;
    std::optional<std::uint32_t> capacity;
    Table<Text> swap;
};

struct LevelLayer {
    std::optional<LevelRole> role;
    Table<LevelMeaning> tiles;
    Table<LevelMeaning> names;
};

struct LevelSource {
    Text file; ///< As written; relative to the folder of the file that names it.
    double cell_m = 1;
    double scale = 1;
    std::optional<UpAxis> up;
    Point offset{};
    std::optional<Point2> origin_degrees;
    double storey_m = 3;

    Table<LevelLayer> layers;
    Table<LevelMeaning> nodes;

    Table<Text> place_words;
    Table<Text> object_words;
    Table<Text> building_tags;
    Table<Text> ground_tags;
};

void describe(Fields<LevelMeaning>& fields);
void describe(Fields<LevelLayer>& fields);
void describe(Fields<LevelSource>& fields);

/// Reads the level at `path`, which is `source.file` resolved. The result means nothing after an error.
using Importer = Level (*)(const std::filesystem::path& path, const LevelSource& source,
                           Diagnostics& diagnostics);

} // namespace kith

/// What the C API knows an importer by.
struct kith_importer {
    kith::Importer read = nullptr;
};
