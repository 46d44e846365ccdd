/// The `ways` scene: what the tick that changes the ground costs in a city of 10,000, against founding it
/// anew.
#include "cities.hpp"
#include "scene.hpp"

#include <fmt/format.h>

namespace kith::bench {
namespace {

constexpr std::uint32_t residents = 10'000;
constexpr int changes = 5;

void must(Simulation& city, const std::string& command) {
    if (const Reply reply = city.command(command); reply.outcome != Outcome::done)
        throw std::runtime_error(reply.text);
}

/// The median time of the tick after a command, whose blanks are a number, x, y, z, and a z further on.
double change_ms(Simulation& city, Point start, std::string_view command) {
    std::vector<double> times_ms;
    for (int i = 1; i <= changes; ++i) {
        const Point spot = start + Point(3 * i, 0, 0);
        must(city, fmt::format(fmt::runtime(command), i, spot.x, spot.y, spot.z, spot.z + 2));
        times_ms.push_back(1000 * seconds_for([&] { city.step(1); }));
        city.step(60);
    }
    return percentile(times_ms, 0.5);
}

void fit_doors_to_homes(Simulation& city) {
    const World& world = city.world();
    for (int index = 0, doors = 0; doors < changes; ++index)
        if (const Place& place = world.places.places.at(index);
            !place.parent && !place.is_sealed && world.rules[place.kind].is_home)
            must(city, fmt::format(R"({{"command":"add_door","name":"{}","place":"{}"}})", ++doors, index));
}

} // namespace

Report ways_scene() {
    std::unique_ptr<Simulation> city;
    const double founding_ms =
        1000 * seconds_for([&] { city = open_city({.pack = "town", .population = residents}); });
    const World& world = city->world();
    const Point square = world.places[world.places.find("Market Square")].position;
    city->step(world.rules.clock.tick_at(7 * 60 + 50, 0));
    must(*city,
         fmt::format(R"({{"command":"observe","position":[{},{},{}]}})", square.x, square.y, square.z));
    city->step(world.rules.clock.ticks_in(10));

    const auto ms_of = [&](std::string_view command) { return change_ms(*city, square, command); };
    const double crate_ms =
        ms_of(R"({{"command":"add_obstacle","name":"crate {0}","position":[{1},{2},{3}]}})");
    fit_doors_to_homes(*city);
    return {"founding the city anew",
            founding_ms / crate_ms,
            {{"crate_ms", crate_ms, founding_ms},
             {"lock_ms", ms_of(R"({{"command":"set_door","name":"{0}","state":"locked"}})")},
             {"unlock_ms", ms_of(R"({{"command":"set_door","name":"{0}","state":"closed"}})")},
             {"link_ms",
              ms_of(R"({{"command":"add_link","name":"{0}","from":[{1},{2},{3}],"to":[{1},{2},{4}]}})")},
             {"wall_ms",
              ms_of(R"({{"command":"add_obstacle","name":"{0}","position":[{1},{2},{3}],"width":6}})")},
             {"polygons", world.mesh().polygons().size()},
             {"population", residents}}};
}

} // namespace kith::bench
