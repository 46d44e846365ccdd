#include "core/random.hpp"
#include "ways/yard.hpp"

namespace kith::test {
namespace {

SiteId site_at(const World& world, std::string_view place) {
    return world.places[world.places[world.places.find(place)].door].site;
}

TEST(SmallChanges, KeepTheTravelGraphAndEveryonesPlans) {
    const Yard yard("doors: {front: {place: Shop}}");
    const World& world = yard.world();
    const SiteId home = site_at(world, "Home");
    const SiteId site = site_at(world, "Site");
    const TravelGraph* graph = world.travel.get();
    const std::optional<float> length_m = walk_between(world, home, site);
    yard.send("add_obstacle", R"("name":"cart","position":[35,0,2],"width":4)");
    yard.send("set_door", R"("name":"front","state":"locked")");
    yard.step(1);
    EXPECT_EQ(world.travel.get(), graph);
    EXPECT_EQ(world.tiers.rouses_before, 0);
    EXPECT_EQ(walk_between(world, home, site), length_m);
    EXPECT_FALSE(walk_between(world, home, site_at(world, "Shop")));
    yard.send("set_door", R"("name":"front","state":"closed")");
    yard.step(1);
    EXPECT_EQ(world.travel.get(), graph);
    EXPECT_TRUE(walk_between(world, home, site_at(world, "Shop")));
}

TEST(SmallChanges, AreMeasuredIfThePackSaysThatNoneIsSmall) {
    const Yard yard("ways: {small: 0}");
    const World& world = yard.world();
    const float length_m = walk_between(world, site_at(world, "Home"), site_at(world, "Shop")).value();
    yard.send("add_obstacle", R"("name":"cart","position":[13,0,0],"width":4)");
    yard.step(1);
    EXPECT_GT(walk_between(world, site_at(world, "Home"), site_at(world, "Shop")).value(), length_m + 0.5);
}

TEST(SmallChanges, KeepTimedTripsOffThemAndOutOfWhatTheyShutOff) {
    const Yard yard("", 3);
    const World& world = yard.world();
    const SiteId home = site_at(world, "Home");
    const SiteId site = site_at(world, "Site");
    const Point at = world.travel->point_along(home, site, 0.7F).position;
    for (const auto& [name, offset] :
         {std::pair("w", Point(-1.5, 0, 0)), {"e", {1.5, 0, 0}}, {"n", {0, 0, -1.5}}, {"s", {0, 0, 1.5}}})
        yard.send("add_obstacle",
                  fmt::format(R"("name":"{}","position":[{},0,{}],"along":[{},0,{}],"length":0.2,"width":4)",
                              name, at.x + offset.x, at.z + offset.z, offset.x, offset.z));
    yard.step(1);
    const NavMesh& mesh = world.mesh();
    const IslandId outside = mesh.patch_of(world.places.sites[home.index].polygon);
    ASSERT_NE(mesh.patch_of(mesh.snap(at).value().polygon), outside);
    for (int percent = 0; percent <= 100; ++percent) {
        const NavPoint point = world.travel->point_along(home, site, static_cast<float>(percent) / 100);
        EXPECT_EQ(mesh.patch_of(point.polygon), outside) << percent;
        EXPECT_TRUE(mesh.nearest(point.position, 0.01, outside)) << percent;
    }
}

TEST(SmallChanges, LeaveAWorldThatASaveReproduces) {
    Recipe recipe{"extends: town\npopulation: 60\nclock: {start: '7:50'}"};
    const TestWorld town(recipe);
    const World& world = town.world();
    town.observe("eye", world.places[world.places.find("Market Square")].position);
    const std::size_t sites = world.places.sites.size();
    Random random(1, 0, "crates");
    const auto drop = [&](int name, int length_m) {
        const Point at =
            world.places.site_of(world.places.places[random.below(world.places.places.size())].door).position;
        town.command(
            fmt::format(R"({{"command":"add_obstacle","name":"{}","position":[{},{},{}],"length":{}}})", name,
                        at.x, at.y, at.z, length_m));
    };
    const auto remove = [&](int name) {
        town.command(fmt::format(R"({{"command":"remove_obstacle","name":"{}"}})", name));
    };
    const std::vector<std::function<void()>> changes{
        [&] { drop(1, 2), drop(2, 3); },
        [&] {
            town.command(R"({"command":"add_door","name":"lock","place":"The Guildhall","state":"locked"})");
        },
        [&] { drop(3, 1), drop(4, 1), drop(5, 9); },
        [&] { remove(1), remove(2), remove(3), remove(4); },
        [&] { town.command(R"({"command":"remove_door","name":"lock"})"); },
        [&] { remove(5); }};
    for (const auto& change : changes) {
        change();
        town.step(1);
        recipe.save = encode_save(town.simulation().snapshot(SaveKind::state));
        const TestWorld loaded(recipe);
        const World& twin = loaded.world();
        for (SiteId from(0); from.index < sites; from.index += 23)
            for (SiteId to(0); to.index < sites; to.index += 3) {
                ASSERT_EQ(world.travel->distance_m(from, to), twin.travel->distance_m(from, to));
                ASSERT_EQ(world.travel->point_along(from, to, 0.4F).position,
                          twin.travel->point_along(from, to, 0.4F).position);
            }
        for (PlaceId venue(0); venue.index < world.places.places.size(); ++venue.index)
            for (ActionId action(0); action.index < world.rules.actions.size(); ++action.index)
                ASSERT_TRUE(std::ranges::equal(world.adverts.around(venue, action),
                                               twin.adverts.around(venue, action)));
        town.step(900);
        loaded.step(900);
        ASSERT_EQ(town.simulation().hash(), loaded.simulation().hash());
    }
}

TEST(SmallChanges, EndAnItineraryBeforeItPassesALock) {
    Recipe recipe = yard_recipe("doors: {front: {place: Shop}}");
    recipe.yaml += "\ntiers: {pin: 4}";
    recipe.people = "name,age,home,job\nAda,30,Home,shopkeeper\n";
    recipe.yaml.replace(recipe.yaml.find("9:00"), 4, "4:00");
    const TestWorld yard(recipe);
    const World& world = yard.world();
    const PlaceId shop = world.places.find("Shop");
    const auto plans_to_go = [&] {
        return std::ranges::any_of(std::span(world.people.diaries[0]).last(yard.life(0).legs_ahead),
                                   [&](const Leg& leg) {
                                       return leg.begins() > world.now && leg.travel_s != Leg::no_way &&
                                              world.places[leg.object].venue == shop;
                                   });
    };
    ASSERT_TRUE(yard.run_until(
        [&] { return plans_to_go() && location_of(world, PersonId(0)).position.x < 10; }, 24 * 60));
    const Tick settled = yard.life(0).settled;
    yard.command(R"({"command":"set_door","name":"front","state":"locked"})");
    yard.step(1);
    EXPECT_FALSE(plans_to_go());
    EXPECT_EQ(yard.life(0).settled, settled);
    for (int minute = 0; minute < 24 * 60; ++minute) {
        yard.pass_minutes(1);
        const Point at = location_of(world, PersonId(0)).position;
        ASSERT_FALSE(at.x > 16 && at.x < 24 && std::abs(at.z) < 4) << minute;
    }
}

} // namespace
} // namespace kith::test
