#include "core/random.hpp"
#include "space/sight/cutting.hpp"
#include "space/sight/occluders.hpp"

#include <gtest/gtest.h>

namespace kith {
namespace {

Point eye(double x, double z) {
    return {x, 1.6, z};
}

Level field() {
    Level level;
    add_floor(level, Point2(-50), Point2(50));
    return level;
}

/// Two triangles in the plane x = 0, from z = -2 to 2.
void add_screen(Level& level, double height_m) {
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    level.vertices.insert(level.vertices.end(), {{0, 0, -2}, {0, 0, 2}, {0, height_m, 2}, {0, height_m, -2}});
    level.triangles.push_back({first, first + 1, first + 2});
    level.triangles.push_back({first, first + 2, first + 3});
}

TEST(Occluders, HideNothingInAnEmptyLevelOrAcrossAField) {
    const Level empty;
    EXPECT_TRUE(Occluders(empty).is_clear(eye(0, 0), eye(9, 9)));
    const Level level = field();
    const Occluders occluders(level);
    EXPECT_TRUE(occluders.is_clear(eye(-40, 3), eye(40, 9)));
    EXPECT_TRUE(occluders.is_clear(eye(0, 0), {5, 0, 5})) << "feet on the floor";
    EXPECT_TRUE(occluders.is_clear(eye(1, 1), eye(1, 1)));
}

TEST(Occluders, AWallHidesAndAHedgeHidesOnlyWhatIsLow) {
    Level level = field();
    level.blocks.push_back({rectangle({0, -5}, {0.2, 0})});
    level.blocks.push_back({rectangle({0, 0}, {0.2, 5}), {}, 0, 1.2});
    const Occluders occluders(level);
    EXPECT_FALSE(occluders.is_clear(eye(-3, -2), eye(3, -2)));
    EXPECT_TRUE(occluders.is_clear(eye(-3, -2), eye(-0.1, -2))) << "it stops short";
    EXPECT_TRUE(occluders.is_clear(eye(-3, -6), eye(3, -6))) << "past its end";
    EXPECT_TRUE(occluders.is_clear({-3, 9, -2}, eye(3, -2))) << "from a tower";
    EXPECT_TRUE(occluders.is_clear(eye(-3, 2), eye(3, 2)));
    EXPECT_FALSE(occluders.is_clear(eye(-3, 2), {1, 0.5, 2}));
}

TEST(Occluders, PeopleInACourtyardSeeEachOtherAndTheSky) {
    Level level = field();
    level.blocks.push_back({rectangle(Point2(-10), Point2(10)), {rectangle(Point2(-4), Point2(4))}, 0, 9});
    const Occluders occluders(level);
    EXPECT_TRUE(occluders.is_clear(eye(-3, -3), eye(3, 3)));
    EXPECT_TRUE(occluders.is_clear(eye(0, 0), {0, 30, 0}));
    EXPECT_FALSE(occluders.is_clear(eye(0, 0), eye(20, 0)));
    EXPECT_FALSE(occluders.is_clear(eye(0, 0), eye(6, 0)));
    EXPECT_FALSE(occluders.is_clear(eye(6, 0), eye(7, 0))) << "within the solid";
    EXPECT_FALSE(occluders.is_clear({7, 30, 0}, {7, 8, 0})) << "through the roof";
}

TEST(Occluders, AFloorPartsStoreysAndATriangleHidesFromBehindToo) {
    Level level = field();
    add_floor(level, {10, 10}, {20, 20}, 3);
    add_screen(level, 3);
    const Occluders occluders(level);
    EXPECT_FALSE(occluders.is_clear(eye(12, 15), {16, 4.6, 15}));
    EXPECT_TRUE(occluders.is_clear({12, 4.6, 15}, {16, 4.6, 15}));
    EXPECT_FALSE(occluders.is_clear(eye(-1, 1), eye(1, 1)));
    EXPECT_FALSE(occluders.is_clear(eye(1, 1), eye(-1, 1)));
}

TEST(Occluders, NothingIsSeenThroughASeam) {
    Level level;
    add_screen(level, 3);
    add_grid(level, {true, false, false, true}, 2, 1, {10, 10});
    const Occluders occluders(level);
    Random random(1, 0, "seams");
    for (int i = 0; i < 500; ++i) {
        const double share = random.between(0.01F, 0.99F);
        const Point on_seam{0, 3 * share, 4 * share - 2};
        const Point along{1, random.between(-1, 1), random.between(-1, 1)};
        ASSERT_FALSE(occluders.is_clear(on_seam - along, on_seam + along * 0.7)) << i;
    }
    EXPECT_FALSE(occluders.is_clear(eye(11.5, 10.5), eye(10.5, 11.5))) << "cells that touch at a corner";
}

Level clutter(Random& random, int pieces) {
    Level level = field();
    for (int i = 0; i < pieces; ++i) {
        const Point2 at{random.between(-50, 50), random.between(-50, 50)};
        const auto nearby = [&] { return at + Point2(random.between(-3, 3), random.between(-3, 3)); };
        if (i % 2 == 0) {
            level.blocks.push_back(
                {{nearby(), nearby(), nearby()}, {}, random.between(0, 2), random.between(0, 3)});
            continue;
        }
        const auto first = static_cast<std::uint32_t>(level.vertices.size());
        for (int corner = 0; corner < 3; ++corner)
            level.vertices.push_back(at_height(nearby(), random.between(0, 4)));
        level.triangles.push_back({first, first + 1, first + 2});
    }
    return level;
}

bool is_clear_of_every_piece(const Level& level, const Point& from, const Point& to) {
    const auto block_cuts = [&](const Block& block) { return sight::cuts(block, from, to); };
    const auto triangle_cuts = [&](const auto& corners) {
        return sight::cuts(
            {level.vertices[corners[0]], level.vertices[corners[1]], level.vertices[corners[2]]}, from, to);
    };
    return std::none_of(level.blocks.begin(), level.blocks.end(), block_cuts) &&
           std::none_of(level.triangles.begin(), level.triangles.end(), triangle_cuts);
}

TEST(Occluders, AgreeWithTryingEveryPieceEvenFarFromTheOrigin) {
    const Point far{100'000, 500, -100'000};
    Random random(2, 0, "clutter");
    int clear = 0;
    for (const int pieces : {1, 6, 7, 14, 15, 63, 300, 511}) {
        Level level = clutter(random, pieces);
        translate(level, far);
        const Occluders occluders(level);
        for (int i = 0; i < 250; ++i) {
            const Point from =
                far + Point(random.between(-50, 50), random.between(0.1F, 4), random.between(-50, 50));
            const Point to =
                from + Point(random.between(-30, 30), random.between(-1, 1), random.between(-30, 30));
            ASSERT_EQ(occluders.is_clear(from, to), is_clear_of_every_piece(level, from, to)) << pieces;
            clear += occluders.is_clear(to, from) ? 1 : 0;
        }
    }
    EXPECT_GT(clear, 500);
    EXPECT_LT(clear, 1800);
}

} // namespace
} // namespace kith
