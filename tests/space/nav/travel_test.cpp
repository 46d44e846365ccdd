#include "space/nav/maps.hpp"
#include "space/nav/travel.hpp"
#include "support/threads.hpp"

namespace kith::test {
namespace {

struct World {
    World(const Level& level, std::size_t site_count)
        : map(map_of(level)), sites(random_points(map.mesh(), site_count)), graph(map, sites, {}) {}

    RouteMap map;
    std::vector<NavPoint> sites;
    TravelGraph graph;
};

const World& village_world() {
    static const World world(village(20), 1500);
    return world;
}

/// Compares the trips whose ends are between two distances apart with their real routes.
void expect_agreement(const World& world, double nearest_m, double farthest_m) {
    constexpr int trips = 300;
    Random random(1, 0, "trips");
    double bias = 0;
    double error = 0;
    for (int trip = 0; trip < trips;) {
        const SiteId from(random.below(world.sites.size()));
        const SiteId to(random.below(world.sites.size()));
        const Point goal = world.sites[to.index].position;
        const double apart_m = glm::distance(world.sites[from.index].position, goal);
        if (apart_m <= nearest_m || apart_m > farthest_m)
            continue;
        const float distance_m = world.graph.distance_m(from, to).value();
        EXPECT_EQ(world.graph.distance_m(to, from), distance_m);
        const double excess = distance_m / world.map.find(world.sites[from.index], goal).length_m - 1;
        bias += excess / trips;
        error += std::abs(excess) / trips;
        ++trip;
    }
    EXPECT_LT(std::abs(bias), 0.02) << farthest_m;
    EXPECT_LT(error, 0.04) << farthest_m;
}

void expect_plausible_walks(const World& world) {
    const NavMesh& mesh = world.map.mesh();
    constexpr int steps = 50;
    for (std::size_t trip = 1; trip < 40; ++trip) {
        const SiteId from(trip * 7 % 40);
        const SiteId to(trip);
        const double step_m = world.graph.distance_m(from, to).value() / steps;
        NavPoint last = world.graph.point_along(from, to, 0);
        EXPECT_EQ(last.position, world.sites[from.index].position);
        for (int step = 1; step <= steps; ++step) {
            const NavPoint next = world.graph.point_along(from, to, static_cast<float>(step) / steps);
            ASSERT_TRUE(is_on_mesh(mesh, next));
            ASSERT_LE(world.map.find(last, next.position).length_m, 1.5 * step_m + 0.5)
                << trip << ' ' << step;
            last = next;
        }
        EXPECT_EQ(last.position, world.sites[to.index].position);
    }
}

TEST(Travel, AgreesWithRealRoutesAtEveryRange) {
    expect_agreement(village_world(), 0, 12);
    expect_agreement(village_world(), 12, 40);
    expect_agreement(village_world(), 40, 150);
    expect_agreement(village_world(), 150, 600);
}

TEST(Travel, AgreesWithRealRoutesBetweenStoreys) {
    expect_agreement(World(tower(4), 100), 0, 100);
}

TEST(Travel, AgreesWithRealRoutesInARoomPackedWithSites) {
    expect_agreement(World(village(1), 1100), 0, 100);
}

TEST(Travel, MovesAWalkerAlongTheMeshWithoutJumps) {
    expect_plausible_walks(village_world());
    expect_plausible_walks(World(tower(4), 40));
}

TEST(Travel, KnowsNoWayBetweenIslandsOrFromOffTheMesh) {
    Level level = field(200, 20);
    add_wall(level, {100, -1}, {101, 21});
    const RouteMap map = map_of(level);
    std::vector<NavPoint> sites;
    for (const double x : {5, 95, 105, 195})
        sites.push_back(map.mesh().snap({x, 0, 10}).value());
    sites.emplace_back();
    const TravelGraph graph(map, sites, {});
    EXPECT_NEAR(graph.distance_m(SiteId(0), SiteId(1)).value(), 90, 1);
    EXPECT_NEAR(graph.distance_m(SiteId(3), SiteId(2)).value(), 90, 1);
    EXPECT_EQ(graph.distance_m(SiteId(2), SiteId(2)), 0);
    EXPECT_FALSE(graph.distance_m(SiteId(1), SiteId(2)));
    EXPECT_FALSE(graph.distance_m(SiteId(0), SiteId(4)));
    EXPECT_NO_THROW(TravelGraph(map, {}, {}));
}

TEST(Travel, IsTheSameOnAnyNumberOfThreads) {
    const World& world = village_world();
    const TravelGraph threaded(world.map, world.sites, threads(3));
    for (std::size_t site = 1; site < world.sites.size(); ++site) {
        const SiteId from(site - 1);
        const SiteId to(site);
        ASSERT_EQ(threaded.distance_m(from, to), world.graph.distance_m(from, to));
        ASSERT_EQ(threaded.point_along(from, to, 0.3F).position,
                  world.graph.point_along(from, to, 0.3F).position);
    }
}

} // namespace
} // namespace kith::test
