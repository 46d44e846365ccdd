/// The `squad` scene: the `frame` scene with a fight of 12 against 24 in one of its streets, and without.
#include "rush_hour.hpp"
#include "scene.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kith::bench {

Report squad_scene() {
    constexpr int fought_s = 60;
    const std::unique_ptr<Simulation> peace = open_rush_hour();
    const std::unique_ptr<Simulation> war = open_rush_hour();
    muster(*war);
    std::array<std::vector<double>, 2> step_ms;
    for (int second = 0; second < fought_s; ++second)
        for (const bool is_war : {false, true})
            for (int tick = 0; tick < ticks_per_second; ++tick)
                step_ms.at(is_war).push_back(
                    1000 * seconds_for([&] {
                        if (const char* order = is_war && tick == 0 ? order_at(second) : nullptr)
                            send(*war, fmt::format(R"({{"command":"order","text":"{}"}})", order));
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
