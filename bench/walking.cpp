#include "walking.hpp"

#include "core/random.hpp"

#include <algorithm>
#include <cmath>

namespace kith::bench {

Trial scatter_walkers(double density_per_m2, bool (*is_blocked)(Point2)) {
    const double side_m = std::sqrt(scattered_walkers / density_per_m2);
    Random random(1, 0, "crowd scene");

    Trial trial{.density_per_m2 = density_per_m2, .warm_up_s = 3, .measured_s = 12};
    while (trial.trips.size() < scattered_walkers) {
        const Point start = Point{random.unit(), 0, random.unit()} * side_m;
        const auto is_too_near = [&](const Trip& other) {
            return glm::dot(other.start - start, other.start - start) < 0.65 * 0.65;
        };
        if (is_blocked(from_above(start)) || std::any_of(trial.trips.begin(), trial.trips.end(), is_too_near))
            continue;
        const double bearing = random.unit() * 2 * pi;
        const Point2 goal = from_above(start) + Point2(cosine(bearing), sine(bearing)) * scattered_trip_m;
        if (is_blocked(goal))
            continue;
        trial.trips.push_back({start, at_height(goal, 0), random.between(1.15F, 1.55F)});
    }
    return trial;
}

double mean_distance_m(std::span<const Point> centres, std::span<const Trip> trips) {
    double sum_m = 0;
    for (std::size_t i = 0; i < trips.size(); ++i)
        sum_m += glm::distance(centres[i], trips[i].goal);
    return sum_m / static_cast<double>(trips.size());
}

void add_figures(const std::string& name, const WalkingFigures& ours, const WalkingFigures& theirs,
                 Report& report) {
    report.figures.push_back({name + "_update_ms", ours.update_ms, theirs.update_ms});
    report.figures.push_back({name + "_overlaps", ours.overlaps, theirs.overlaps});
    report.figures.push_back({name + "_progress_m_s", ours.progress_m_s, theirs.progress_m_s});
}

std::size_t count_overlaps(std::vector<Point> centres, double radius_m) {
    const double apart_m = 0.9 * 2 * radius_m;
    std::sort(centres.begin(), centres.end(), [](const Point& a, const Point& b) { return a.x < b.x; });
    std::size_t pairs = 0;
    for (std::size_t i = 0; i < centres.size(); ++i)
        for (std::size_t j = i + 1; j < centres.size() && centres[j].x - centres[i].x < apart_m; ++j)
            pairs += glm::distance(centres[i], centres[j]) < apart_m ? 1 : 0;
    return pairs;
}

} // namespace kith::bench
