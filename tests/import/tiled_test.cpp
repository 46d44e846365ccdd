#include "core/hash.hpp"
#include "import/imported.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

namespace kith::test {
namespace {

std::string map_of(int columns, int rows, std::string_view content, std::string_view attributes = "") {
    return fmt::format("<map width='{}' height='{}' tilewidth='10' tileheight='10' {}>\n{}</map>", columns,
                       rows, attributes, content);
}

/// A digit for each tile, and a dot for none. It takes one line.
std::string layer(std::string_view name, const std::vector<std::string>& rows) {
    std::string csv;
    for (const std::string& row : rows)
        for (const char tile : row)
            csv += {tile == '.' ? '0' : tile, ','};
    return fmt::format("<layer name='{}' width='{}' height='{}'><data encoding='csv'>{}</data></layer>\n",
                       name, rows[0].size(), rows.size(), csv);
}

std::string shapes(std::string_view name, std::string_view objects) {
    return fmt::format("<objectgroup name='{}'>{}</objectgroup>\n", name, objects);
}

std::string walls_as(std::string_view data) {
    return map_of(2, 2, fmt::format("<layer name='Walls' width='2' height='2'>\n{}</layer>", data));
}

std::string packed(std::string_view compression, const std::string& bytes) {
    std::string out(bytes.size() + 100, '\0');
    uLongf size = out.size();
    if (compression == "zlib")
        compress(reinterpret_cast<Bytef*>(out.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                 bytes.size());
    else
        size = ZSTD_compress(out.data(), size, bytes.data(), bytes.size(), 1);
    return fmt::format("<data encoding='base64' compression='{}'>{}</data>", compression,
                       to_base64(out.substr(0, size)));
}

/// A house of two rooms, with a shelf (5) set into the wall of the left one, and a bed (6) in the right one.
const std::string house = map_of(7, 4,
                                 layer("Collision", {"1111111", "1..1..1", "1..1..1", "1.111.1"}) +
                                     layer("Buildings", {"2222222", "2222222", "2222222", "2222222"}) +
                                     layer("Rooms", {".......", ".33344.", ".33344.", "......."}) +
                                     layer("Things", {".......", "...566.", ".......", "......."}) +
                                     layer("Spawns", {".......", ".......", ".7.....", "......."}));

constexpr std::string_view house_keys = R"(layers:
  Buildings: {role: place, tiles: {2: {name: Rose Cottage, capacity: 2}}}
  Rooms: {role: room, tiles: {3: Study, 4: {name: Bedroom, swap: {bed: double_bed}}}}
  Things: {role: object, tiles: {5: shelf, 6: bed}}
  Spawns: {role: spawn, tiles: {7: Ann}}
)";

TEST(Tiled, ReadsTheSameWallsFromEveryEncoding) {
    const std::string bytes = raw_bytes<std::uint32_t>({0, 0x80000007, 0xf0000000, 3});
    for (const std::string& data :
         {std::string("<data encoding='csv'>0,2147483655,\n4026531840,3</data>"),
          std::string("<data><tile/><tile gid='7'/><tile gid='0'/><tile gid='3'/></data>"),
          "<data encoding='base64'>\n  " + to_base64(bytes) + "\n</data>", packed("zlib", bytes),
          packed("zstd", bytes)}) {
        const Imported level = import_bytes("a.tmx", walls_as(data));
        ASSERT_EQ(level.blocks.size(), 1U) << data << level.diagnostics.error_lines();
        EXPECT_EQ(level.blocks[0].outline, rectangle({1, 0}, {2, 2}));
    }
}

TEST(Tiled, ReadsJsonAsItReadsXml) {
    const Imported json =
        import_bytes("a.tmj", R"({"width": 2, "height": 2, "tilewidth": 10, "tileheight": 10, "layers": [
        {"type": "tilelayer", "name": "Walls", "width": 2, "height": 2, "data": [0, 1, 0, 0]},
        {"type": "objectgroup", "objects": [{"name": "Ann", "class": "spawn", "x": 5, "y": 15, "point": true}]}]})");
    const Imported xml = import_bytes(
        "a.tmx", map_of(2, 2,
                        layer("Walls", {".1", ".."}) +
                            shapes("", "<object name='Ann' type='spawn' x='5' y='15'><point/></object>")));
    ASSERT_EQ(json.spawns.size(), 1U);
    EXPECT_EQ(hash_of<Level>(json), hash_of<Level>(xml));
}

