#include "core/hash.hpp"
#include "space/nav/maps.hpp"
#include "support/threads.hpp"

#include <cstring>
#include <map>

namespace kith::test {
namespace {

const RouteMap& village_map() {
    static const RouteMap map = map_of(village(12));
    return map;
}

Level divided_field() {
    Level level = field(60, 20);
    add_wall(level, {30, -1}, {31, 21});
    return level;
}

/// Steps until the router is idle, and gives each asker's route with the tick at which it came.
std::map<std::uint32_t, std::pair<int, Route>> drain(Router& router) {
    std::map<std::uint32_t, std::pair<int, Route>> routes;
    for (int tick = 0; !router.is_idle(); ++tick)
        for (const FinishedRoute& finished : router.step({}))
            EXPECT_TRUE(routes.insert({finished.asker, {tick, finished.route}}).second);
    return routes;
}

void ask_for_many(Router& router, std::uint32_t count) {
    const std::vector<NavPoint> points = random_points(village_map().mesh(), count + 1);
    for (std::uint32_t asker = 0; asker < count; ++asker)
        router.request(asker, points[asker], points[asker + 1].position);
}

TEST(Routes, GoStraightOverOpenGround) {
    const Route route = map_of(field(120, 90)).find(Point(1, 0, 2), {117, 0, 89});
    EXPECT_EQ(route.status, RouteStatus::complete);
    EXPECT_EQ(route.points.size(), 2U);
    EXPECT_NEAR(route.length_m, 145, 1e-6);
}

TEST(Routes, BendTightlyAroundAWall) {
    Level level = field(30, 30);
    add_wall(level, {14.5, 0}, {15.5, 20});
    const RouteMap map = map_of(level);
    const Route route = map.find(Point(5, 0, 5), {25, 0, 5});
    EXPECT_NEAR(route.length_m, 37.3, 0.4);
    EXPECT_TRUE(is_walkable(map.mesh(), route));
}

TEST(Routes, AreWalkableAndAsLongBothWays) {
    const RouteMap& map = village_map();
    const std::vector<NavPoint> points = random_points(map.mesh(), 500);
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Route there = map.find(points[i - 1], points[i].position);
        ASSERT_EQ(there.status, RouteStatus::complete);
        EXPECT_TRUE(is_walkable(map.mesh(), there)) << i;
        EXPECT_NEAR(map.find(points[i], points[i - 1].position).length_m, there.length_m,
                    0.12 * there.length_m + 1);
    }
}

TEST(Routes, StartAndEndOnTheCornersOfPolygons) {
    const RouteMap& map = village_map();
    const std::vector<PolygonId> polygons = map.mesh().polygons();
    Random random(1, 0, "corners");
    const auto corner_of = [&](PolygonId polygon) {
        const std::vector<Point> outline = map.mesh().outline_of(polygon);
        return NavPoint{outline[random.below(outline.size())], polygon};
    };
    for (std::size_t i = 0; i < polygons.size(); ++i) {
        const PolygonId other = polygons[(i + random.below(i % 2 == 0 ? 10 : 1000)) % polygons.size()];
        const Route route = map.find(corner_of(polygons[i]), corner_of(other).position);
        ASSERT_EQ(route.status, RouteStatus::complete);
        EXPECT_TRUE(is_walkable(map.mesh(), route)) << i;
    }
}

TEST(Routes, GoALongWayRoundBetweenEndsThatAreClose) {
    Level level = village(12);
    add_wall(level, {119.9, -1}, {120.1, 225});
    const RouteMap map = map_of(level);
    const Route route = map.find(Point(119, 0, 1), {121, 0, 1});
    EXPECT_EQ(route.status, RouteStatus::complete);
    EXPECT_NEAR(route.length_m, 455, 15);
}

TEST(Routes, ClimbStairsToTheRightStorey) {
    const RouteMap map = map_of(tower(4));
    const Route route = map.find(Point(15, 0, 5), {15, 9, 5});
    ASSERT_EQ(route.status, RouteStatus::complete);
    EXPECT_TRUE(is_walkable(map.mesh(), route));
    EXPECT_NEAR(route.points.back().position.y, 9, 0.05);
    EXPECT_GT(route.length_m, 50);
    EXPECT_LT(route.length_m, 65);
}

TEST(Routes, SnapAPointAtHeadHeightToTheFloorUnderIt) {
    const Route route = map_of(tower(2)).find(Point(15, 1.7, 5), {10, 1.7, 5});
    EXPECT_NEAR(route.points.front().position.y, 0, 0.05);
    EXPECT_NEAR(route.length_m, 5, 0.01);
}

TEST(Routes, ArePartialWhenTheGoalIsCutOff) {
    const RouteMap map = map_of(divided_field());
    const Route walled_off = map.find(Point(5, 0, 5), {31.5, 0, 15});
    EXPECT_EQ(walled_off.status, RouteStatus::partial);
    EXPECT_LT(glm::distance(walled_off.points.back().position, Point(29.7, 0, 15)), 0.15);
    const Route off_the_mesh = map.find(Point(5, 0, 5), {10, 0, 5000});
    EXPECT_EQ(off_the_mesh.status, RouteStatus::partial);
    EXPECT_LT(glm::distance(off_the_mesh.points.back().position, Point(10, 0, 19.7)), 0.2);
}

TEST(Routes, ReachAGoalWithinAWallFromEitherSide) {
    const RouteMap map = map_of(divided_field());
    EXPECT_EQ(map.find(Point(5, 0, 5), {30.5, 0, 15}).status, RouteStatus::complete);
    EXPECT_EQ(map.find(Point(55, 0, 5), {30.5, 0, 15}).status, RouteStatus::complete);
}

TEST(Routes, AreUnreachableWithNoGroundToGainOrNoPlaceToStart) {
    const RouteMap map = map_of(divided_field());
    const Point nowhere(std::numeric_limits<double>::quiet_NaN());
    for (const Route& route : {map.find(Point(29.6, 0, 5), {50, 0, 5}), map.find(Point(-9, 0, 5), {5, 0, 5}),
                               map.find(NavPoint{}, {5, 0, 5}), map.find(nowhere, {5, 0, 5}),
                               map.find(Point(5, 0, 5), nowhere), map.find(Point(5, 0, 5), Point(1e300))}) {
        EXPECT_EQ(route.status, RouteStatus::unreachable);
        EXPECT_TRUE(route.points.empty());
    }
}

TEST(Router, GivesTheSameRoutesHoweverTheWorkIsSliced) {
    const std::vector<NavPoint> points = random_points(village_map().mesh(), 41);
    for (const int work : {1, 37, 100000}) {
        Router router(village_map(), {.work_per_tick = work});
        ask_for_many(router, 40);
        const auto routes = drain(router);
        ASSERT_EQ(routes.size(), 40U);
        for (const auto& [asker, answer] : routes)
            EXPECT_EQ(hash_of(answer.second),
                      hash_of(village_map().find(points[asker], points[asker + 1].position)));
    }
}

TEST(Router, TakesTwiceTheTicksOnHalfTheBudget) {
    const auto ticks_with = [](int work) {
        Router router(village_map(), {.work_per_tick = work});
        ask_for_many(router, 100);
        int ticks = 0;
        for (; !router.is_idle(); ++ticks)
            router.step({});
        return ticks;
    };
    EXPECT_NEAR(ticks_with(200), 2 * ticks_with(400), 6);
}

TEST(Router, IsNotChangedByEarlierSearchesOrByThreads) {
    const RouteMap threaded = map_of(village(12), {}, threads(3));
    Router fresh(threaded, {.work_per_tick = 300});
    Router used(village_map(), {.work_per_tick = 300});
    ask_for_many(used, 50);
    drain(used);
    ask_for_many(fresh, 50);
    ask_for_many(used, 50);
    while (!fresh.is_idle()) {
        ASSERT_EQ(fresh.step(threads(3)).size(), used.step({}).size());
        ASSERT_EQ(hash_value(fresh.state()), hash_value(used.state()));
    }
}

/// The bytes that a load would overwrite.
void* field_of(Value record, std::size_t field) {
    return const_cast<void*>(record.field(record.type->fields[field]).data);
}

void copy_value(Value from, Value into) {
    void* const data = const_cast<void*>(into.data);
    if (from.type->is_dense) {
        std::memcpy(data, from.data, from.type->size);
        return;
    }
    for (const Field& field : from.type->fields)
        copy_value(from.field(field), into.field(field));
    if (from.type->resize != nullptr)
        from.type->resize(data, from.count());
    for (std::size_t i = 0; from.type->count != nullptr && i < from.count(); ++i)
        copy_value(from.at(i), into.at(i));
}

TEST(Router, GoesOnFromARestoredStateAsIfItHadNeverStopped) {
    Router original(village_map(), {.work_per_tick = 90, .most_waiting = 30});
    ask_for_many(original, 32);
    while (!original.is_idle()) {
        Router restored(village_map(), {.work_per_tick = 90, .most_waiting = 30});
        copy_value(original.state(), restored.state());
        ASSERT_EQ(restored.restore(), std::nullopt);
        ASSERT_EQ(restored.askers(), original.askers());
        const std::span<FinishedRoute> expected = original.step({});
        const std::span<FinishedRoute> finished = restored.step({});
        ASSERT_EQ(finished.size(), expected.size());
        for (std::size_t i = 0; i < finished.size(); ++i)
            EXPECT_EQ(hash_of(finished[i].route), hash_of(expected[i].route));
        ASSERT_EQ(hash_value(restored.state()), hash_value(original.state()));
    }
}

TEST(Router, RefusesARestoredStateThatDoesNotAddUp) {
    Router router(village_map(), {});
    ask_for_many(router, 5);
    static_cast<std::vector<std::uint32_t>*>(field_of(router.state(), 1))->push_back(3);
    EXPECT_EQ(router.restore(), "someone awaits two routes at once");
    EXPECT_TRUE(router.is_idle());

    const Value lanes = router.state().field(router.state().type->fields[0]);
    *static_cast<std::uint32_t*>(field_of(lanes.at(0), 2)) = 7;
    EXPECT_EQ(router.restore(), "a queue of routes does not add up");
}

TEST(Router, ServesAShortTripAheadOfManyLongOnes) {
    Router router(village_map(), {.work_per_tick = 400});
    const NavPoint start = *village_map().mesh().snap({1, 0, 1});
    for (std::uint32_t asker = 0; asker < 100; ++asker)
        router.request(asker, start, {239, 0, 239});
    router.request(100, start, {20, 0, 20});
    auto routes = drain(router);
    EXPECT_LE(routes[100].first, 1);
    EXPECT_GT(routes[99].first, 20);
}

TEST(Router, AnswersOnlyTheLatestRequestAndNoneThatWasCancelled) {
    Router router(village_map(), {.work_per_tick = 10});
    const NavPoint start = *village_map().mesh().snap({1, 0, 1});
    for (std::uint32_t asker = 0; asker < 30; ++asker)
        router.request(asker, start, {239, 0, 239});
    router.step({});
    router.request(0, start, {1, 0, 239});
    for (std::uint32_t asker = 2; asker < 40; ++asker)
        router.cancel(asker);
    auto routes = drain(router);
    ASSERT_EQ(routes.size(), 2U);
    EXPECT_EQ(routes[0].second.points.back().position,
              Point(1, routes[0].second.points.back().position.y, 239));
    EXPECT_EQ(routes[1].second.status, RouteStatus::complete);
}

TEST(Router, IsOutOfBudgetWhenTheQueueIsFull) {
    Router router(village_map(), {.most_waiting = 3});
    ask_for_many(router, 6);
    router.cancel(3);
    const auto routes = drain(router);
    EXPECT_EQ(routes.size(), 5U);
    for (const auto& [asker, answer] : routes)
        EXPECT_EQ(answer.second.status, asker < 3 ? RouteStatus::complete : RouteStatus::out_of_budget);
}

TEST(Router, GivesUpASearchThatTakesTooMuchWork) {
    Router router(village_map(), {.most_work = 100});
    const NavPoint start = *village_map().mesh().snap({1, 0, 1});
    router.request(0, start, {239, 0, 239});
    router.request(1, start, {2, 0, 1});
    auto routes = drain(router);
    EXPECT_EQ(routes[0].second.status, RouteStatus::out_of_budget);
    EXPECT_TRUE(routes[0].second.points.empty());
    EXPECT_EQ(routes[1].second.status, RouteStatus::complete);
}

} // namespace
} // namespace kith::test
