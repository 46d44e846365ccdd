#include "core/hash.hpp"
#include "space/nav/maps.hpp"
#include "space/nav/regions.hpp"
#include "space/nav/travel.hpp"

#include <map>

namespace kith::test {
namespace {

using Files = std::map<std::string, std::string>;

constexpr double region_m = 77;
const AgentProfile person;

/// A village that a long wall all but halves, with a hill and a tower in it.
Level valley() {
    Level level = village(20);
    add_wall(level, {199.9, -1}, {200.1, 380});
    add_ramp(level, {-30, 60}, {0, 100}, 4, 0);
    const Level storeys = tower(3);
    for (const auto& [a, b, c] : storeys.triangles) {
        const auto first = static_cast<std::uint32_t>(level.vertices.size());
        for (const std::uint32_t corner : {a, b, c})
            level.vertices.push_back(storeys.vertices[corner] + Point(-20, 0, 148));
        level.triangles.push_back({first, first + 1, first + 2});
    }
    return level;
}

Files bake_files(const Level& level) {
    Files files;
    Diagnostics faults;
    const RegionWriter keep = [&](const std::string& name, std::string_view bytes) {
        return files.emplace(name, bytes).second;
    };
    EXPECT_TRUE(bake_regions({level, person, 0, region_m}, {}, keep, {}, faults)) << faults.error_lines();
    return files;
}

RegionSource source_of(const Files& files) {
    return {"baked", [&files](const std::string& name) {
                const auto found = files.find(name);
                return found != files.end() ? std::optional(found->second) : std::nullopt;
            }};
}

struct Valley {
    Level level = valley();
    RouteMap whole = map_of(level);
    Files files = bake_files(level);

