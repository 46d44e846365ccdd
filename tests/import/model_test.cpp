#include "import/imported.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kith::test {
namespace {

/// A square that faces up.
std::string slab(std::string_view name, double low, double high, double height) {
    return fmt::format("o {0}\nv {1} {3} {1}\nv {1} {3} {2}\nv {2} {3} {2}\nv {2} {3} {1}\nf -4 -3 -2 -1\n",
                       name, low, high, height);
}

const std::string square_data =
    raw_bytes<float>({0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0}) + raw_bytes<std::uint16_t>({0, 1, 2, 0, 2, 3});

/// Mesh 0 is a unit square that faces up.
std::string gltf(std::string_view nodes, std::string_view uri = "") {
    return fmt::format(R"({{"asset": {{"version": "2.0"}},
        "nodes": [{}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1, "material": 7}}]}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}},
                      {{"bufferView": 0, "byteOffset": 48, "componentType": 5123, "count": 6, "type": "SCALAR"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 60}}],
        "buffers": [{{"uri": "{}"}}]}})",
                       nodes, uri.empty() ? "data:;base64," + to_base64(square_data) : std::string(uri));
}

double upward_area_m2(const Level& level) {
    double area = 0;
    for (const auto& [a, b, c] : level.triangles)
        area +=
            glm::cross(level.vertices[b] - level.vertices[a], level.vertices[c] - level.vertices[a]).y / 2;
    return area;
}

TEST(Obj, SplitsAConcaveFaceWithoutFillingItsNotch) {
    const Imported level =
        import_bytes("a.obj", "mtllib gone.mtl\nv 4 0 1\nv 4 0 0\nv 0 0 0\nv 0 0 3\nv 1 0 3\nv 1 0 1\n"
                              "usemtl a\nf 1/1/1 2//1 3 \\\n 4 5 6 # an L\n");
    ASSERT_EQ(level.triangles.size(), 4U);
    for (const auto& [a, b, c] : level.triangles)
        EXPECT_GT(glm::cross(level.vertices[b] - level.vertices[a], level.vertices[c] - level.vertices[a]).y,
                  0);
}

TEST(Obj, FindsStoreysButNotTablesOrLandings) {
    const Imported level = import_bytes("a.obj", slab("upper", 0, 18, 3.2) + slab("ground", 0, 20, 0) +
                                                     slab("table", 1, 6, 0.8) + slab("shelf", 1, 2, 6));
    EXPECT_EQ(level.storeys_m, (std::vector{0.0, 3.2}));
}

TEST(Obj, KeepsCentimetresAHundredKilometresOut) {
    EXPECT_TRUE(is_near(bounds_of(import_bytes("a.obj", slab("a", 100'000.013, 100'009, 0))).low,
                        {100'000.013, 0, 100'000.013}, 1e-4));
}

TEST(Obj, StandsUpAModelThatIsDrawnWithZUp) {
    const std::string flat = "v 0 0 0\nv 400 0 0\nv 400 200 0\nv 0 200 0\nf 1 2 3 4\n";
    const Imported level = import_bytes("a.obj", flat, "scale: 0.01");
    EXPECT_NEAR(upward_area_m2(level), 8, 1e-6);
    EXPECT_TRUE(remarks_on(level, "took z as up"));
    EXPECT_TRUE(remarks_on(import_bytes("a.obj", flat, "up: y"), "nothing to walk on"));
}

TEST(Obj, ReadsMarkersFromNamesAndTellsRoomsApartByHeight) {
    const Imported level =
        import_bytes("a.obj", slab("ground", 0, 20, 0) + slab("upper", 0, 10, 3) +
                                  slab("place:cafe:Blue_Door.001", 0, 10, 0) + slab("room:Loft", 0, 5, 3) +
                                  slab("object:bed", 1, 2, 3.5) + slab("object:table", 1, 2, 0.7) +
                                  slab("object:ufo", 8, 9, 1) + slab("spawn:Ann_Lee", 15, 16, 0));
    EXPECT_EQ(level.triangles.size(), 10U);
    EXPECT_EQ(level.place("Blue Door").kind, "cafe");
    EXPECT_TRUE(is_near(level.place("Loft").door.value(), {2.5, 3, 2.5}, 0.5));
    ASSERT_EQ(level.objects.size(), 2U);
    EXPECT_EQ(level.places.at(level.objects[0].place.value()).name, "Loft");
    EXPECT_EQ(level.places.at(level.objects[1].place.value()).name, "Blue Door");
    EXPECT_EQ(level.spawns.at(0).name, "Ann Lee");
    EXPECT_TRUE(remarks_on(level, "'ufo'"));
}

TEST(Obj, GivesEachFaultItsLine) {
    const Imported level =
        import_bytes("a.obj", "v 0 0 0\nv 1 nan 0\nv 1,5 0 0\nv 1 2\nv 1e30 0 0\nf 1 2\nf 0 1 2\nf 1 2 9\n");
    for (const char* message :
         {"a.obj:2: 'nan'", "a.obj:3: '1,5'", "a.obj:4: this vertex has fewer", "a.obj:5: '1e30'",
          "a.obj:6: this face has fewer", "a.obj:7: '0' is not a vertex", "a.obj:8: this face uses vertex 9"})
        EXPECT_TRUE(fails_with(level, message));
}

