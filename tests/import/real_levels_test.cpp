/// Other people's levels, against the figures that their own tools give.
#include "core/hash.hpp"
#include "core/random.hpp"
#include "import/imported.hpp"
#include "import/tiled_map.hpp"
#include "space/nav/navmesh.hpp"

#include <algorithm>
#include <map>

namespace kith::test {
namespace {

/// How many of `points` are not on the island of the first.
std::size_t count_cut_off(const Level& level, const std::vector<Point>& points) {
    Diagnostics diagnostics;
    const std::unique_ptr<NavMesh> mesh = NavMesh::bake(level, {}, {}, Jobs(), diagnostics);
    const auto island_under = [&](Point point) {
        const std::optional<NavPoint> nearest = mesh->nearest(point, 0.5);
        return nearest ? mesh->island_of(nearest->polygon) : IslandId();
    };
    const IslandId streets = island_under(points.front());
    return std::count_if(points.begin(), points.end(),
                         [&](Point point) { return !streets || island_under(point) != streets; });
}

std::vector<Point> doors_of(const Level& level) {
    std::vector<Point> doors;
    doors.reserve(level.places.size());
    for (const LevelPlace& place : level.places)
        doors.push_back(place.door.value());
    return doors;
}

/// The count and the sum of the tiles in the first layer.
std::pair<int, std::uint32_t> first_layer_of(const std::string& name) {
    const LevelSource source;
    Diagnostics diagnostics;
    const std::filesystem::path path = data_folder() / "tiled/rs-tiled" / name;
    const importing::Input input{path, contents_of(path), source, diagnostics};
    std::pair<int, std::uint32_t> totals;
    read_tiled_map(input, parse_tiled_xml(input))
        .layers.at(0)
        .for_each_tile([&](importing::Cell, std::uint32_t tile) {
            totals = {totals.first + 1, totals.second + tile};
        });
    return totals;
}

TEST(RealLevels, AllImportWithNothingButTheirFile) {
    for (const char* set : {"levels", "tiled", "osm", "movingai", "smallville/visuals"}) {
        KITH_NEEDS_DATA(set);
        for (const auto& file : std::filesystem::recursive_directory_iterator(data_folder() / set)) {
            if (!is_level_file(file) || file.path().stem() == "tileset")
                continue;
            Diagnostics diagnostics;
            EXPECT_FALSE(import_level(file, {}, diagnostics).triangles.empty()) << diagnostics.error_lines();
        }
    }
}

TEST(RealLevels, ModelsHaveAllTheirTriangles) {
    KITH_NEEDS_DATA("levels");
    // The town has 60,930 in all, but the rest are collision shapes that no node shows.
    const std::map<std::string, std::size_t> counts{
        {"recast/nav_test.obj", 1612}, {"recast/dungeon.obj", 10'133}, {"recast/undulating.obj", 5202},
        {"godot/level_mesh.obj", 138}, {"godot/room.glb", 63'720},     {"godot/town_model.gltf", 30'477}};
    for (const auto& [name, count] : counts)
        EXPECT_EQ(import_file(data_folder() / "levels" / name).triangles.size(), count) << name;
}

TEST(RealLevels, TiledEncodingsGiveTheKnownTiles) {
    KITH_NEEDS_DATA("tiled");
    for (const std::string name :
         {"csv", "base64", "base64_external", "base64_gzip", "base64_zlib", "base64_zstandard"})
        EXPECT_EQ(first_layer_of("tiled_" + name + ".tmx"), std::pair(161, 5963U)) << name;
    EXPECT_EQ(first_layer_of("tiled_xml.tmx"), std::pair(70, 3188U));
}

TEST(RealLevels, SmallvilleIsTheSameInXmlAndJson) {
    KITH_NEEDS_DATA("smallville");
    const Imported xml = import_file(data_folder() / "smallville/visuals/the_ville.tmx");
    EXPECT_EQ(xml.blocked_area_m2(), 2064);
    EXPECT_EQ(xml.spawns.size(), 40U);
    EXPECT_EQ(hash_of<Level>(xml),
              hash_of<Level>(import_file(data_folder() / "smallville/visuals/the_ville_jan7.json")));
}

TEST(RealLevels, ConvertedSmallvilleHasABedForEveryoneAndAllWithinReach) {
    KITH_NEEDS_DATA("smallville");
    const Scratch pack;
    const std::string command = fmt::format(R"(python3 "{}" "{}" "{}")",
                                            (source_folder() / "examples/smallville/convert.py").string(),
                                            (data_folder() / "smallville").string(), pack.folder().string());
    ASSERT_EQ(std::system(command.c_str()), 0);
    const Imported level =
        import_file(pack.folder() / "the_ville.tmx", contents_of(pack.folder() / "pack.yaml"));
    ASSERT_EQ(level.places.size(), 19U + 63U);
    ASSERT_EQ(level.spawns.size(), 25U);
    EXPECT_TRUE(level.diagnostics.warnings().empty()) << level.remarks();
    for (const LevelPlace& room : std::span(level.places).subspan(19))
        EXPECT_TRUE(room.name.starts_with(level.places.at(room.parent.value()).name + ": ")) << room.name;

    std::vector<Point> points = doors_of(level);
    std::map<std::string, int, std::less<>> free_beds;
    for (const LevelObject& object : level.objects) {
        EXPECT_FALSE(object.spots.empty()) << object.kind.text;
        points.insert(points.end(), object.spots.begin(), object.spots.end());
        free_beds[level.places.at(object.place.value()).name] += object.kind == "double_bed" ? 2
                                                                 : object.kind == "bed"      ? 1
                                                                                             : 0;
    }
    const std::string people = contents_of(pack.folder() / "people.csv");
    for (const Spawn& spawn : level.spawns) {
        points.push_back(spawn.position);
        std::string_view row = std::string_view(people).substr(people.find("\n" + spawn.name + ","));
        importing::take_word(row, ",");
        importing::take_word(row, ",");
        EXPECT_GE(--free_beds[std::string(importing::take_word(row, ","))], 0) << spawn.name;
    }
    EXPECT_EQ(count_cut_off(level, points), 0U) << "of " << points.size();
}

TEST(RealLevels, HelsinkiHasItsDoorsOnItsStreets) {
    KITH_NEEDS_DATA("osm");
    const Imported level = import_file(data_folder() / "osm/Helsinki.osm.pbf");
    EXPECT_EQ(level.place("Helsingin tuomiokirkko").kind, "temple");
    EXPECT_EQ(level.place("Senaatintori").kind, "square");
    EXPECT_GT(level.places.size(), 1500U);
    EXPECT_EQ(count_cut_off(level, doors_of(level)), 0U);
}

TEST(RealLevels, HelsinkisFootprintsCoverWhatItsFullMapDoes) {
    KITH_NEEDS_DATA("osm");
    constexpr std::string_view origin = "origin: [24.94, 60.17]";
    const Imported footprints = import_file(data_folder() / "osm/helsinki_buildings.geojson", origin);
    const Imported full = import_file(data_folder() / "osm/Helsinki.osm.pbf", origin);
    EXPECT_GT(footprints.blocks.size(), 420U);
    EXPECT_NEAR(area_of(footprints.place("Ateneum").outline), area_of(full.place("Ateneum").outline), 0.1);
}

TEST(RealLevels, DamagedBinaryFilesAreRefusedOrReadButNeverCrash) {
    for (const std::string name :
         {"osm/Helsinki.osm.pbf", "levels/godot/room.glb", "tiled/rs-tiled/tiled_base64_zlib_infinite.tmx"}) {
        KITH_NEEDS_DATA(name);
        const std::string whole = contents_of(data_folder() / name);
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Random random(seed, 0, "damage");
            std::string damaged = whole;
            damaged[random.below(std::min<std::size_t>(whole.size(), 20'000))] ^=
                static_cast<char>(1 << random.below(8));
            const Imported level = import_bytes(name, damaged);
            EXPECT_NE(level.triangles.empty(), !level.diagnostics.failed());
            EXPECT_TRUE(
                fails_with(import_bytes(name, whole.substr(0, random.below(whole.size() - 10))), name));
        }
    }
}

} // namespace
} // namespace kith::test
