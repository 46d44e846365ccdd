/// The world's debug drawing as JSON, for the map's overlays.
#pragma once

#include <kith/kith.h>

#include <array>
#include <string>
#include <vector>

namespace kith::inspector {

/// It is gathered on the stepping thread, and written out on another.
class Drawing {
public:
    /// Throws a Fault.
    void gather(const kith_world* world, std::uint32_t layers, const std::array<kith_vec3, 2>& bounds);
    std::string json() const;

private:
    /// A line has two corners, a circle one and a radius, and a polygon more.
    struct Shape {
        kith_color color = 0;
        double radius = 0;
        std::size_t end = 0; ///< Of its corners.
    };

    void add(const kith_vec3* corners, std::size_t count, double radius, kith_color color);

    std::vector<Shape> shapes_;
    std::vector<kith_vec3> corners_;
    std::vector<std::pair<std::string, kith_vec3>> labels_;
    bool is_cut_short_ = false;
};

} // namespace kith::inspector
