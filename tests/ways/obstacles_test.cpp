#include "core/hash.hpp"
#include "core/random.hpp"
#include "space/nav/gates.hpp"
#include "ways/yard.hpp"

namespace kith::test {
namespace {

/// It lies across two tiles' border, between the shop and the site.
constexpr std::string_view barricade = R"("name":"wall","position":[35,0,0],"along":[0,0,1],"length":38)";

TEST(Obstacles, CarveAtTheDueTickAndGiveTheGroundBack) {
    const Yard yard("ways: {delay: 0.5}");
    const auto length_m = [&] { return yard.route({30, 0, 0}, {40, 0, 0})["length"].number(); };
    const std::uint64_t bare = yard.world().mesh().surface().fingerprint;
    yard.send("add_obstacle", R"("name":"cart","position":[35,0,0],"width":10)");
    yard.step(29);
    EXPECT_NEAR(length_m(), 10, 0.01);
    yard.step(1);
    EXPECT_GT(length_m(), 14);
    yard.send("move_obstacle", R"("name":"cart","position":[35,0,12])");
    yard.step(30);
    EXPECT_NEAR(length_m(), 10, 0.01);
    yard.send("remove_obstacle", R"("name":"cart")");
    yard.step(30);
    EXPECT_EQ(yard.world().mesh().surface().fingerprint, bare);
}

TEST(Obstacles, LeaveTheMapThatABakeWithThemWouldGive) {
    Diagnostics faults;
    Level level = yard();
    RouteMap carved(NavMesh::bake(level, {}, {}, {}, faults), {});
    const std::vector<Block> blocks{{rectangle({17, -30}, {20, 9})}, {rectangle({110, 0}, {112, 3}), {}, 6}};
    ASSERT_TRUE(carved.reshape(level, std::span(blocks).last(1), {}, {}));
    EXPECT_EQ(carved.reshape(level, blocks, {}, {}).value().size(), 2);
    level.blocks.insert(level.blocks.end(), blocks.begin(), blocks.end());
    const RouteMap baked(NavMesh::bake(level, {}, {}, {}, faults), {});
    EXPECT_EQ(carved.mesh().surface().fingerprint, baked.mesh().surface().fingerprint);
    EXPECT_EQ(carved.gates().chart().walks, baked.gates().chart().walks);
}

TEST(Obstacles, LeaveTheBearingsThatAFreshMapWouldHave) {
    const TestWorld town({"extends: town\npopulation: 600"});
    const World& world = town.world();
    const std::unique_ptr<RouteMap> map = world.maps[0]->share();
    const Bounds bounds = bounds_of(world.level);
    Random random(1, 0, "walls");
    std::vector<Block> blocks;
    for (int change = 0; change < 24; ++change) {
        const Point2 low = from_above(bounds.low) +
                           from_above(bounds.high - bounds.low) * Point2(random.unit(), random.unit()) - 5.0;
        // Every sixth crosses the whole level, and parts it in two.
        blocks.push_back({change % 6 == 1
                              ? rectangle({low.x, bounds.low.z - 1}, {low.x + 1, bounds.high.z + 1})
                              : rectangle(low, low + Point2(random.between(1, 30), random.between(1, 30)))});
        if (change % 3 == 2)
            blocks.erase(blocks.end() - 2);
        ASSERT_TRUE(map->reshape(world.level, blocks, {}, {}));
        const nav::Gates afresh(map->mesh().surface(), nav::Gates::close_cells, {});
        ASSERT_TRUE(map->gates().chart().bearings == afresh.chart().bearings) << change;
    }
}

TEST(Obstacles, LeaveTheTravelGraphThatOneMadeAfreshWouldBe) {
    const TestWorld town({"extends: town\npopulation: 60"});
    const World& world = town.world();
    const std::span<const NavPoint> sites = world.places.founding_sites();
    Random random(1, 0, "carts");
    for (int cart = 0; cart < 4; ++cart) {
        const Point at = sites[random.below(sites.size())].position;
        town.command(
            fmt::format(R"({{"command":"add_obstacle","name":"{}","position":[{},{},{}],"length":9}})", cart,
                        at.x, at.y, at.z));
        town.step(1);
    }
    const RouteMap afresh(world.mesh().share(), {});
    const TravelGraph graph(afresh, sites, {}, world.ways.calibration);
    for (SiteId from(0); from.index < sites.size(); from.index += 7)
        for (SiteId to(0); to.index < sites.size(); ++to.index)
            ASSERT_EQ(world.travel->distance_m(from, to), graph.distance_m(from, to));
}

TEST(Obstacles, HideWhatTheyAreTallEnoughToHide) {
    const Yard yard("obstacles: {crate: {position: [35, 0, 0], height: 1}, cart: {position: [35, 0, 5]}}");
    EXPECT_TRUE(yard.world().is_in_sight({30, 1.6, 0}, {40, 1.6, 0}));
    EXPECT_FALSE(yard.world().is_in_sight({30, 0.5, 0}, {40, 0.5, 0}));
    EXPECT_FALSE(yard.world().is_in_sight({30, 1.6, 5}, {40, 1.6, 5}));
}

TEST_P(AtEitherTier, ATripGoesRoundWhatIsDroppedInItsWay) {
    const auto seconds_with = [](bool is_barred) {
        const Yard yard("", GetParam());
        yard.direct({50, 0, 0});
        yard.step(60);
        if (is_barred)
            yard.send("add_obstacle", barricade);
        const double seconds = yard.finish();
        EXPECT_NEAR(yard.position().x, 50, 0.5);
        return seconds;
    };
    EXPECT_NEAR(seconds_with(true) - seconds_with(false), 9.5, 2);
}

TEST(Obstacles, ThatGoLetAWalkerCutTheCorner) {
    const Yard yard;
    yard.send("add_obstacle", barricade);
    yard.put({30, 0, 0});
    yard.step(1);
    yard.direct({40, 0, 0});
    yard.step(60);
    yard.send("remove_obstacle", R"("name":"wall")");
    EXPECT_LT(yard.finish(), 9);
}

TEST_P(AtEitherTier, AnObstaclePushesPeopleOutOnTheirOwnSideOfAWall) {
    const Yard yard("", GetParam());
    yard.put({20, 0, 4.6});
    yard.send("add_obstacle", R"("name":"cart","position":[20,0,6],"length":6,"width":3.8)");
    yard.step(60);
    EXPECT_GT(std::abs(yard.position().x - 20), 3.1);
    EXPECT_GT(yard.position().z, 4);
}

TEST(Obstacles, PushObjectsAsideOnlyWhileTheyAreThere) {
    const Yard yard;
    const World& world = yard.world();
    const std::uint64_t before = hash_value(Value::of(world.places.sites));
    yard.send("add_obstacle", R"("name":"tent","position":[0,0,0],"length":6,"width":6)");
    yard.step(1);
    for (const NavPoint& site : world.places.sites)
        EXPECT_GT(std::max(std::abs(site.position.x), std::abs(site.position.z)), 3);
    yard.expect_the_same_future("", 200);
    yard.send("remove_obstacle", R"("name":"tent")");
    yard.step(1);
    EXPECT_EQ(hash_value(Value::of(world.places.sites)), before);
}

TEST(Obstacles, KeepWhoeverTheyPenInAtEveryTier) {
    for (const int tier : {1, 3, 4}) {
        const Yard yard("", 3);
        yard.put({58, 0, 18});
        yard.send("add_obstacle", R"("name":"west","position":[55,0,18],"width":8)");
        yard.send("add_obstacle", R"("name":"north","position":[58,0,15],"length":8)");
        yard.step(1);
        yard.send("release", R"("person":"Ada")");
        yard.pin(0, tier);
        for (int hour = 0; hour < 6; ++hour) {
            yard.pass_minutes(60);
            ASSERT_GT(yard.position().z, 15) << tier;
        }
        yard.send("remove_obstacle", R"("name":"west")");
        EXPECT_TRUE(yard.run_until([&] { return yard.position().x < 50; }, 180)) << tier;
    }
}

TEST(Obstacles, ThatLeaveNoGroundAreNotLaid) {
    const Yard yard;
    yard.send("add_obstacle", R"("name":"all","position":[60,0,0],"length":200,"width":200,"height":20)");
    yard.step(1);
    EXPECT_THAT(yard.world().news.warnings, testing::Contains(testing::HasSubstr("nowhere to walk")));
    EXPECT_EQ(yard.route({30, 0, 0}, {40, 0, 0})["status"].text(), "complete");
}

TEST(Obstacles, FollowARestoreAndOutlastAReload) {
    const Yard yard;
    const auto is_barred = [&] { return yard.route({30, 0, 0}, {40, 0, 0})["length"].number() > 11; };
    const std::string bare = encode_save(yard.simulation().snapshot(SaveKind::state));
    yard.send("add_obstacle", barricade);
    yard.step(1);
    const std::string barred = encode_save(yard.simulation().snapshot(SaveKind::state));
    Diagnostics faults;
    ASSERT_TRUE(yard.simulation().restore(bare, faults));
    EXPECT_FALSE(is_barred());
    ASSERT_TRUE(yard.simulation().restore(barred, faults));
    EXPECT_TRUE(is_barred());
    yard.send("reload_pack", R"("pack":"base")");
    EXPECT_TRUE(is_barred());
    EXPECT_THAT(faults.warnings(), testing::IsEmpty());
}

} // namespace
} // namespace kith::test