TEST(Tiled, PlacesNegativeChunksThroughTheOffsetsOfTheirGroups) {
    const Imported level = import_bytes(
        "a.tmx",
        map_of(1, 1,
               "<group name='Collision' offsetx='10'><layer name='a' offsety='-20'><data encoding='csv'>"
               "<chunk x='-16' y='-2' width='2' height='1'>1,0</chunk><chunk x='0' y='0' width='2' "
               "height='1'>0,1</chunk>"
               "</data></layer></group>",
               "infinite='1'"));
    EXPECT_TRUE(level.is_blocked({-14.5, -3.5}));
    EXPECT_TRUE(level.is_blocked({2.5, -1.5}));
    EXPECT_EQ(level.blocked_area_m2(), 2);
    EXPECT_EQ(bounds_of(level).low, Point(-15, 0, -4));
}

TEST(Tiled, MakesBuildingsRoomsObjectsAndSpawnsFromThePacksMapping) {
    const Imported level = import_bytes("a.tmx", house, house_keys);
    ASSERT_EQ(level.places.size(), 3U) << level.diagnostics.error_lines();
    EXPECT_EQ(level.places[0].kind, "house");
    EXPECT_EQ(level.places[0].capacity, 2U);
    EXPECT_EQ(level.place("Study").parent, 0U);
    EXPECT_TRUE(level.place("Study").kind.empty());
    for (const LevelPlace& place : level.places)
        EXPECT_TRUE(contains(place.outline, from_above(*place.door)) &&
                    !level.is_blocked(from_above(*place.door)));
    ASSERT_EQ(level.spawns.size(), 1U);
    EXPECT_EQ(level.spawns[0].name, "Ann");
    EXPECT_EQ(level.spawns[0].position, Point(1.5, 0, 2.5));
}

TEST(Tiled, PutsSpotsOnAnObjectOrBesideItInItsOwnRoom) {
    const Imported level = import_bytes("a.tmx", house, house_keys);
    ASSERT_EQ(level.objects.size(), 2U);
    EXPECT_EQ(level.objects[0].spots, std::vector{Point(2.5, 0, 1.5)});
    const LevelObject& bed = level.objects[1];
    EXPECT_EQ(bed.kind, "double_bed");
    EXPECT_EQ(level.places.at(bed.place.value()).name, "Bedroom");
    EXPECT_EQ(bed.spots.at(0) + bed.spots.at(1), 2.0 * bed.position);
}

TEST(Tiled, GuessesRolesFromLayerNamesAndSaysSo) {
    const Imported level = import_bytes("a.tmx", replaced(house, "Things", "Furniture"));
    EXPECT_EQ(level.places.size(), 3U);
    EXPECT_TRUE(level.objects.empty());
    EXPECT_TRUE(remarks_on(level, "took 'Collision' for walls"));
    EXPECT_TRUE(remarks_on(level, "no known kind: 'Furniture'"));
}

TEST(Tiled, PrefersACollisionLayerToThePictureOfTheWalls) {
    const Imported level =
        import_bytes("a.tmx", map_of(3, 1, layer("Walls", {"111"}) + layer("Collisions", {"1.1"})));
    EXPECT_EQ(level.blocked_area_m2(), 2);
}