TEST(Gltf, AppliesNestedTransformsAndKeepsMirroredFloorsFacingUp) {
    const Imported level = import_bytes(
        "a.gltf",
        gltf(R"({"translation": [10, 2, 0], "rotation": [0, 0.7071068, 0, 0.7071068], "children": [1]},
                                                          {"mesh": 0, "scale": [-2, 1, 3]})"));
    ASSERT_TRUE(succeeds(level));
    EXPECT_TRUE(is_near(bounds_of(level).low, {10, 2, 0}));
    EXPECT_TRUE(is_near(bounds_of(level).high, {13, 2, 2}));
    EXPECT_NEAR(upward_area_m2(level), 6, 1e-4);
}

TEST(Gltf, FindsItsBufferBesideItOrWithinAGlb) {
    const Scratch scratch;
    scratch.write("my data.bin", square_data);
    EXPECT_EQ(import_file(scratch.write("a.gltf", gltf(R"({"mesh": 0})", "my%20data.bin"))).triangles.size(),
              2U);
    EXPECT_TRUE(fails_with(import_file(scratch.write("b.gltf", gltf(R"({"mesh": 0})", "gone.bin"))),
                           "b.gltf:7: cannot read"));

    const std::string json = replaced(gltf(R"({"mesh": 0})", "x"), R"("uri": "x")", "");
    const std::string glb = "glTF" +
                            raw_bytes<std::uint32_t>({2, 0, static_cast<std::uint32_t>(json.size())}) +
                            "JSON" + json + raw_bytes<std::uint32_t>({60, 0x4e4942}) + square_data;
    EXPECT_EQ(import_bytes("a.glb", glb).triangles.size(), 2U);
    EXPECT_TRUE(
        fails_with(import_bytes("a.glb", glb.substr(0, glb.size() - 1)), "ends before its chunks do"));
}

TEST(Gltf, MakesPlacesOfNodesThatThePackNames) {
    const std::string town = gltf(R"({"mesh": 0, "scale": [40, 1, 40]}, {"name": "Sky", "mesh": 0},
        {"name": "House01", "translation": [5, 0, 5], "scale": [4, 1, 4], "children": [3]}, {"name": "House01Mesh", "mesh": 0},
        {"name": "House02", "translation": [20, 0, 5], "mesh": 0, "children": [5]}, {"name": "door", "translation": [0, 0, 2]})");
    const Imported level =
        import_bytes("a.gltf", town, "nodes: {House*: {role: place, sealed: true}, Sky: {role: ignore}}");
    ASSERT_EQ(level.places.size(), 2U);
    EXPECT_EQ(level.triangles.size(), 6U);
    EXPECT_EQ(level.place("House01").kind, "house");
    EXPECT_NEAR(glm::distance(level.place("House01").door.value(), Point(7, 0, 7)), 3, 1e-3);
    EXPECT_EQ(level.place("House02").door, Point(20, 0, 7));
    EXPECT_TRUE(
        fails_with(import_bytes("a.gltf", town, "nodes: {Skye: {role: ignore}}"), "did you mean 'Sky'?"));
}

TEST(Gltf, PointsAtWhatWouldLeadAReaderAstray) {
    const std::string good = gltf(R"({"mesh": 0})");
    const std::string with_nan = raw_bytes<float>({NAN}) + square_data.substr(4);
    const std::vector<std::pair<std::string, std::string>> cases{
        {gltf(R"({"children": [1]}, {"mesh": 0, "children": [1]})"), "a.gltf:2: node 1 has two parents"},
        {gltf(R"({"mesh": 3})"), "a.gltf:2: 'mesh' is 3"},
        {gltf(R"({"mesh": 0, "matrix": [1]})"), "a.gltf:2: this matrix is not usable"},
        {gltf(R"({"mesh": 0, "scale": [1e9, 1, 1]})"), "km from the origin"},
        {gltf(R"({"name": "camera"})"), "holds no triangles"},
        {gltf(R"({"mesh": 0})", "data:;base64," + to_base64(with_nan)), "a.gltf:4: vertex 0"},
        {replaced(good, R"("count": 4)", R"("count": 20000000)"),
         "a.gltf:4: this accessor's 20000000 values run past"},
        {replaced(good, R"("count": 4)", R"("count": 3)"), "a.gltf:5: a triangle uses vertex 3"},
        {replaced(good, R"("byteLength": 60)", R"("byteLength": 600)"),
         "a.gltf:6: this view ends at byte 600"},
        {replaced(good, "{", R"({"extensionsRequired": ["KHR_draco_mesh_compression"],)"), "without Draco"},
    };
    for (const auto& [file, message] : cases)
        EXPECT_TRUE(fails_with(import_bytes("a.gltf", file), message));
}

} // namespace
} // namespace kith::test
