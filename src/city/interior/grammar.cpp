#include "city/interior/grammar.hpp"

#include "city/interior/wings.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kith::interior {
namespace {

struct Portion {
    Becoming is;
    double share = 0;
    double size_m = 0;
};

double sum_of(std::span<const Portion> portions, double Portion::*measure) {
    double sum = 0;
    for (const Portion& portion : portions)
        sum += portion.*measure;
    return sum;
}

Point2 axis_for(Cutting cutting, const Room& lot) {
    const Point2 across = left_of(lot.axis);
    const bool is_long = extent_of(lot.shape, lot.axis).length() >= extent_of(lot.shape, across).length();
    return cutting == Cutting::along ||
                   (cutting != Cutting::across && is_long != (cutting == Cutting::shorter))
               ? lot.axis
               : across;
}

/// Above zero if more of its outer wall looks back along the axis than ahead.
double daylight_behind(const Shape& shape, Point2 axis) {
    double balance_m = 0;
    for (std::size_t i = 0; i < shape.size(); ++i)
        if (const Edge edge = edge_of(shape, i); edge.is_outer())
            balance_m += edge.length_m * glm::dot(edge.inward(), axis);
    return balance_m;
}

class Derivation {
public:
    Derivation(const Style& style, const Brief& brief, std::optional<int> storey, Core& made)
        : style_(style), brief_(brief), is_of_core_(!storey), circumstances_(brief, storey.value_or(0)),
          made_(made) {}

    void become(Room lot, Becoming is, int depth) {
        constexpr int deepest = 48;
        constexpr std::size_t most_steps = 200'000;
        constexpr double smallest_m2 = 1;
        const bool is_endless = is.rule && (depth > deepest || ++steps_ > most_steps);
        made_.is_cut_short |= is_endless;
        if (!is.rule || is_endless || signed_area(lot.shape) < smallest_m2)
            return finish(std::move(lot), is.room);
        const GrammarRule& rule = style_.rules[is.rule.index];
        if (is_of_core_ && rule.varies_by_storey)
            return made_.unfinished.emplace_back(std::move(lot), is.rule), void();
        Random random(brief_.seed, lot.key, "grammar", depth);
        circumstances_.look_at(lot);
        for (const Production& production : rule.productions)
            if (circumstances_.weigh(production.when, random) > 0)
                return apply(production, std::move(lot), random, depth + 1);
        finish(std::move(lot), {});
    }

private:
    void finish(Room room, RoomKindId kind) {
        const double width_m =
            signed_area(room.shape) / extent_of(room.shape, axis_for(Cutting::longer, room)).length();
        for (std::size_t tries = style_.rooms.size(); kind && width_m < style_[kind].least_m; --tries)
            kind = tries > 0 ? style_.rooms[kind.index].otherwise : RoomKindId();
        room.kind = kind;
        made_.rooms.push_back(std::move(room));
    }

    void apply(const Production& production, Room lot, Random& random, int depth) {
        const ProductionSpec& spec = *production.spec;
        if (spec.is_suite) {
            lot.suite = lot.key | 1;
            circumstances_.look_at(lot);
        }
        std::vector<Portion> portions;
        for (const Part& part : production.parts)
            if (const double share = circumstances_.weigh(part.share, random); share > 0) {
                const bool is_sized = part.size_m > 0 && spec.cutting != Cutting::squarely;
                portions.push_back({part.is, is_sized ? 0 : share, is_sized ? part.size_m : 0});
            }
        if (portions.empty())
            return finish(std::move(lot), {});
        Point2 axis = axis_for(spec.cutting, lot);
        if (spec.is_from_daylight ? daylight_behind(lot.shape, axis) < 0 : random.chance(0.5F))
            axis = -axis;
        if (spec.every_m > 0) {
            const std::vector<Portion> pattern = std::exchange(portions, {});
            const auto count = static_cast<std::size_t>(
                std::max(std::round(extent_of(lot.shape, axis).length() / spec.every_m), 1.0));
            for (std::size_t i = 0; i < count; ++i)
                portions.push_back(pattern[i % pattern.size()]);
        }
        if (spec.cutting == Cutting::squarely)
            halve(std::move(lot), portions, axis, depth);
        else
            slice(std::move(lot), portions, axis, depth);
    }

