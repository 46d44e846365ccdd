#include "core/hash.hpp"
#include "space/nav/maps.hpp"
#include "support/files.hpp"
#include "support/threads.hpp"

#include <numeric>

namespace kith::test {
namespace {

namespace fs = std::filesystem;

double area_of(const NavMesh& mesh) {
    return std::accumulate(mesh.island_areas_m2().begin(), mesh.island_areas_m2().end(), 0.0);
}

std::uint64_t fingerprint(const NavMesh& mesh) {
    std::uint64_t hash = hash_of(random_points(mesh, 50));
    for (const PolygonId polygon : mesh.polygons())
        hash = hash_of(mesh.outline_of(polygon), hash_of(polygon, hash));
    return hash;
}

std::string refusal_of(const Level& level, const AgentProfile& profile = {}) {
    Diagnostics diagnostics;
    EXPECT_EQ(NavMesh::bake(level, profile, {{}, {"pack.yaml", 7}}, {}, diagnostics), nullptr);
    return diagnostics.error_lines();
}

bool can_walk(const Level& level, Point from, Point to, const AgentProfile& profile = {}) {
    return map_of(level, profile).find(from, to).status == RouteStatus::complete;
}

/// Each test runs on level ground, and on a slight slope, which has to be baked through voxels.
class EitherBake : public testing::TestWithParam<double> {
protected:
    static Level ground(double width_m, double depth_m) {
        Level level;
        add_ramp(level, {0, 0}, {width_m, depth_m}, 0, GetParam());
        return level;
    }
};

INSTANTIATE_TEST_SUITE_P(Bake, EitherBake, testing::Values(0, 0.3),
                         [](const auto& rise) { return rise.param == 0 ? "Flat" : "Voxels"; });

TEST_P(EitherBake, KeepsABodysRadiusFromTheBrink) {
    const auto mesh = mesh_of(ground(50, 10));
    EXPECT_EQ(mesh->island_areas_m2().size(), 1U);
    EXPECT_NEAR(area_of(*mesh), 49.4 * 9.4, 10);
}

TEST_P(EitherBake, WalksInACourtyardButNeitherInNorOnItsBlock) {
    Level level = ground(30, 30);
    level.blocks.push_back({rectangle({5, 5}, {25, 25}), {rectangle({13, 13}, {17, 17})}});
    const auto mesh = mesh_of(level);
    EXPECT_EQ(mesh->island_areas_m2().size(), 2U);
    EXPECT_TRUE(mesh->nearest({15, 0, 15}, 0.3));
    EXPECT_FALSE(mesh->nearest({9, 0, 9}, 3));
    EXPECT_FALSE(mesh->nearest({9, 3, 9}, 3));
}

TEST_P(EitherBake, PassesAMetreDoorWhereverItIsButNotAHalfMetreGap) {
    for (int shift = 0; shift < 6; ++shift) {
        for (const double width_m : {1.0, 0.5}) {
            const double jamb_m = 37.4 + 0.19 * shift; // Across the border between two tiles.
            Level level = ground(42, 4);
            add_wall(level, {-1, 1.9}, {jamb_m, 2.1});
            add_wall(level, {jamb_m + width_m, 1.9}, {43, 2.1});
            EXPECT_EQ(can_walk(level, {1, 0, 0.5}, {1, 0, 3.5}), width_m == 1.0) << shift;
        }
    }
}

TEST_P(EitherBake, IsStoppedByAWallAsThinAsPaper) {
    Level level = ground(10, 10);
    level.blocks.push_back({{{-1, 3}, {11, 7}, {11, 7.001}}});
    EXPECT_FALSE(can_walk(level, {5, 0, 1}, {5, 0, 9}));
}

TEST_P(EitherBake, GoesUnderABlockOnlyWithHeadroom) {
    Level level = ground(10, 10);
    level.blocks.push_back({rectangle({-1, 4}, {11, 6}), {}, 1.5, 1});
    EXPECT_FALSE(can_walk(level, {5, 0, 1}, {5, 0, 9}));
    EXPECT_TRUE(can_walk(level, {5, 0, 1}, {5, 0, 9}, {.height_m = 1}));
}

TEST_P(EitherBake, StaysOutOfAnyJumbleOfBlocks) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random(seed, 0, "jumble");
        const auto within = [&](float low, float high) {
            return Point2{random.between(low, high), random.between(low, high)};
        };
        Level level = ground(45, 45);
        for (int block = 0; block < 150; ++block) {
            const Point2 at = within(0, 45);
            level.blocks.push_back({{at, at + within(-3, 3), at + within(-3, 3), at + within(-3, 3)}});
        }
        const RouteMap map = map_of(level);
        const std::vector<NavPoint> points = random_points(map.mesh(), 60);
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Route route = map.find(points[i - 1], points[i].position);
            ASSERT_TRUE(route.status == RouteStatus::complete && is_walkable(map.mesh(), route))
                << seed << ' ' << i;
            for (const Block& block : level.blocks)
                ASSERT_FALSE(contains(block.outline, from_above(points[i].position)));
        }
    }
}

