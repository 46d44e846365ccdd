/// A walking trial and its figures, which are taken in the same way for Kith and for its peer.
#pragma once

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

/// The pairs on one floor whose bodies overlap by more than a tenth of their width.
std::size_t count_overlaps(std::vector<Point> centres, double radius_m);

} // namespace kith::bench
