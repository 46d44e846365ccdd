#include "walking.hpp"

#include <algorithm>

namespace kith::bench {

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