    /// The lots below the offset, and those above.
    std::array<std::vector<Room>, 2> part(const Room& lot, Point2 axis, double offset, Line line) const {
        std::array<std::vector<Shape>, 2> sides = cut(lot.shape, axis, offset, line);
        std::array<std::vector<Room>, 2> lots;
        Random keys(0, lot.key, "lots");
        for (const std::size_t side : {0U, 1U})
            for (Shape& shape : sides[side])
                lots[side].push_back({.shape = std::move(shape),
                                      .axis = lot.axis,
                                      .key = keys.bits(),
                                      .suite = lot.suite,
                                      .is_in_main_wing = lot.is_in_main_wing});
        return lots;
    }

    void slice(Room whole, std::span<const Portion> portions, Point2 axis, int depth) {
        const Span extent = extent_of(whole.shape, axis);
        const double spare_m = std::max(extent.length() - sum_of(portions, &Portion::size_m), 0.0);
        const double shares = sum_of(portions, &Portion::share);
        std::vector<Room> rest{std::move(whole)};
        double offset = extent.low;
        for (const Portion& portion : portions.first(portions.size() - 1)) {
            offset += portion.size_m > 0 ? portion.size_m : spare_m * portion.share / shares;
            const Line line = made_.next_line++;
            for (const Room& lot : std::exchange(rest, {})) {
                auto [below, above] = part(lot, axis, offset, line);
                for (Room& one : below)
                    become(std::move(one), portion.is, depth);
                std::ranges::move(above, std::back_inserter(rest));
            }
        }
        for (Room& lot : rest)
            become(std::move(lot), portions.back().is, depth);
    }

    void halve(Room lot, std::span<const Portion> portions, Point2 axis, int depth) {
        if (portions.size() == 1)
            return become(std::move(lot), portions.front().is, depth);
        const double total = sum_of(portions, &Portion::share);
        const auto share_before = [&](std::size_t count) {
            return sum_of(portions.first(count), &Portion::share) / total;
        };
        std::size_t count = 1;
        while (count + 1 < portions.size() &&
               std::abs(share_before(count + 1) - 0.5) < std::abs(share_before(count) - 0.5))
            ++count;
        const Span extent = extent_of(lot.shape, axis);
        std::array<std::vector<Room>, 2> halves =
            part(lot, axis, extent.low + extent.length() * share_before(count), made_.next_line++);
        for (const std::size_t side : {0U, 1U})
            for (Room& half : halves[side]) {
                const Point2 next = axis_for(Cutting::longer, half);
                halve(std::move(half), side == 0 ? portions.first(count) : portions.subspan(count),
                      glm::dot(next, axis) < -0.5 ? -next : next, depth);
            }
    }

    const Style& style_;
    const Brief& brief_;
    bool is_of_core_;
    Circumstances circumstances_;
    Core& made_;
    std::size_t steps_ = 0;
};

} // namespace

Core derive_core(const Style& style, const Brief& brief) {
    Core core;
    std::vector<Shape> wings = wings_of(brief.rings, core.next_line);
    Derivation derivation(style, brief, std::nullopt, core);
    for (std::size_t i = 0; i < wings.size(); ++i) {
        const Point2 axis = axis_of(wings[i]);
        derivation.become({.shape = std::move(wings[i]), .axis = axis, .key = i, .is_in_main_wing = i == 0},
                          style.types[brief.type], 0);
    }
    return core;
}

Core derive_storey(const Style& style, const Brief& brief, const Core& core, int storey) {
    Core made{.rooms = core.rooms, .next_line = core.next_line, .is_cut_short = core.is_cut_short};
    Derivation derivation(style, brief, storey, made);
    for (auto [lot, rule] : core.unfinished) {
        lot.key = Random(0, lot.key, "storeys", storey).bits();
        derivation.become(std::move(lot), {.rule = rule}, 0);
    }
    return made;
}

} // namespace kith::interior
