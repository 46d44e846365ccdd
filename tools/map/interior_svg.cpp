#include "map/canvas.hpp"
#include "map/furniture.hpp"
#include "map/interior.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace kith {
namespace map {
namespace {

using nlohmann::json;

constexpr const char* wall_ink = "#33302c";
constexpr double border_m = 1;
constexpr double heading_px = 34;
constexpr double caption_px = 24;

std::string hex_of(const Colour& colour) {
    const glm::ivec3 bytes(glm::round(colour * 255.0));
    return fmt::format("#{:02x}{:02x}{:02x}", bytes.x, bytes.y, bytes.z);
}

std::string spaced(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return name;
}

Ring outline_of(const json& room) {
    Ring ring;
    for (const json& corner : room.at("outline"))
        ring.push_back(from_above(point_of(corner)));
    return ring;
}

Ring ellipse_in(const Cuboid& cuboid) {
    constexpr int sides = 16;
    Ring ring;
    for (int i = 0; i < sides; ++i)
        ring.push_back(cuboid.at(0.5 + cosine(2 * pi * i / sides) / 2, 0.5 + sine(2 * pi * i / sides) / 2));
    return ring;
}

/// The way of the longest wall, which goes across the page.
Point2 page_axis(const json& storey) {
    Point2 longest(1e-6, 0);
    for (const json& room : storey.at("rooms")) {
        const Ring ring = outline_of(room);
        for (std::size_t i = 0; i < ring.size(); ++i)
            if (const Point2 wall = ring[(i + 1) % ring.size()] - ring[i];
                glm::length(wall) > glm::length(longest))
                longest = wall;
    }
    const Point2 axis =
        glm::normalize(std::abs(longest.x) >= std::abs(longest.y) ? longest : Point2(longest.y, -longest.x));
    return axis.x < 0 ? -axis : axis;
}

class Sheet {
public:
    Sheet(const json& storeys, const json& catalogue)
        : catalogue_(catalogue), axis_(page_axis(storeys.at(0))) {
        Ring corners;
        for (const json& room : storeys.at(0).at("rooms"))
            std::ranges::copy(on_page(outline_of(room)), std::back_inserter(corners));
        const Box box = box_of(corners);
        const double pixels_per_m = std::clamp(1500 / std::max(box.size().x, box.size().y), 20.0, 48.0);
        canvas_ = Canvas(box.low - border_m / 2 - Point2(0, heading_px / pixels_per_m), pixels_per_m);
        panel_m_ = box.size() + border_m + Point2(0, caption_px / pixels_per_m);
        low_ = box.low;
        columns_ = std::clamp<std::size_t>(static_cast<std::size_t>(1600 / (panel_m_.x * pixels_per_m)), 1,
                                           storeys.size());
    }

    std::string draw(std::string_view title, const json& storeys) {
        const std::size_t rows = (storeys.size() + columns_ - 1) / columns_;
        const Point2 size =
            panel_m_ * Point2(columns_, rows) * canvas_.pixels_per_m() + Point2(0, heading_px);
        canvas_.write(fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" )"
            R"(font-family="sans-serif" fill="{2}" stroke-linejoin="round"><rect width="100%" height="100%" fill="#fbfaf7"/>)",
            size.x, size.y, wall_ink));
        canvas_.text({border_m / 2 * canvas_.pixels_per_m(), 26}, 18, title, R"(font-weight="bold")");
        for (std::size_t i = 0; i < storeys.size(); ++i) {
            const std::size_t row = i / columns_;
            shift_ = panel_m_ * Point2(i % columns_, row);
            draw_storey(storeys[i]);
        }
        return canvas_.take() + "</svg>\n";
    }

private:
    Ring on_page(Ring ring) const {
        for (Point2& point : ring)
            point = Point2(glm::dot(point, axis_), axis_.x * point.y - axis_.y * point.x) + shift_;
        return ring;
    }

    void fill(std::vector<Ring> rings, std::string_view style, std::string_view tooltip = {}) {
        for (Ring& ring : rings)
            ring = on_page(std::move(ring));
        canvas_.shapes(rings, style, tooltip);
    }

