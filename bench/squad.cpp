/// The `squad` scene: the `frame` scene with a fight of 12 against 24 in one of its streets, and without.
#include "content/bind.hpp"
#include "rush_hour.hpp"
#include "scene.hpp"

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>

namespace kith::bench {
namespace {

constexpr int fought_s = 60;
constexpr double street_m = 45;

void require_done(const Reply& reply) {
    if (reply.outcome != Outcome::done)
        throw std::runtime_error(reply.text);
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

void muster(Simulation& simulation) {
    constexpr std::array teams{"alpha", "bravo", "charlie"};
    const auto [start, way] = find_street(simulation.world());
    const Point across(way.z, 0, way.x);
    for (int i = 0; i < 36; ++i) {
        const bool is_member = i < 12;
        const int rank = i / 2;
        const Point at = start + way * (is_member ? rank : street_m - 18 + rank) + across * (i % 2 - 0.5);
        require_done(simulation.command(fmt::format(
            R"({{"command":"enlist","person":"Fighter {}","side":"{}","team":"{}","position":{},"face":{}}})",
            i, is_member ? "squad" : "hostiles", is_member ? teams.at(i / 4) : "", to_json(at),
            to_json(start + way * (street_m / 2)))));
    }
}

} // namespace

Report squad_scene() {
    constexpr std::array orders{"Everyone, weapons free.",          "Alpha, suppress them. Bravo, advance.",
                                "Charlie, bounding overwatch.",     "Everyone, take cover.",
                                "Alpha, engage. Bravo, fall back.", "Everyone, form a line and advance."};
    const std::unique_ptr<Simulation> peace = open_rush_hour("siege");
    const std::unique_ptr<Simulation> war = open_rush_hour("siege");
    muster(*war);
    std::array<std::vector<double>, 2> step_ms;
    for (int second = 0; second < fought_s; ++second)
        for (const bool is_war : {false, true})
            for (int tick = 0; tick < ticks_per_second; ++tick)
                step_ms.at(is_war).push_back(
                    1000 * seconds_for([&] {
                        if (is_war && tick == 0 && second % 10 == 0)
                            require_done(war->command(
                                fmt::format(R"({{"command":"order","text":"{}"}})", orders.at(second / 10))));
                        (is_war ? war : peace)->step(1);
                    }));

    double shots = 0;
    double fit = 0;
    const nlohmann::json fighters = nlohmann::json::parse(war->query("squad").text).at("fighters");
    for (const nlohmann::json& fighter : fighters) {
        shots += fighter.at("tallies").at("shots").get<double>();
        fit += fighter.at("condition") == "fit";
    }
    const auto& [without, with] = step_ms;
    return {"the same with no fight",
            mean(without) / mean(with),
            {{"step_mean_ms", mean(with), mean(without)},
             {"step_p99_ms", percentile(with, 0.99), percentile(without, 0.99)},
             {"step_max_ms", percentile(with, 1), percentile(without, 1)},
             {"added_share", mean(with) / mean(without) - 1},
             {"fit_at_the_end", fit},
             {"shots", shots}}};
}

} // namespace kith::bench
