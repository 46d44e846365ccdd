/// The `enter` scene: the ticks in which sealed buildings are opened, in a running city of 10,000, against
/// doing each in one tick.
#include "cities.hpp"
#include "scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace kith::bench {

Report enter_scene() {
    constexpr std::size_t buildings = 12;
    const std::uint32_t people = asked_population(10'000);
    const std::unique_ptr<Simulation> city = open_city({.pack = "town", .population = people});
    const World& world = city->world();
    city->step(world.rules.clock.tick_at(5 * 60, 0));

    std::vector<PlaceId> sealed;
    for (PlaceId id(0); id.index < world.places.places.size(); ++id.index)
        if (world.places[id].is_sealed && world.rules[world.places[id].kind].is_home)
            sealed.push_back(id);
    std::vector<double> ticks_ms;
    std::vector<double> laying_ms;
    std::vector<double> whole_ms;
    std::vector<double> worst_ms;
    for (std::size_t i = 0; i < buildings; ++i) {
        const PlaceId venue = sealed.at(i * sealed.size() / buildings);
        const auto order = [&](std::string_view name) {
            send(*city, fmt::format(R"({{"command":"{}","place":{}}})", name, venue.index));
        };
        std::vector<double> own_ms{1000 * seconds_for([&] { order("open_interior"); })};
        while (world.places.opened_at(venue) == nullptr && own_ms.size() < 10'000)
            own_ms.push_back(1000 * seconds_for([&] { city->step(1); }));
        laying_ms.push_back(own_ms.back());
        whole_ms.push_back(std::accumulate(own_ms.begin(), own_ms.end(), 0.0));
        worst_ms.push_back(std::ranges::max(own_ms));
        ticks_ms.insert(ticks_ms.end(), own_ms.begin(), own_ms.end());
        order("close_interior");
        city->step(60);
    }
    return {"all of it in one tick",
            percentile(whole_ms, 0.5) / percentile(worst_ms, 0.5),
            {{"longest_tick_ms", percentile(worst_ms, 0.5), percentile(whole_ms, 0.5)},
             {"longest_of_all_ms", std::ranges::max(worst_ms), std::ranges::max(whole_ms)},
             {"usual_tick_ms", percentile(ticks_ms, 0.5)},
             {"last_tick_ms", percentile(laying_ms, 0.5)},
             {"ticks", static_cast<double>(ticks_ms.size()) / buildings},
             {"population", people}}};
}

} // namespace kith::bench
