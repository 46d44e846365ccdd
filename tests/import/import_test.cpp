#include "core/hash.hpp"
#include "import/imported.hpp"

namespace kith::test {
namespace {

const std::string grid = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

TEST(Import, KnowsLevelFilesByName) {
    for (const char* name : {"a.tmx", "A.TMJ", "a.json", "a.geojson", "a.osm", "a.osm.xml", "a.osm.pbf",
                             "a.map", "a.obj", "a.gltf", "a.glb"})
        EXPECT_TRUE(is_level_file(name)) << name;
    for (const char* name : {"pack.yaml", "people.csv", "a.tsx", "a.xml", "a.map.scen", "obj"})
        EXPECT_FALSE(is_level_file(name)) << name;
}

TEST(Import, BlamesThePackForAMissingFileOrAnUnknownFormat) {
    EXPECT_TRUE(fails_with(import_file("absent.tmx", "\nfile: absent.tmx"), "pack.yaml:2: cannot read"));
    EXPECT_TRUE(
        fails_with(import_file("a.fbx", "file: a.fbx"), "pack.yaml:1: 'a.fbx' is in no level format"));
}

TEST(Import, RefusesEmptyAndForeignFilesInEveryFormat) {
    for (const std::string name :
         {"a.tmx", "a.json", "a.osm", "a.pbf", "a.map", "a.obj", "a.gltf", "a.glb"}) {
        EXPECT_TRUE(fails_with(import_bytes(name, " \n"), name + ": the file is empty"));
        EXPECT_TRUE(
            fails_with(import_bytes(name, "version https://git-lfs.github.com/spec/v1\n"), "git lfs pull"));
        for (const std::string_view foreign :
             {"\x89PNG\r\n\x1a\n\1\2\3", "Dear reader,\n", "<html></html>", "{}", "[1]"})
            EXPECT_TRUE(fails_with(import_bytes(name, foreign), name)) << foreign;
    }
}

TEST(Import, RefusesDeepNesting) {
    std::string groups = "<map>";
    for (int i = 0; i < 50'000; ++i)
        groups += "<group>";
    for (int i = 0; i < 50'000; ++i)
        groups += "</group>";
    EXPECT_TRUE(fails_with(import_bytes("a.tmx", groups + "</map>"), "levels of nesting"));
    EXPECT_TRUE(fails_with(import_bytes("a.json", std::string(100'000, '[')), "levels of nesting"));
}

TEST(Import, IsNotStoppedByErrorsElsewhereInThePack) {
    EXPECT_FALSE(import_bytes("a.map", grid, "no_such_key: 1").blocks.empty());
}

TEST(MovingAi, OpensOnlyGroundAndSwamp) {
    const Imported level = import_bytes("a.map", grid);
    ASSERT_TRUE(succeeds(level));
    for (int cell = 0; cell < 8; ++cell)
        EXPECT_EQ(level.is_blocked(Point2(cell % 4, cell / 4) + 0.5), cell >= 3 && cell < 7) << cell;
    EXPECT_TRUE(remarks_on(level, "4 by 2 cells to be 1 m wide"));
}

TEST(MovingAi, IsScaledAndMovedByThePack) {
    const Imported level = import_bytes("a.map", grid, "{cell_size: 2, offset: [100000, 5, 0]}");
    EXPECT_EQ(bounds_of(level).high, Point(100'008, 5, 4));
    EXPECT_TRUE(level.is_blocked({100'007, 1}));
    EXPECT_EQ(level.storeys_m, std::vector{5.0});
}

TEST(MovingAi, ReadsTheSameAsWindowsSavesIt) {
    std::string utf16 = "\xFF\xFE";
    for (const char letter : grid)
        utf16 += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, '\0'};
    EXPECT_EQ(hash_of<Level>(import_bytes("a.map", utf16)), hash_of<Level>(import_bytes("a.map", grid)));
}

TEST(MovingAi, ReportsEveryBadRowInOnePass) {
    const Imported level = import_bytes("a.map", "type octile\nheight 3\nwidth 2\nmap\n.x\n...\n");
    EXPECT_TRUE(fails_with(level, "a.map:5: column 2 holds the unknown letter 'x'"));
    EXPECT_TRUE(fails_with(level, "a.map:6: this row has 3 cells"));
    EXPECT_TRUE(fails_with(level, "the grid has 2 rows, but the height is 3"));
}

TEST(MovingAi, RefusesAHugeSizeBeforeReadingRows) {
    EXPECT_TRUE(fails_with(import_bytes("a.map", "height 900000\nwidth 900000\nmap\n"),
                           "a.map:3: this goes over the limit"));
    EXPECT_TRUE(fails_with(import_bytes("a.map", "height -4\n"), "a.map:1: the height is '-4'"));
}

} // namespace
} // namespace kith::test