TEST(Bake, KeepsAFloorThatRestsOnWalls) {
    Level level = field(10, 10);
    add_wall(level, {4, -1}, {6, 11});
    add_floor(level, {0, 0}, {10, 10}, 3);
    EXPECT_FALSE(can_walk(level, {1, 0, 5}, {9, 0, 5}));
    EXPECT_TRUE(can_walk(level, {1, 3, 5}, {9, 3, 5}));
}

TEST(Bake, BridgesACrackButNotAGap) {
    for (const double gap_m : {0.03, 0.4}) {
        Level level = field(4.86, 5);
        add_floor(level, {4.86 + gap_m, 0}, {10, 5});
        EXPECT_EQ(can_walk(level, {1, 0, 2}, {9, 0, 2}), gap_m < 0.1);
    }
}

TEST(Bake, ClimbsTheStepsAndSlopesThatTheProfileAllows) {
    Level ledge = field(5, 5);
    add_floor(ledge, {5, 0}, {10, 5}, 0.6);
    EXPECT_FALSE(can_walk(ledge, {1, 0, 2}, {9, 0.6, 2}));
    EXPECT_TRUE(can_walk(ledge, {1, 0, 2}, {9, 0.6, 2}, {.step_m = 0.6F}));

    Level hill = field(36, 5); // The ramp crosses the border between two tiles.
    add_ramp(hill, {36, 0}, {41, 5}, 0, 7);
    add_floor(hill, {41, 0}, {46, 5}, 7);
    EXPECT_FALSE(can_walk(hill, {1, 0, 2}, {44, 7, 2}));
    EXPECT_TRUE(can_walk(hill, {1, 0, 2}, {44, 7, 2}, {.slope_degrees = 60}));
}

TEST(Bake, SuitsBodiesOfAnySize) {
    for (const float scale : {0.2F, 20.0F}) {
        Level level = field(20 * scale, 20 * scale);
        add_ramp(level, Point2(20, 0) * double{scale}, Point2(30, 20) * double{scale}, 0, 3 * scale);
        EXPECT_TRUE(can_walk(level, Point(2, 0, 2) * double{scale}, Point(29, 2.7, 9) * double{scale},
                             {0.3F * scale, 1.4F * scale, 45, 0.2F * scale}));
    }
}

TEST(Bake, MakesASoundMeshOfAnySoupOfTriangles) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random(seed, 0, "soup");
        Level level = field(45, 20);
        for (std::uint32_t first = 4; first < 400; first += 3) {
            const Point at{random.between(0, 45), random.between(0, 6), random.between(0, 20)};
            for (int corner = 0; corner < 3; ++corner)
                level.vertices.push_back(
                    at + Point{random.between(-6, 6), random.between(-1, 1), random.between(-6, 6)});
            level.triangles.push_back({first, first + 1, first + random.below(3) / 2 + 1});
            level.triangles.push_back({first, first + 2, first + 1});
        }
        const RouteMap map = map_of(level);
        const std::vector<NavPoint> points = random_points(map.mesh(), 100);
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Route route = map.find(points[i - 1], points[i].position);
            ASSERT_TRUE(route.status == RouteStatus::complete && is_walkable(map.mesh(), route))
                << seed << ' ' << i;
        }
    }
}

TEST(Bake, IsTheSameOnAnyNumberOfThreads) {
    Level level = village(6);
    add_ramp(level, {120, 0}, {130, 60}, 0, 2);
    EXPECT_EQ(fingerprint(*mesh_of(level, {}, {}, threads(3))), fingerprint(*mesh_of(level)));
}

TEST(Bake, MakesTheSameShapesFarFromTheOrigin) {
    const Point offset(100000, 500, -100000);
    Level level = tower(2);
    const auto here = mesh_of(level);
    translate(level, offset);
    const auto there = mesh_of(level);
    ASSERT_EQ(here->polygons(), there->polygons());
    for (const PolygonId polygon : here->polygons())
        EXPECT_LT(glm::distance(here->outline_of(polygon)[0] + offset, there->outline_of(polygon)[0]), 1e-6);
}

