/// Debug drawing through the game's callbacks, in the game's frame.
#include "api/arguments.hpp"
#include "api/handle.hpp"
#include "world/drawing/drawing.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace kith {
namespace {

static_assert(KITH_DRAW_LEVEL == 1 << static_cast<int>(Layer::level) &&
              KITH_DRAW_WAYS == 1 << static_cast<int>(Layer::ways));

/// In the game's units. Further corners, infinite ones too, are drawn in to here.
constexpr double farthest_corner = 1e15;

class CallbackPen final : public Pen {
public:
    CallbackPen(const kith_debug_draw& draw, const Frame& frame) : draw_(draw), frame_(frame) {}

    void line(const Point& from, const Point& to, Color color) override {
        if (draw_.draw_line != nullptr)
            draw_.draw_line(out(from), out(to), color, draw_.user);
    }

    void polygon(std::span<const Point> corners, Color color) override {
        if (draw_.draw_polygon == nullptr) {
            for (std::size_t i = 0, j = corners.size() - 1; i < corners.size(); j = i++)
                line(corners[j], corners[i], color);
            return;
        }
        corners_.clear();
        for (const Point& corner : corners)
            corners_.push_back(out(corner));
        draw_.draw_polygon(corners_.data(), corners_.size(), color, draw_.user);
    }

    void circle(const Point& centre, double radius_m, Color color) override {
        if (draw_.draw_circle != nullptr)
            return draw_.draw_circle(out(centre), radius_m * frame_.units_per_metre, color, draw_.user);
        const int sides = radius_m < 1 ? 12 : 64;
        const auto corner = [&](int i) {
            const double angle = 2 * pi * (i % sides) / sides;
            return centre + Point(cosine(angle), 0, sine(angle)) * radius_m;
        };
        for (int i = 0; i < sides; ++i)
            line(corner(i), corner(i + 1), color);
    }

    void text(const Point& position, const std::string& text, Color color) override {
        if (draw_.draw_text != nullptr)
            draw_.draw_text(out(position), text.c_str(), color, draw_.user);
    }

private:
    kith_vec3 out(const Point& own) const { return vec3_of(frame_.point_out(own)); }

    const kith_debug_draw& draw_;
    const Frame& frame_;
    std::vector<kith_vec3> corners_;
};

/// Nothing if a corner is not a number.
std::optional<Bounds> view_of(const kith_debug_draw& draw, const Frame& frame) {
    std::array corners{Point(-farthest_corner), Point(farthest_corner)};
    if (draw.has_bounds)
        corners = {point_of(draw.bounds[0]), point_of(draw.bounds[1])};
    for (Point& corner : corners) {
        if (std::isnan(corner.x) || std::isnan(corner.y) || std::isnan(corner.z))
            return std::nullopt;
        corner = frame.point_in(glm::clamp(corner, -farthest_corner, farthest_corner));
    }
    return Bounds{glm::min(corners[0], corners[1]), glm::max(corners[0], corners[1])};
}

kith_result draw_for(const World& world, const kith_debug_draw* given) {
    kith_debug_draw draw = kith_default_debug_draw();
    constexpr std::size_t first_size = offsetof(kith_debug_draw, bounds) + sizeof draw.bounds;
    Diagnostics faults;
    if (!copy_sized(given, std::as_writable_bytes(std::span(&draw, 1)), first_size, "debug_draw", faults))
        return failure(KITH_BAD_ARGUMENT, faults.error_lines());
    const std::optional<Bounds> view = view_of(draw, world.frame);
    if (!view)
        return failure(KITH_BAD_ARGUMENT,
                       "a corner of the bounds is not a number; clear has_bounds to draw everything");
    CallbackPen pen(draw, world.frame);
    draw_world(world, draw.layers, *view, pen);
    return {};
}

} // namespace
} // namespace kith

kith_result kith_draw(const kith_world* world, const kith_debug_draw* draw) {
    return kith::reading(world, [&] { return kith::draw_for(world->simulation->world(), draw); });
}
