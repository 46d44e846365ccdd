/// Prints what a change to the ground costs. It runs only with --gtest_also_run_disabled_tests.
#include "support/worlds.hpp"
#include "world/ways/swinging.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <ctime>

namespace kith::test {
namespace {

double ms_of_next_tick(const TestWorld& town) {
    const std::clock_t start = std::clock();
    town.step(1);
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

TEST(Ways, DISABLED_CostOfAChange) {
    for (const int population : {240, 10'000, 100'000}) {
        const TestWorld town(
            {fmt::format("extends: town\npopulation: {}\nclock: {{start: '7:50'}}", population)});
        const World& world = town.world();
        const Point at = world.places[world.places.find("Market Square")].position;
        town.observe("eye", at);
        town.pass_minutes(10);
        const auto median_ms = [&](std::string_view fields) {
            std::array<double, 5> times_ms{};
            for (int i = 0; double& ms : times_ms) {
                const Point spot = at + Point(3 * ++i, 0, 0);
                town.command(fmt::format(fmt::runtime(fields), i, spot.x, spot.y, spot.z, spot.z + 2));
                ms = ms_of_next_tick(town);
                town.step(60);
            }
            std::ranges::sort(times_ms);
            return times_ms[2];
        };
        const double crate_ms =
            median_ms(R"({{"command":"add_obstacle","name":"crate {0}","position":[{1},{2},{3}]}})");
        for (int i = 0, doors = 0; doors < 5; ++i)
            if (const Place& place = world.places.places.at(i);
                !place.parent && !place.is_sealed && world.rules[place.kind].is_home)
                town.command(fmt::format(R"({{"command":"add_door","name":"{}","place":"{}"}})", ++doors, i));
        const double lock_ms = median_ms(R"({{"command":"set_door","name":"{0}","state":"locked"}})");
        const double unlock_ms = median_ms(R"({{"command":"set_door","name":"{0}","state":"closed"}})");
        const double link_ms =
            median_ms(R"({{"command":"add_link","name":"{0}","from":[{1},{2},{3}],"to":[{1},{2},{4}]}})");
        const double carve_ms =
            median_ms(R"({{"command":"add_obstacle","name":"{0}","position":[{1},{2},{3}],"width":6}})");
        fmt::print("{} people, {} bodies, {} polygons: a crate {:.1f} ms, locking {:.1f}, unlocking {:.1f}, "
                   "a link {:.1f}, a wall {:.1f}\n",
                   population, world.crowd->owners().size(), world.mesh().polygons().size(), crate_ms,
                   lock_ms, unlock_ms, link_ms, carve_ms);
    }
}

TEST(Ways, DISABLED_CostOfSwingingDoors) {
    constexpr int calls = 1000;
    const TestWorld town({"extends: town\npopulation: 10000\nclock: {start: '7:50'}\ntiers: {pin: 2}"});
    for (int door = 0; door < 100; ++door) {
        const Point at =
            town.world().places.places.at(town.world().places.places.size() * door / 100).position;
        town.command(fmt::format(
            R"({{"command":"add_door","name":"{}","position":[{},{},{}],"along":[1,0,0],"width":1}})", door,
            at.x, at.y, at.z));
    }
    town.step(3000);
    const std::clock_t start = std::clock();
    for (int call = 0; call < calls; ++call)
        swing_doors(const_cast<World&>(town.world()));
    fmt::print("{} bodies, 100 closed doors: {:.1f} microseconds\n", town.world().crowd->owners().size(),
               1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / calls);
}

} // namespace
} // namespace kith::test
