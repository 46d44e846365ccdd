/// A walking trial and its figures, which are taken in the same way for Kith and for its peer.
#pragma once

#include "scene.hpp"

#include "core/math.hpp"

#include <vector>

namespace kith::bench {

struct Trip {
    Point start{};
    Point goal{};
    float speed_m_s = 1.35F;
};

struct Trial {
    std::vector<Trip> trips;
    double density_per_m2 = 0.25; ///< About how thick the crowd is where people walk.
    int warm_up_s = 5;            ///< Walked before anything is measured.
    int measured_s = 20;
};

struct WalkingFigures {
    double update_ms = 0;    ///< Processor time to move everyone on by a tenth of a second.
    double overlaps = 0;     ///< As `count_overlaps`; the mean of a count each second.
    double progress_m_s = 0; ///< How fast the mean walker's route gets shorter.
};

constexpr int scattered_walkers = 10'000;
constexpr double scattered_trip_m = 40;

/// On a square that begins at the origin. Nobody starts on top of another, and every goal is too far to be
/// reached within the trial. As all directions are as likely, the crowd keeps its density except at its
/// fringe.
Trial scatter_walkers(double density_per_m2, bool (*is_blocked)(Point2));

/// From their goals, in a straight line.
double mean_distance_m(std::span<const Point> centres, std::span<const Trip> trips);
void add_figures(const std::string& name, const WalkingFigures& ours, const WalkingFigures& theirs,
                 Report& report);

/// The pairs on one floor whose bodies overlap by more than a tenth of their width.
std::size_t count_overlaps(std::vector<Point> centres, double radius_m);

/// `Walkers` has `walk_for_a_second()`, `centres()` and `mean_remaining_m()`. Only the first is timed.
template <class Walkers>
WalkingFigures measure_walking(Walkers& walkers, const Trial& trial, double radius_m) {
    for (int second = 0; second < trial.warm_up_s; ++second)
        walkers.walk_for_a_second();
    const double before_m = walkers.mean_remaining_m();
    std::vector<double> seconds;
    std::vector<double> overlaps;
    for (int second = 0; second < trial.measured_s; ++second) {
        seconds.push_back(seconds_for([&] { walkers.walk_for_a_second(); }));
        overlaps.push_back(static_cast<double>(count_overlaps(walkers.centres(), radius_m)));
    }
    return {.update_ms = 1000 * mean(seconds) / 10,
            .overlaps = mean(overlaps),
            .progress_m_s = (before_m - walkers.mean_remaining_m()) / trial.measured_s};
}

} // namespace kith::bench