TEST(Tiled, OutlinesANamedPlaceWhoseCellsLieApart) {
    const std::vector<std::string> rows{"11..1", "1..1.", "11...", "....1"};
    const Imported level =
        import_bytes("a.tmx", map_of(5, 4, layer("Places", rows)), "layers: {Places: {tiles: {1: Yard}}}");
    for (int cell = 0; cell < 20; ++cell)
        EXPECT_EQ(contains(level.place("Yard").outline, Point2(cell % 5, cell / 5) + 0.5),
                  rows[cell / 5][cell % 5] == '1')
            << cell;
    EXPECT_EQ(area_of(level.place("Yard").outline), 8);
}

TEST(Tiled, SealsAPictureOfABuildingThatIsAllWall) {
    const Imported level = import_bytes(
        "a.tmx",
        map_of(3, 3, layer("Buildings", {"123", "456", "..."}) + layer("Collision", {"111", "111", "..."})));
    ASSERT_EQ(level.places.size(), 1U);
    EXPECT_TRUE(level.places[0].sealed);
    EXPECT_EQ(level.places[0].door, Point(1.5, 0, 2.5));
}

TEST(Tiled, BlocksWhatAFloorLayerLeavesOut) {
    EXPECT_EQ(import_bytes("a.tmx", map_of(3, 1, layer("Land", {"1.."})), "layers: {Land: floor}")
                  .blocked_area_m2(),
              2);
}

TEST(Tiled, TurnsShapesIntoWalls) {
    const Imported level = import_bytes(
        "a.tmx", map_of(20, 20,
                        shapes("Collision", "<object x='20' y='0' width='40' height='10' rotation='90'/>"
                                            "<object x='100' y='0' width='40' height='20'><ellipse/></object>"
                                            "<object x='0' y='100'><polygon points='0,0 40,0 0,40'/></object>"
                                            "<object x='100' y='100'><polyline points='0,0 50,0'/></object>"
                                            "<object gid='1' x='150' y='200' width='10' height='20'/>")));
    for (const Point2 point : {Point2(1.5, 3.5), {12, 1}, {1, 11}, {14, 10}, {15.5, 18.5}})
        EXPECT_TRUE(level.is_blocked(point)) << point.x;
    for (const Point2 point : {Point2(4, 0.5), {10.1, 0.1}, {3, 13}, {14, 10.5}, {15.5, 17.5}})
        EXPECT_FALSE(level.is_blocked(point)) << point.x;
}

TEST(Tiled, TakesKindsFromClassesAndNamesThatThePackKnows) {
    const Imported level = import_bytes(
        "a.tmx", map_of(20, 20,
                        shapes("Object Layer 1",
                               "<object name='The Swan' class='Pub' width='100' height='100'><properties>"
                               "<property name='storeys' type='int' value='2'/></properties></object>"
                               "<object name='Cellar' class='room' width='30' height='30'/>"
                               "<object name='Lair' class='place' x='120' width='30' height='30'/>"
                               "<object name='Park bench' x='15' y='15'><point/></object>"
                               "<object class='dragon' x='50' y='50'/>")));
    EXPECT_EQ(level.place("The Swan").kind, "tavern");
    EXPECT_EQ(level.place("The Swan").storeys, 2);
    EXPECT_TRUE(level.place("Lair").kind.empty());
    ASSERT_EQ(level.objects.size(), 1U);
    EXPECT_EQ(level.objects[0].kind, "bench");
    EXPECT_EQ(level.places.at(level.objects[0].place.value()).name, "Cellar");
    EXPECT_TRUE(remarks_on(level, "'dragon'"));
}

TEST(Tiled, ReadsExternalTilesetsAndTemplatesAndGoesWithoutMissingOnes) {
    const Scratch scratch;
    scratch.write("art/a.tsx",
                  "<tileset><tile id='0' class='bed'/><tile id='1'><properties>"
                  "<property name='collides' type='bool' value='true'/></properties></tile>"
                  "<tile id='2'><objectgroup><object width='9' height='9'/></objectgroup></tile></tileset>");
    scratch.write("well.tx", "<template><object type='well' width='10' height='10'/></template>");
    const Imported level = import_file(scratch.write(
        "a.tmx",
        map_of(6, 1,
               "<tileset firstgid='1' source='gone.tsx'/><tileset firstgid='4' source='art/a.tsx'/>" +
                   layer("Tiles", {"44561."}) + shapes("", "<object template='well.tx' x='50'/>"))));
    EXPECT_EQ(level.blocked_area_m2(), 2);
    ASSERT_EQ(level.objects.size(), 2U);
    EXPECT_EQ(level.objects[1].position, Point(5.5, 0, 0.5));
    EXPECT_TRUE(remarks_on(level, "a.tmx:2: went without 'gone.tsx'"));
}