TEST(Bake, RefusesALevelWithNowhereToWalk) {
    Level upside_down = field(10, 10);
    for (auto& triangle : upside_down.triangles)
        std::swap(triangle[0], triangle[1]);
    for (const Level& level : {Level{}, field(0.5, 0.5), upside_down})
        EXPECT_TRUE(refusal_of(level).starts_with("pack.yaml:7: the level has nowhere to walk"));
}

TEST(Bake, RefusesWhatIsOverItsLimitsOrMalformed) {
    const auto says = [](const std::string& refusal, const char* words) {
        return refusal.find(words) != std::string::npos;
    };
    EXPECT_PRED2(says, refusal_of(field(20000, 20000)), "over the limit of 96.6 square km");
    EXPECT_PRED2(says, refusal_of(field(1e300, 10)), "not a number");
    EXPECT_PRED2(says, refusal_of(field(10, 10), {.radius_m = 0}), "the agent's radius is 0; give from 0.05");

    Level level = field(2, 2);
    for (int floor = 1; floor < 70; ++floor)
        add_floor(level, {0, 0}, {2, 2}, 3 * floor);
    EXPECT_PRED2(says, refusal_of(level), "62 floors");
    add_floor(level, {0, 0}, {2, 2}, 50000);
    EXPECT_PRED2(says, refusal_of(level), "50000 m high");
    level.triangles.push_back({0, 1, 9999});
    add_wall(level, {0, 0}, {std::numeric_limits<double>::quiet_NaN(), 1});
    EXPECT_PRED2(says, refusal_of(level), "a corner that does not exist");
    EXPECT_PRED2(says, refusal_of(level), "not a number");
}

TEST(BakeCache, GivesBackTheSameMesh) {
    const Scratch scratch;
    const BakeOptions options{scratch.folder() / "new" / "folder"};
    const auto fresh = mesh_of(tower(2), {}, options);
    const auto cached = mesh_of(tower(2), {}, options);
    EXPECT_FALSE(fresh->was_cached());
    EXPECT_TRUE(cached->was_cached());
    EXPECT_EQ(fingerprint(*cached), fingerprint(*fresh));
}

TEST(BakeCache, MissesOnlyWhenTheGeometryOrTheProfileChanges) {
    const Scratch scratch;
    const BakeOptions options{scratch.folder()};
    Level level = village(1);
    mesh_of(level, {}, options);
    level.spawns.push_back({"Ada"});
    EXPECT_TRUE(mesh_of(level, {}, options)->was_cached());
    EXPECT_FALSE(mesh_of(level, {.step_m = 0.2F}, options)->was_cached());
    level.blocks[0].outline[0].x += 0.001;
    EXPECT_FALSE(mesh_of(level, {}, options)->was_cached());
}

TEST(BakeCache, BakesAgainOverADamagedFile) {
    const Scratch scratch;
    const BakeOptions options{scratch.folder()};
    const std::uint64_t expected = fingerprint(*mesh_of(village(2), {}, options));
    const fs::path file = *fs::directory_iterator(scratch.folder());
    const std::uintmax_t size = fs::file_size(file);
    for (const std::uintmax_t kept : {std::uintmax_t{0}, size / 2, size - 1, size, size + 1}) {
        fs::resize_file(file, kept);
        if (kept == size)
            std::fstream(file, std::ios::binary | std::ios::in | std::ios::out).seekp(100) << "damage";
        const auto mesh = mesh_of(village(2), {}, options);
        EXPECT_FALSE(mesh->was_cached());
        EXPECT_EQ(fingerprint(*mesh), expected);
        EXPECT_TRUE(mesh_of(village(2), {}, options)->was_cached());
    }
}

TEST(BakeCache, DoesWithoutAFolderThatCannotBeWritten) {
    const Scratch scratch;
    EXPECT_FALSE(mesh_of(village(1), {}, {scratch.write("file", "") / "cache"})->was_cached());
}

TEST(BakeCache, KeepsItsFolderSmallAndLeavesOtherFilesAlone) {
    const Scratch scratch;
    const fs::path notes = scratch.write("notes.txt", "mine");
    for (int size = 2; size < 72; ++size)
        mesh_of(field(size, 2), {}, {scratch.folder()});
    EXPECT_LE(std::distance(fs::directory_iterator(scratch.folder()), {}), 66);
    EXPECT_TRUE(fs::exists(notes));
    EXPECT_TRUE(mesh_of(field(71, 2), {}, {scratch.folder()})->was_cached());
}

} // namespace
} // namespace kith::test