    static const Valley& get() {
        static const Valley valley;
        return valley;
    }
};

std::unique_ptr<RouteMap> open(const Files& files = Valley::get().files,
                               const Level& level = Valley::get().level) {
    Diagnostics faults;
    auto map = open_regions({level, person, 0, region_m}, source_of(files), faults);
    if (!map)
        throw std::runtime_error(faults.error_lines());
    return map;
}

void load(RouteMap& map, const std::vector<RegionId>& regions) {
    Diagnostics faults;
    for (const RegionId region : regions)
        ASSERT_TRUE(map.regions()->load(region, faults)) << faults.error_lines();
}

std::vector<RegionId> all_of(const RouteMap& map) {
    return map.regions()->within({}, 1e9);
}

std::string fault_at_open(const Files& files, const Level& level = Valley::get().level,
                          double size_m = region_m) {
    Diagnostics faults;
    EXPECT_EQ(open_regions({level, person, 0, size_m}, source_of(files), faults), nullptr);
    return faults.errors().empty() ? "" : faults.errors()[0].file + ": " + faults.errors()[0].problem;
}

TEST(Regions, AddUpToTheWholeMeshInAnyOrder) {
    const NavMesh& whole = Valley::get().whole.mesh();
    const auto map = open();
    const NavMesh& mesh = map->mesh();
    EXPECT_EQ(mesh.fingerprint(), whole.fingerprint());
    EXPECT_TRUE(mesh.polygons().empty());

    std::vector<RegionId> regions = all_of(*map);
    std::reverse(regions.begin(), regions.end());
    load(*map, regions);
    for (std::size_t i = 0; i < regions.size(); i += 3)
        map->regions()->unload(regions[i]);
    for (std::size_t i = regions.size(); i-- > 0;)
        if (i % 3 == 0)
            load(*map, {regions[i]});

    ASSERT_EQ(mesh.polygons(), whole.polygons());
    for (const PolygonId polygon : whole.polygons())
        ASSERT_EQ(mesh.outline_of(polygon), whole.outline_of(polygon));
    for (const NavPoint& point : random_points(whole, 300))
        ASSERT_EQ(hash_of(mesh.slide(point, {30, -17})), hash_of(whole.slide(point, {30, -17})));
}

TEST(Regions, FindGroundThatIsNotLoadedAndMoveNothingOnIt) {
    const NavMesh& whole = Valley::get().whole.mesh();
    const auto map = open();
    const NavMesh& mesh = map->mesh();
    std::array<Wall, 4> walls;
    for (const NavPoint& point : random_points(whole, 100)) {
        const Point beside = point.position + Point(1.5, 0.5, 0);
        EXPECT_EQ(hash_of(mesh.nearest(beside, 5)), hash_of(whole.nearest(beside, 5)));
        EXPECT_EQ(mesh.island_of(point.polygon), whole.island_of(point.polygon));
        const NavPoint further = whole.slide(point, {9, 9});
        EXPECT_EQ(mesh.is_clear(point, further), whole.is_clear(point, further));
        EXPECT_FALSE(mesh.is_loaded(point.position));
        EXPECT_EQ(mesh.slide(point, {1, 0}).position, point.position);
        EXPECT_EQ(mesh.walls_near(point, 20, walls), 0U);
    }
    for (const NavPoint& point : random_points(mesh, 50))
        EXPECT_TRUE(is_on_mesh(whole, point));
}

TEST(Regions, LeadTheRightWayToAGoalBeyondTheLoadedGround) {
    const RouteMap& whole = Valley::get().whole;
    const auto map = open();
    const NavPoint start = *whole.mesh().snap({181, 0, 21});
    load(*map, map->regions()->within(start.position, 60));
    const std::vector<NavPoint> goals = random_points(whole.mesh(), 100);
    map->regions()->set_sites(goals);
    for (const NavPoint& goal : goals) {
        Route route = map->find(start, goal.position);
        ASSERT_EQ(route.status, RouteStatus::complete);
        EXPECT_LT(glm::distance(route.points.back().position, goal.position), 0.01);
        for (const NavPoint& point : route.points)
            EXPECT_TRUE(is_on_mesh(whole.mesh(), point));

        route.points.resize(route.points.size() - route.coarse_points);
        ASSERT_TRUE(is_walkable(map->mesh(), route));
        const NavPoint& edge = route.points.back();
        EXPECT_LT(whole.find(start, edge.position).length_m + whole.find(edge, goal.position).length_m,
                  1.1 * whole.find(start, goal.position).length_m + 5);
    }
}

TEST(Regions, RouteRoundByGroundThatIsNotLoadedWhenThereIsNoOtherWay) {
    const auto map = open();
    load(*map, map->regions()->within({200, 0, 20}, 30));
    const Route route = map->find(Point(199, 0, 20), {201, 0, 20});
    EXPECT_EQ(route.status, RouteStatus::complete);
    EXPECT_GT(route.coarse_points, 0U);
    EXPECT_NEAR(route.length_m / Valley::get().whole.find(Point(199, 0, 20), {201, 0, 20}).length_m, 1, 0.1);
}

TEST(Regions, TimeTripsAsTheWholeMeshWouldWhateverIsLoaded) {
    const RouteMap& whole = Valley::get().whole;
    const std::vector<NavPoint> sites = random_points(whole.mesh(), 300);
    const auto bare = open();
    const auto full = open();
    load(*full, all_of(*full));
    const TravelGraph unloaded(*bare, sites, {});
    const TravelGraph loaded(*full, sites, {});
    double error = 0;
    double bias = 0;
    for (SiteId from(0), to(1); to.index < sites.size(); ++from.index, ++to.index) {
        const float length_m = unloaded.distance_m(from, to).value();
        ASSERT_EQ(length_m, loaded.distance_m(from, to));
        const double off = length_m / whole.find(sites[from.index], sites[to.index].position).length_m - 1;
        error += std::abs(off) / static_cast<double>(sites.size());
        bias += off / static_cast<double>(sites.size());

        const NavPoint rough = unloaded.point_along(from, to, 0.4F);
        EXPECT_TRUE(is_on_mesh(whole.mesh(), rough));
        EXPECT_LT(glm::distance(rough.position, loaded.point_along(from, to, 0.4F).position), 30);
    }
    EXPECT_LT(error, 0.035);
    EXPECT_NEAR(bias, 0, 0.01);
}

TEST(Regions, RunASearchAgainWhenItsGroundChanges) {
    const auto map = open();
    const std::vector<RegionId> regions = all_of(*map);
    load(*map, regions);
    Router router(*map, {.work_per_tick = 40});
    router.request(7, *map->mesh().snap({1, 0, 1}), {399, 0, 1});
    router.step({});
    router.step({});
    for (const RegionId region : std::span(regions).subspan(1))
        map->regions()->unload(region);
    std::span<FinishedRoute> finished;
    while (finished.empty())
        finished = router.step({});
    EXPECT_EQ(hash_of(finished[0].route), hash_of(map->find(*map->mesh().snap({1, 0, 1}), {399, 0, 1})));
}

TEST(Regions, AreExactFarFromTheOrigin) {
    const Point far(100000, 0, -100000);
    const Level near_level = village(6);
    Level far_level = near_level;
    translate(far_level, far);
    const Files near_files = bake_files(near_level);
    const Files far_files = bake_files(far_level);
    const auto here = open(near_files, near_level);
    const auto there = open(far_files, far_level);
    load(*here, all_of(*here));
    load(*there, all_of(*there));
    const Route route = here->find(Point(1, 0, 1), {119, 0, 119});
    EXPECT_TRUE(is_walkable(here->mesh(), route));
    EXPECT_NEAR(there->find(far + Point(1, 0, 1), far + Point(119, 0, 119)).length_m, route.length_m, 0.01);
}

TEST(Regions, SayWhichFileIsAtFaultAndWhy) {
    const auto is_refused = [](const std::string& name, const std::optional<std::string>& bytes,
                               std::string_view why) {
        Files files = Valley::get().files;
        files.erase(name);
        if (bytes)
            files[name] = *bytes;
        const std::string fault = fault_at_open(files);
        return testing::AssertionResult(fault.starts_with("baked/" + name) &&
                                        fault.find(why) != std::string::npos)
               << fault;
    };
    const std::string region = "mesh0-2-1.kithregion";
    const std::string atlas = "mesh0.kithatlas";
    for (const std::string& name : {region, atlas}) {
        const std::string& whole = Valley::get().files.at(name);
        const auto flipped = [&](std::size_t at) {
            return std::string(whole).replace(at, 1, 1, static_cast<char>(whole[at] ^ 4));
        };
        EXPECT_TRUE(is_refused(name, std::nullopt, "is missing"));
        EXPECT_TRUE(is_refused(name, "", "is truncated"));
        EXPECT_TRUE(is_refused(name, whole.substr(0, whole.size() - 1), "is truncated"));
        EXPECT_TRUE(is_refused(name, flipped(99), "is altered"));
        EXPECT_TRUE(is_refused(name, flipped(8), "newer than this Kith"));
    }
    const std::string& other = Valley::get().files.at("mesh0-1-1.kithregion");
    EXPECT_TRUE(is_refused(region, other, "is from another bake"));
    EXPECT_TRUE(is_refused(atlas, other, "this is not a Kith atlas"));
}

TEST(Regions, AreStaleOnceTheLevelOrTheirSizeChanges) {
    Level level = Valley::get().level;
    EXPECT_EQ(fault_at_open(Valley::get().files, level, 2 * region_m),
              "baked/mesh0.kithatlas: the regions were baked at another size");
    add_wall(level, {1, 1}, {2, 2});
    EXPECT_EQ(
        fault_at_open(Valley::get().files, level),
        "baked/mesh0.kithatlas: the regions were baked from another level, or for another size of body");
}

} // namespace
} // namespace kith::test