    void draw_storey(const json& storey) {
        const double floor_m = point_of(storey.at("rooms").at(0).at("outline").at(0)).y;
        for (const json& room : storey.at("rooms"))
            fill({outline_of(room)},
                 fmt::format(R"(fill="{}")",
                             room.at("kind").is_null() ? wall_ink : hex_of(floor_colour(catalogue_, room))));
        for (const json& door : storey.at("doors"))
            draw_door(Cuboid::of(door));
        for (const std::string_view layer : {"flat", "light", "standing", "on_top", "hung"})
            for (const json& piece : storey.at("pieces"))
                if (catalogue_.at("pieces")
                        .at(piece.at("kind").get<std::string>())
                        .at("layer")
                        .get<std::string>() == layer)
                    draw_piece(piece);
        std::vector<Ring> walls;
        for (const json& wall : storey.at("walls"))
            if (const Cuboid cuboid = Cuboid::of(wall); cuboid.base.y < floor_m + 1)
                walls.push_back(cuboid.corners());
        fill(std::move(walls), fmt::format(R"(fill="{0}" stroke="{0}" stroke-width="0.6")", wall_ink));
        for (const json& window : storey.at("windows"))
            fill({Cuboid::of(window).corners()}, fmt::format(R"(fill="#d8eefa" stroke="{}")", wall_ink));
        for (std::size_t i = 0; i < storey.at("rooms").size(); ++i)
            label(storey, i);
        const int number = storey.at("storey");
        const Point2 corner = canvas_.pixel(low_ + shift_ + Point2(0, panel_m_.y - border_m));
        canvas_.text(corner - Point2(0, 6), 13,
                     number == 0 ? "Ground floor" : fmt::format("Floor {}", number));
    }

    void draw_door(const Cuboid& door) {
        constexpr int steps = 8;
        const Point2 hinge = door.at(0, 1);
        Ring swing{hinge};
        for (int i = 0; i <= steps; ++i)
            swing.push_back(
                hinge + (door.right() * cosine(pi / 2 * i / steps) + door.front * sine(pi / 2 * i / steps)) *
                            door.size.x);
        fill({std::move(swing)}, R"(fill="#ffffff" fill-opacity="0.35" stroke="#8a8378" stroke-width="0.7")");
    }

    void draw_piece(const json& piece) {
        constexpr double broken_below = 0.3;
        const std::string name = spaced(piece.at("kind"));
        for (const Look& look : looks_of(catalogue_, piece))
            fill({look.is_round ? ellipse_in(look.cuboid) : look.cuboid.corners()},
                 fmt::format(R"(fill="{}" stroke="{}" stroke-width="0.7")", hex_of(look.colour),
                             hex_of(look.colour * 0.55)),
                 name);
        if (const Cuboid whole = Cuboid::of(piece);
            piece.at("condition") < broken_below && whole.size.y > 0.45)
            fill({{whole.at(0.62, 0), whole.at(0.5, 0.25), whole.at(0.6, 0.38), whole.at(0.45, 0.7),
                   whole.at(0.66, 0.38), whole.at(0.56, 0.24), whole.at(0.7, 0)}},
                 fmt::format(R"(fill="{}")", wall_ink), name + ", in poor repair");
    }

    /// On the clearest floor near its middle.
    void label(const json& storey, std::size_t index) {
        constexpr double size_px = 11;
        constexpr int steps = 4;
        const json& room = storey.at("rooms")[index];
        if (room.at("kind").is_null())
            return;
        const std::string name = spaced(room.at("kind"));
        const Point2 half_m =
            Point2(0.29 * size_px * static_cast<double>(name.size()), size_px / 2) / canvas_.pixels_per_m();
        const Box box = box_of(on_page(outline_of(room)));
        const Point2 free = box.size() / 2.0 - half_m - 0.3;
        if (free.x < -0.2 || free.y < 0)
            return;
        std::vector<Box> taken;
        for (const json& piece : storey.at("pieces"))
            if (piece.at("room") == index)
                taken.push_back(box_of(on_page(Cuboid::of(piece).corners())));
        std::pair<double, Point2> best{std::numeric_limits<double>::max(), {}};
        for (int column = -steps; column <= steps; ++column)
            for (int row = -steps; row <= steps; ++row) {
                const Point2 at = box.middle() + glm::max(free, 0.0) * Point2(column, row) / double{steps};
                double cost = 0.002 * glm::distance(at, box.middle());
                for (const Box& piece : taken) {
                    const Point2 shared =
                        glm::max(glm::min(piece.high, at + half_m) - glm::max(piece.low, at - half_m), 0.0);
                    cost += shared.x * shared.y;
                }
                best = cost < best.first ? std::pair(cost, at) : best;
            }
        canvas_.text(canvas_.pixel(best.second) + Point2(0, size_px / 3), size_px, name,
                     R"(text-anchor="middle" fill="#5c554b")");
    }

    const json& catalogue_;
    Point2 axis_;
    Point2 shift_{}; ///< Of the storey in hand.
    Point2 low_{};
    Point2 panel_m_{};
    std::size_t columns_ = 1;
    Canvas canvas_{{}, 1};
};

} // namespace
} // namespace map

std::string draw_interior(std::string_view title, std::string_view storeys_json,
                          std::string_view catalogue_json) {
    const auto storeys = nlohmann::json::parse(storeys_json);
    const auto catalogue = nlohmann::json::parse(catalogue_json);
    return map::Sheet(storeys, catalogue).draw(title, storeys);
}

} // namespace kith
