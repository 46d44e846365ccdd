#include "space/town/outskirts.hpp"

#include "core/random.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace kith::town {
namespace {

constexpr double green_belt_m = 110;
constexpr double hectare_m2 = 10'000;

bool is_free(const Plot& plot, double gap_m, const std::vector<Plot>& taken) {
    return std::none_of(taken.begin(), taken.end(),
                        [&](const Plot& other) { return other.is_within(gap_m, plot); });
}

bool holds(const Rectangle& ground, Point2 point) {
    return glm::clamp(point, ground.low, ground.high) == point;
}

/// Straight on, until it meets a street or the edge of the ground.
void lengthen(Site& site, const Plot& road_end, const Rectangle& ground, std::vector<Plot>& taken) {
    constexpr double step_m = 1;
    const Point2 start = road_end.at({0, road_end.size.y / 2});
    const auto is_open = [&](Point2 point) { return holds(ground, point) && is_free({point}, 0, taken); };
    double length_m = 0;
    while (is_open(start + road_end.front * (length_m + step_m)))
        length_m += step_m;
    if (length_m == 0)
        return;
    length_m += 2 * step_m;
    taken.push_back({start + road_end.front * length_m / 2.0, {road_end.size.x, length_m}, road_end.front});
    site.pave(taken.back().outline());
}

/// Most trees stand near the one before, which makes copses. A body can always pass a tree.
void plant_trees(Site& site, const Rectangle& ground, std::vector<Plot>& taken) {
    constexpr double copse_m = 7;
    constexpr double passage_m = 1.2;
    const double trees = site.layout().old_town.trees_per_hectare * ground.area_m2() / hectare_m2;
    Random random(site.seed(), 0, "plant trees");
    Point2 position{};
    for (int tree = 0; tree < trees; ++tree) {
        const Point2 draw{random.unit(), random.unit()};
        position =
            random.chance(0.3F) ? ground.low + draw * ground.size() : position + (draw * 2.0 - 1.0) * copse_m;
        const Plot plot{position, Point2(2 * tree_radius_m)};
        if (holds(ground, position) && is_free(plot, passage_m, taken)) {
            site.plant_tree(position);
            taken.push_back({position, Point2(tree_radius_m * 1.5)});
        }
    }
}

} // namespace

void landscape(Site& site, OldTown old_town, const std::vector<Plot>& city) {
    Rectangle belt;
    for (const Plot& plot : old_town.taken)
        belt = {glm::min(belt.low, plot.middle - green_belt_m),
                glm::max(belt.high, plot.middle + green_belt_m)};
    const Rectangle built = site.extent();
    const Rectangle ground{glm::max(belt.low, built.low), glm::min(belt.high, built.high)};
    std::copy_if(city.begin(), city.end(), std::back_inserter(old_town.taken), [&](const Plot& land) {
        return land.is_within(green_belt_m, {ground.middle(), ground.size()});
    });
    for (const Plot& road_end : old_town.road_ends)
        lengthen(site, road_end, ground, old_town.taken);
    plant_trees(site, ground, old_town.taken);
}

} // namespace kith::town
