#include "rush_hour.hpp"

#include "content/bind.hpp"

#include <fmt/core.h>

namespace kith::bench {
namespace {

constexpr int peak_minute = 8 * 60 + 27;
constexpr double street_m = 45;

/// Eight, in a square about the centre, with their steered circles apart.
void place_observers(Simulation& simulation) {
    constexpr int apart_m = 220;
    for (int cell = 0; cell < 9; ++cell)
        if (cell != 4)
            simulation.command(fmt::format(R"({{"command":"observe","name":"{}","position":[{},0,{}]}})",
                                           cell, (cell % 3 - 1) * apart_m, (cell / 3 - 1) * apart_m));
}

/// As if they were in conversation with a player.
void raise_to_tier_0(Simulation& simulation, int count) {
    const std::vector<Life>& lives = simulation.world().people.lives;
    for (std::size_t id = 0; id < lives.size() && count > 0; ++id)
        if (lives[id].tier == 1) {
            simulation.command(fmt::format(R"({{"command":"pin_tier","person":{},"tier":0}})", id));
            --count;
        }
}

/// A point among the walkers, and the way along a straight street from it.
std::pair<Point, Point> find_street(const World& world) {
    const Point eye(0, 1.5, 0);
    for (const Life& life : world.people.lives)
        for (const Point& way : {Point(1, 0, 0), Point(0, 0, 1)})
            if (const Point at = life.body ? world.crowd->location(life.body).position : Point();
                life.body && world.is_in_sight(at + eye, at + eye + way * street_m))
                return {at, way};
    throw std::runtime_error("the city has no straight street");
}

} // namespace

std::unique_ptr<Simulation> found_rush_city(Settings settings) {
    settings.pack = KITH_BENCH_DIR "/rush";
    return open_city(std::move(settings));
}

void run_to_the_rush(Simulation& city) {
    place_observers(city);
    city.step(city.world().rules.clock.tick_at(peak_minute, 0));
}

std::unique_ptr<Simulation> open_rush_hour() {
    std::unique_ptr<Simulation> simulation = found_rush_city();
    run_to_the_rush(*simulation);
    raise_to_tier_0(*simulation, 3);
    return simulation;
}

Point muster(Simulation& city) {
    constexpr std::array teams{"alpha", "bravo", "charlie"};
    const auto [start, way] = find_street(city.world());
    const Point across(way.z, 0, way.x);
    for (int i = 0; i < 36; ++i) {
        const bool is_member = i < 12;
        const int rank = i / 2;
        const Point at = start + way * (is_member ? rank : street_m - 18 + rank) + across * (i % 2 - 0.5);
        send(
            city,
            fmt::format(
                R"({{"command":"enlist","person":"Fighter {}","side":"{}","team":"{}","position":{},"face":{}}})",
                i, is_member ? "squad" : "hostiles", is_member ? teams.at(i / 4) : "", to_json(at),
                to_json(start + way * (street_m / 2))));
    }
    return start;
}

const char* order_at(int second) {
    constexpr int seconds_apart = 10;
    constexpr std::array orders{"Everyone, weapons free.",          "Alpha, suppress them. Bravo, advance.",
                                "Charlie, bounding overwatch.",     "Everyone, take cover.",
                                "Alpha, engage. Bravo, fall back.", "Everyone, form a line and advance."};
    return second % seconds_apart == 0 ? orders.at(second / seconds_apart % orders.size()) : nullptr;
}

} // namespace kith::bench
