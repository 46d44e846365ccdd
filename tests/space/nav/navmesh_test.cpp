#include "space/nav/maps.hpp"

namespace kith::test {
namespace {

Level two_rooms() {
    Level level = field(20, 10);
    add_wall(level, {7.9, -1}, {8.1, 11});
    return level;
}

TEST(NavMesh, FindsTheNearestPointWithinReachAndOnAGivenIsland) {
    const auto mesh = mesh_of(two_rooms());
    const NavPoint west = mesh->nearest({2, 0.5, 5}, 1).value();
    EXPECT_EQ(west.position, Point(2, 0, 5));
    EXPECT_FALSE(mesh->nearest({2, 0.5, 5}, 0.4));
    const IslandId island = mesh->island_of(west.polygon);
    EXPECT_NEAR(mesh->nearest({15, 0, 5}, 100, island).value().position.x, 7.6, 0.15);
    EXPECT_FALSE(mesh->nearest({15, 0, 5}, 5, island));
    EXPECT_FALSE(mesh->nearest({15, 0, 5}, 100, IslandId(99)));
    EXPECT_FALSE(mesh->island_of({}));
}

TEST(NavMesh, FindsNoCornerNearerThanTheNearestPoint) {
    const auto mesh = mesh_of(village(6));
    std::vector<Point> corners;
    for (const PolygonId polygon : mesh->polygons())
        for (const Point& corner : mesh->outline_of(polygon))
            corners.push_back(corner);
    Random random(1, 0, "nearest");
    for (int i = 0; i < 300; ++i) {
        const Point point{random.between(-100, 220), random.between(-3, 3), random.between(-100, 220)};
        const double found_m = glm::distance(mesh->nearest(point, 1000).value().position, point);
        for (const Point& corner : corners)
            ASSERT_GE(glm::distance(corner, point), found_m - 1e-9);
    }
}

TEST(NavMesh, DrawsPointsEvenlyByArea) {
    const auto mesh = mesh_of(field(50, 10)); // One large polygon and one small.
    int in_first_fifth = 0;
    for (const NavPoint& point : random_points(*mesh, 5000))
        in_first_fifth += point.position.x < 10.18;
    EXPECT_NEAR(in_first_fifth, 1000, 90);
}

TEST(NavMesh, SlidesAlongAWallAndNeverThroughIt) {
    const auto mesh = mesh_of(two_rooms());
    const NavPoint end = mesh->slide(mesh->snap({6, 0, 2}).value(), {5, 5});
    EXPECT_NEAR(end.position.x, 7.6, 0.15);
    EXPECT_NEAR(end.position.z, 7, 0.15);
    EXPECT_EQ(mesh->slide(end, Vec2(std::numeric_limits<float>::quiet_NaN())).position, end.position);
}

TEST(NavMesh, SlidesUpASlopeAtTheHeightOfTheGround) {
    Level level;
    add_ramp(level, {0, 0}, {60, 5}, 0, 20);
    const auto mesh = mesh_of(level);
    NavPoint at = mesh->snap({1, 0.3, 2}).value();
    for (int step = 0; step < 280; ++step) {
        at = mesh->slide(at, {0.2F, 0});
        ASSERT_NEAR(at.position.y, at.position.x / 3, 0.12);
    }
    EXPECT_NEAR(at.position.x, 57, 0.1);
}

TEST(NavMesh, KeepsAWandererOnTheMesh) {
    for (const Level& level : {village(4), tower(3)}) {
        const auto mesh = mesh_of(level);
        Random random(1, 0, "wander");
        for (NavPoint at : random_points(*mesh, 100)) {
            const Vec2 offset{random.between(-0.4F, 0.4F), random.between(-0.4F, 0.4F)};
            for (int step = 0; step < 100; ++step) {
                const NavPoint next = mesh->slide(at, offset);
                ASSERT_TRUE(is_on_mesh(*mesh, next));
                ASSERT_LE(glm::length(from_above(next.position - at.position)),
                          glm::length(offset) * 1.01 + 1e-5);
                at = next;
            }
        }
    }
}

TEST(NavMesh, LetsABodySlideFromCornerToCornerOfARoute) {
    const RouteMap map = map_of(village(6));
    const std::vector<NavPoint> points = random_points(map.mesh(), 100);
    for (std::size_t i = 1; i < points.size(); ++i) {
        NavPoint at = points[i - 1];
        for (const NavPoint& corner : map.find(at, points[i].position).points)
            at = map.mesh().slide(at, from_above(corner.position - at.position));
        ASSERT_LT(glm::distance(at.position, points[i].position), 0.01);
    }
}

TEST(NavMesh, SeesAcrossAFloorButNotThroughAWallOrACeiling) {
    Level level = two_rooms();
    add_floor(level, {0, 0}, {20, 10}, 3);
    const auto mesh = mesh_of(level);
    const auto is_clear = [&](Point from, Point to) {
        return mesh->is_clear(mesh->snap(from).value(), mesh->snap(to).value());
    };
    EXPECT_TRUE(is_clear({1, 3, 1}, {19, 3, 9}));
    EXPECT_FALSE(is_clear({1, 0, 1}, {19, 0, 9}));
    EXPECT_FALSE(is_clear({1, 0, 1}, {2, 3, 2}));
    EXPECT_FALSE(is_clear({1, 0, 1}, {1, 3, 1}));
}

TEST(NavMesh, ListsTheNearestWallsOfThisRoomFirst) {
    const auto mesh = mesh_of(two_rooms());
    const NavPoint at = mesh->snap({7, 0, 1.5}).value();
    std::array<Wall, 8> walls{};
    EXPECT_EQ(mesh->walls_near(at, 0.3F, walls), 0U);
    EXPECT_EQ(mesh->walls_near(at, 3, {}), 0U);
    ASSERT_EQ(mesh->walls_near(at, 3, walls), 2U);
    EXPECT_NEAR(walls[1].from.y, -1.2, 0.15);
    ASSERT_EQ(mesh->walls_near(at, 3, std::span(walls).first(1)), 1U);
    EXPECT_NEAR(walls[0].from.x, 0.6, 0.15);
    EXPECT_GT(walls[0].from.x * walls[0].to.y - walls[0].from.y * walls[0].to.x, 0);
}

} // namespace
} // namespace kith::test
