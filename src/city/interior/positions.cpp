#include "city/interior/positions.hpp"

#include <algorithm>
#include <cmath>

namespace kith::interior {
namespace {

constexpr double gap_m = 0.03;

class Finder {
public:
    Finder(const Style& style, const Room& room, PieceKindId kind, Random& random)
        : style_(style), room_(room), kind_(kind), spec_(style[kind]),
          half_(spec_.size_m[0] / 2, spec_.size_m[1] / 2), random_(random) {}

    std::vector<Position> find() {
        if (spec_.layer == Layer::on_top || spec_.stand >= Stand::beside)
            go_by_others();
        else if (spec_.stand <= Stand::window)
            for (std::size_t i = 0; i < room_.shape.size(); ++i)
                follow_wall(i);
        else if (spec_.stand == Stand::anywhere)
            scatter();
        else
            lay_lattice();
        std::ranges::stable_sort(found_, std::greater(), &Position::score);
        return std::move(found_);
    }

private:
    void offer(Point2 centre, Point2 front, double score, double base_m = 0) {
        found_.push_back({{centre, front, half_}, score, base_m});
    }

    template <class Openings>
    double distance_to(const Openings& openings, Point2 point, double at_most_m) const {
        for (const Opening& opening : openings)
            at_most_m = std::min(
                at_most_m, glm::distance(point, edge_of(room_.shape, opening.edge).at(opening.along_m)));
        return at_most_m;
    }

    double score_by_wall(const Edge& edge, double along_m, Span free) {
        constexpr double far_m = 4;
        const double from_corner_m = std::min(along_m - free.low, free.high - along_m);
        const double from_door_m = distance_to(room_.doors, edge.at(along_m), far_m);
        if (spec_.stand == Stand::window && !room_.windows.empty())
            return 0.3 * random_.unit() - distance_to(room_.windows, edge.at(along_m), far_m);
        // Stairs take a short wall, and leave the long ones and the street for doors.
        if (spec_.stand == Stand::corner)
            return random_.unit() + from_door_m / 4 - 3 * from_corner_m -
                   (spec_.climbs ? edge.length_m + (edge.line == street_wall ? 3 : 0) : 0);
        if (spec_.stand == Stand::midwall)
            return from_door_m / 2 - std::abs(along_m - edge.length_m / 2);
        return 1.2 * random_.unit() + from_door_m / 4 + std::min(from_corner_m, 0.8);
    }

    void follow_wall(std::size_t index) {
        constexpr double step_m = 0.3;
        constexpr double picture_rail_m = 2;
        const std::size_t count = room_.shape.size();
        const Edge edge = edge_of(room_.shape, index);
        const Span free{style_.lining_m(edge_of(room_.shape, (index + count - 1) % count)) + half_.x + gap_m,
                        edge.length_m - style_.lining_m(edge_of(room_.shape, (index + 1) % count)) - half_.x -
                            gap_m};
        const auto consider = [&](double along_m, double bonus) {
            if (along_m >= free.low && along_m <= free.high)
                offer(edge.at(along_m, style_.lining_m(edge) + half_.y + gap_m), edge.inward(),
                      score_by_wall(edge, along_m, free) + bonus,
                      spec_.layer == Layer::hung ? std::max(picture_rail_m - spec_.size_m[2], 0.0) : 0);
        };
        for (int i = 0; i * step_m < free.length(); ++i)
            consider(free.low + i * step_m, 0);
        consider(free.high, 0);
        for (const Opening& window : room_.windows)
            if (window.edge == index)
                consider(window.along_m, 0);
        // Shelves stand in a run, and a sink beside the stove.
        for (const Piece& other : room_.pieces)
            if (is_drawn_to(other) &&
                std::abs(turn(edge.along, other.slab.at(0, -other.slab.half.y) - edge.from)) <
                    style_.lining_m(edge) + step_m)
                for (const double side : {-1, 1})
                    consider(edge.distance_along(other.slab.centre) +
                                 side * (other.slab.reach(edge.along) + half_.x + gap_m),
                             4);
    }

    bool is_drawn_to(const Piece& other) const {
        return goes_by(other) || (other.kind == kind_ && spec_.is_fixed && spec_.layer == Layer::standing &&
                                  spec_.stand == Stand::wall);
    }
    bool goes_by(const Piece& other) const {
        return std::ranges::count(style_.pieces[kind_.index].by, other.kind) > 0;
    }

