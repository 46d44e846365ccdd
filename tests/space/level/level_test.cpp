#include "core/hash.hpp"
#include "core/random.hpp"
#include "space/level/source.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace kith {
namespace {

const Outline l_shape{{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 3}, {0, 3}};

Level one_of_everything(Point at) {
    const Point2 corner = from_above(at);
    Level level;
    add_floor(level, corner, corner + 8.0, at.y);
    level.blocks.push_back({rectangle(corner, corner + 4.0), {rectangle(corner + 1.0, corner + 2.0)}, at.y});
    level.storeys_m = {at.y, at.y + 3};
    level.places.push_back({.outline = rectangle(corner, corner + 4.0), .floor_m = at.y, .door = at});
    level.objects.push_back({.position = at, .spots = {at + 1.0}});
    level.spawns.push_back({"Ann", at});
    return level;
}

TEST(Outline, HasTheSameAreaInEitherWinding) {
    EXPECT_EQ(area_of(l_shape), 6);
    EXPECT_EQ(area_of({l_shape.rbegin(), l_shape.rend()}), 6);
}

TEST(Outline, KeepsItsAreaAHundredKilometresOut) {
    EXPECT_NEAR(area_of(rectangle(Point2(1e5), Point2(1e5 + 0.01))), 1e-4, 1e-12);
}

TEST(Outline, DoesNotContainItsOwnNotch) {
    EXPECT_TRUE(contains(l_shape, {3.5, 0.5}));
    EXPECT_TRUE(contains(l_shape, {0.5, 1}));
    EXPECT_FALSE(contains(l_shape, {2, 2}));
    EXPECT_FALSE(contains(l_shape, {-1, 1}));
    EXPECT_EQ(centre_of(l_shape), Point2(2, 1.5));
}

TEST(Outline, MayBeEmpty) {
    EXPECT_EQ(area_of({}), 0);
    EXPECT_FALSE(contains({}, {}));
    EXPECT_EQ(centre_of({}), Point2());
    EXPECT_EQ(bounds_of({}).high, Point());
}

TEST(Level, AFloorFacesUp) {
    Level level;
    add_floor(level, {-1, 2}, {3, 5}, 7);
    for (const auto& [a, b, c] : level.triangles)
        EXPECT_EQ(glm::cross(level.vertices[b] - level.vertices[a], level.vertices[c] - level.vertices[a]),
                  Point(0, 12, 0));
    EXPECT_EQ(bounds_of(level).low, Point(-1, 7, 2));
    EXPECT_EQ(bounds_of(level).high, Point(3, 7, 5));
}

TEST(Level, TranslatingMovesEverythingInIt) {
    const Point offset(100'000, 5, -300);
    Level level = one_of_everything({});
    translate(level, offset);
    EXPECT_EQ(hash_of(level), hash_of(one_of_everything(offset)));
}

TEST(Grid, CoversEachSolidCellOnceAndNoOther) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random(seed, 0, "grid");
        const std::size_t columns = 1 + random.below(12);
        std::vector<bool> solid(columns * (1 + random.below(12)));
        std::generate(solid.begin(), solid.end(), [&] { return random.chance(0.6F); });
        Level level;
        add_grid(level, solid, columns, 0.5, {-3, 10});
        for (std::size_t i = 0; i < solid.size(); ++i) {
            const Point2 centre = Point2(-3, 10) + (Point2(i % columns, i / columns) + 0.5) * 0.5;
            const auto covers = [&](const Block& block) { return contains(block.outline, centre); };
            ASSERT_EQ(std::count_if(level.blocks.begin(), level.blocks.end(), covers), solid[i] ? 1 : 0)
                << seed;
        }
    }
}

TEST(Grid, JoinsASolidRectangleIntoOneBlock) {
    Level level;
    add_grid(level, std::vector<bool>(30, true), 6, 2);
    ASSERT_EQ(level.blocks.size(), 1U);
    EXPECT_EQ(area_of(level.blocks[0].outline), 120);
    EXPECT_EQ(bounds_of(level).high, Point(12, 0, 10));
}

TEST(LevelSource, IsWrittenInShortAsItsFile) {
    const Field& first = type_of<LevelSource>().fields.front();
    EXPECT_EQ(first.name, "file");
    EXPECT_TRUE(first.is_shorthand);
}

} // namespace
} // namespace kith
