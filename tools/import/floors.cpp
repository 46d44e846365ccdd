#include "import/floors.hpp"

#include <algorithm>
#include <cmath>

namespace kith::importing {

namespace {

constexpr double headroom_m = 1.8;

Outline shadow_of(const Triangle& triangle) {
    return {from_above(triangle[0]), from_above(triangle[1]), from_above(triangle[2])};
}

} // namespace

Point area_vector(const Triangle& triangle) {
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]) / 2.0;
}

std::vector<double> find_storeys(const std::vector<Triangle>& triangles) {
    constexpr double level_cosine = 0.999;
    constexpr double band_m = 0.1;
    constexpr double smallest_m2 = 8;
    constexpr double smallest_share = 0.05; // Of the largest floor, or of a large hall if that is less.
    constexpr double large_hall_m2 = 2000;

    struct Band {
        double area_m2 = 0;
        double volume_m3 = 0;
    };
    std::map<std::int64_t, Band> by_height;
    for (const Triangle& triangle : triangles) {
        const Point area = area_vector(triangle);
        if (area.y > level_cosine * glm::length(area)) {
            const double height_m = (triangle[0].y + triangle[1].y + triangle[2].y) / 3;
            Band& band = by_height[std::llround(height_m / band_m)];
            band = {band.area_m2 + area.y, band.volume_m3 + area.y * height_m};
        }
    }
    std::vector<Band> bands;
    bands.reserve(by_height.size());
    for (const auto& [height, band] : by_height)
        bands.push_back(band);
    std::stable_sort(bands.begin(), bands.end(),
                     [](const Band& a, const Band& b) { return a.area_m2 > b.area_m2; });

    std::vector<double> storeys;
    for (const Band& band : bands) {
        if (!storeys.empty() &&
            band.area_m2 <
                std::max(smallest_m2, smallest_share * std::min(bands.front().area_m2, large_hall_m2)))
            break;
        const double height_m = std::round(band.volume_m3 / band.area_m2 * 1000) / 1000;
        const auto above = std::lower_bound(storeys.begin(), storeys.end(), height_m - headroom_m);
        if (above == storeys.end() || *above > height_m + headroom_m)
            storeys.insert(above, height_m);
    }
    return storeys;
}

Floors::Floors(const std::vector<Triangle>& triangles) : triangles_(triangles) {
    for (const Triangle& triangle : triangles)
        index_.add(Box::around(shadow_of(triangle)));
}

std::optional<Point> Floors::standing_at(Point2 point, double low_m, double high_m) const {
    constexpr double walkable_cosine = 0.7;
    constexpr double same_surface_m = 0.05;
    std::vector<std::pair<double, bool>> surfaces; // Height, and whether it can be stood on.
    for (const std::uint32_t i : index_.holding(point)) {
        const Triangle& triangle = triangles_[i];
        const Point area = area_vector(triangle);
        if (area.y != 0 && contains(shadow_of(triangle), point))
            surfaces.emplace_back(triangle[0].y -
                                      glm::dot(from_above(area), point - from_above(triangle[0])) / area.y,
                                  area.y > walkable_cosine * glm::length(area));
    }
    std::sort(surfaces.begin(), surfaces.end());
    for (const auto& [height_m, is_floor] : surfaces) {
        const auto above =
            std::upper_bound(surfaces.begin(), surfaces.end(), std::pair(height_m + same_surface_m, true));
        if (is_floor && height_m >= low_m && height_m <= high_m &&
            (above == surfaces.end() || above->first - height_m >= headroom_m))
            return at_height(point, height_m);
    }
    return std::nullopt;
}

} // namespace kith::importing