    /// Round the room. It faces whatever the piece goes by, or else a long side.
    Slab bounds() const {
        const Point2 across = left_of(room_.axis);
        const bool is_long =
            extent_of(room_.shape, room_.axis).length() >= extent_of(room_.shape, across).length();
        const auto host =
            std::ranges::find_if(room_.pieces, [&](const Piece& other) { return goes_by(other); });
        const Point2 front = host != room_.pieces.end() ? -host->slab.front : is_long ? across : room_.axis;
        const Span width = extent_of(room_.shape, left_of(front));
        const Span depth = extent_of(room_.shape, front);
        return {(left_of(front) * (width.low + width.high) + front * (depth.low + depth.high)) / 2.0, front,
                Point2(width.length(), depth.length()) / 2.0};
    }

    void lay_lattice() {
        constexpr double fine_m = 0.3;
        constexpr int most_each_way = 40;
        const Slab room = bounds();
        const bool is_rows = spec_.stand == Stand::rows;
        const Point2 pitch =
            is_rows ? half_ * 2.0 + std::max<double>(spec_.clear_m, fine_m) + gap_m : Point2(fine_m);
        const auto count = [&](int axis) {
            const int fitting = static_cast<int>(
                (2 * room.half[axis] - (is_rows ? style_.spec->passage_m : 2 * half_[axis])) / pitch[axis]);
            return std::clamp(is_rows ? fitting : std::min(fitting, 11) | 1, 1, most_each_way);
        };
        for (int column = 0; column < count(0); ++column)
            for (int row = 0; row < count(1); ++row) {
                const Point2 off = (Point2(column, row) - Point2(count(0) - 1, count(1) - 1) / 2.0) * pitch;
                offer(room.at(off.x, off.y), room.front, -glm::length(off));
            }
    }

    Point2 any_direction() {
        const double radians = 2 * pi * random_.unit();
        return {cosine(radians), sine(radians)};
    }

    void scatter() {
        constexpr int tries = 16;
        const Slab room = bounds();
        for (int i = 0; i < tries; ++i) {
            const double aside = random_.between(-1, 1);
            const Point2 centre = room.at(aside * room.half.x, random_.between(-1, 1) * room.half.y);
            offer(centre, any_direction(), 0);
        }
    }

    void go_by_others() {
        for (const Piece& other : room_.pieces) {
            if (!goes_by(other))
                continue;
            const Slab& host = other.slab;
            if (spec_.layer == Layer::on_top)
                put_on(other);
            else if (spec_.stand == Stand::beside)
                for (const double side : {-1, 1})
                    offer(host.at(side * (host.half.x + half_.x + gap_m), half_.y - host.half.y), host.front,
                          random_.unit());
            else if (spec_.stand == Stand::around)
                surround(host);
            else if (spec_.stand == Stand::before)
                offer(host.at(0, host.half.y + half_.y + 3 * gap_m), -host.front, 0);
            else
                for (const double further_m : {0.0, 0.4, 0.8})
                    for (const double aside : {0.0, -0.7, 0.7})
                        offer(host.at(aside * (half_.x + 0.5),
                                      host.half.y + style_[other.kind].clear_m + half_.y + gap_m + further_m),
                              -host.front, -further_m - std::abs(aside));
        }
    }

    void put_on(const Piece& host) {
        constexpr int tries = 6;
        const Point2 free = host.slab.half - half_ - gap_m;
        for (int i = 0; i < tries && free.x >= 0 && free.y >= 0; ++i) {
            const double aside = random_.between(-1, 1);
            const Point2 centre = host.slab.at(aside * free.x, random_.between(-1, 1) * free.y);
            offer(centre, host.slab.front, random_.unit(), style_[host.kind].size_m[2]);
        }
    }

    /// The long sides first, and opposite seats together.
    void surround(const Slab& host) {
        const Slab turned{host.centre, left_of(host.front), {host.half.y, host.half.x}};
        for (const Slab& side : {host, turned}) {
            const int seats = std::max(static_cast<int>(side.half.x / (half_.x + 0.1)), 1);
            for (int seat = 0; seat < seats; ++seat)
                for (const double way : {1, -1})
                    offer(side.at(side.half.x * ((2.0 * seat + 1) / seats - 1),
                                  way * (side.half.y + half_.y + 3 * gap_m)),
                          side.front * -way, side.half.x);
        }
    }

    const Style& style_;
    const Room& room_;
    PieceKindId kind_;
    const PieceSpec& spec_;
    Point2 half_;
    Random& random_;
    std::vector<Position> found_;
};

} // namespace

std::vector<Position> positions_for(const Style& style, const Room& room, PieceKindId kind, Random& random) {
    return Finder(style, room, kind, random).find();
}

} // namespace kith::interior