TEST(Tiled, FlattensIsometricMapsAndRefusesHexagons) {
    const std::string map =
        replaced(map_of(4, 4, shapes("Spawns", "<object x='25' y='15'/>"), "orientation='isometric'"),
                 "tilewidth='10'", "tilewidth='20'");
    EXPECT_EQ(import_bytes("a.tmx", map).spawns.at(0).position, Point(2.5, 0, 1.5));
    EXPECT_TRUE(fails_with(import_bytes("a.tmx", replaced(map, "isometric", "hexagonal")),
                           "a.tmx:1: the map is 'hexagonal'"));
}

TEST(Tiled, ReportsEveryFaultInAMappingAtItsLineInThePack) {
    const Imported level = import_bytes(
        "a.tmx", house,
        "layers:\n  Colision: wall\n  Things: {tiles: {bed: bed}}\n  Rooms: {names: {Hall: hall}}");
    EXPECT_TRUE(fails_with(level, "pack.yaml:2: the map has no layer 'Colision'; did you mean 'Collision'?"));
    EXPECT_TRUE(fails_with(level, "pack.yaml:3: 'bed' is not a tile id"));
    EXPECT_TRUE(fails_with(level, "pack.yaml:4: nothing in layer 'Rooms'"));
    EXPECT_TRUE(fails_with(import_bytes("a.tmx", house, "layers: {Things: {tiles: {5: bed}}}"),
                           "give it or its layer a role"));
    EXPECT_TRUE(
        remarks_on(import_bytes("a.tmx", house, "layers: {Rooms: {tiles: {9: Attic}}}"), "has no tile 9"));
}

TEST(Tiled, PointsAtBadData) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"<data encoding='csv'>\n1,1,\n1,x</data>", "a.tmx:5: 'x' is not a tile"},
        {"<data encoding='csv'>1,1,1</data>", "a.tmx:2: layer 'Walls' has 3 tiles"},
        {"<data encoding='base64'>!!!!</data>", "a.tmx:3: the layer's data is not valid base64"},
        {"<data encoding='base64' compression='lzma'>AAAA</data>", "'lzma' is unknown"},
        {"<data encoding='csv'>1,1", "a.tmx:3: this is not valid XML"},
        {packed("zlib", std::string(1 << 22, '\0')), "does not unpack to its 4 tiles"},
        {packed("zstd", std::string(1 << 22, '\0')), "does not unpack to its 4 tiles"},
    };
    for (const auto& [data, message] : cases)
        EXPECT_TRUE(fails_with(import_bytes("a.tmx", walls_as(data)), message));
    EXPECT_TRUE(fails_with(import_bytes("a.tmx", map_of(2, 2, shapes("", "<object x='NaN'/>"))),
                           "a.tmx:2: 'x' is 'NaN'"));
    EXPECT_TRUE(fails_with(import_bytes("a.tmj", "{\"layers\": [],\n\"tilewidth\": 0\n}"),
                           "a.tmj:2: 'tilewidth' is 0"));
}

TEST(Tiled, RefusesHugeMapsBeforeMakingRoomForThem) {
    EXPECT_TRUE(fails_with(import_bytes("a.tmx", map_of(900'000, 900'000, "")), "over the limit"));
    EXPECT_TRUE(fails_with(
        import_bytes("a.tmx", map_of(1, 1, shapes("", "<object/><object x='9e6' y='9e6'/>"), "infinite='1'")),
        "over the limit"));
}

} // namespace
} // namespace kith::test
