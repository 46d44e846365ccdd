#include "inspector/drawing.hpp"

#include "calls/calls.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace kith::inspector {

void Drawing::add(const kith_vec3* corners, std::size_t count, double radius, kith_color color) {
    constexpr std::size_t most_shapes = 30'000;
    is_cut_short_ = shapes_.size() == most_shapes;
    if (is_cut_short_)
        return;
    corners_.insert(corners_.end(), corners, corners + count);
    shapes_.push_back({color, radius, corners_.size()});
}

void Drawing::gather(const kith_world* world, std::uint32_t layers, const std::array<kith_vec3, 2>& bounds) {
    kith_debug_draw draw = kith_default_debug_draw();
    draw.draw_line = [](kith_vec3 from, kith_vec3 to, kith_color color, void* self) {
        static_cast<Drawing*>(self)->add(std::array{from, to}.data(), 2, 0, color);
    };
    draw.draw_polygon = [](const kith_vec3* corners, std::size_t count, kith_color color, void* self) {
        static_cast<Drawing*>(self)->add(corners, count, 0, color);
    };
    draw.draw_circle = [](kith_vec3 centre, double radius, kith_color color, void* self) {
        static_cast<Drawing*>(self)->add(&centre, 1, radius, color);
    };
    draw.draw_text = [](kith_vec3 position, const char* text, kith_color, void* self) {
        constexpr std::size_t most = 500;
        if (auto& labels = static_cast<Drawing*>(self)->labels_; labels.size() < most)
            labels.emplace_back(text, position);
    };
    draw.user = this;
    draw.layers = layers;
    draw.has_bounds = true;
    std::copy(bounds.begin(), bounds.end(), draw.bounds);
    require(kith_draw(world, &draw));
}

std::string Drawing::json() const {
    std::string text = fmt::format(R"({{"cut_short":{},"shapes":[)", is_cut_short_);
    std::size_t at = 0;
    for (const Shape& shape : shapes_) {
        fmt::format_to(std::back_inserter(text), "{}[{},{:.7g}", at > 0 ? "," : "", shape.color,
                       shape.radius);
        for (; at < shape.end; ++at)
            fmt::format_to(std::back_inserter(text), ",{:.7g},{:.7g},{:.7g}", corners_[at].x, corners_[at].y,
                           corners_[at].z);
        text += ']';
    }
    nlohmann::json labels = nlohmann::json::array();
    for (const auto& [label, spot] : labels_)
        labels.push_back({label, spot.x, spot.y, spot.z});
    return text + R"(],"labels":)" + labels.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) +
           '}';
}

} // namespace kith::inspector
