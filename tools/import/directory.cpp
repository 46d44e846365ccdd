#include "import/directory.hpp"

#include <algorithm>

namespace kith::importing {

Directory::Directory(std::vector<DrawnPlace> drawn, Level& level) : level_(level) {
    // Whatever could hold another comes before it: places before rooms, and the larger first.
    std::vector<std::tuple<bool, double, std::size_t>> order;
    for (std::size_t i = 0; i < drawn.size(); ++i)
        order.emplace_back(drawn[i].meaning->role == LevelRole::room, -area_of_region(drawn[i].region), i);
    std::sort(order.begin(), order.end());
    for (const auto& [is_room, negative_area, i] : order) {
        const auto parent = is_room || drawn[i].meaning->kind.empty() ? parent_for(drawn[i]) : std::nullopt;
        add_place(std::move(drawn[i]), parent);
    }
}

void Directory::add_place(DrawnPlace drawn, std::optional<std::uint32_t> parent) {
    const LevelMeaning& meaning = *drawn.meaning;
    const LevelPlace& place = level_.places.emplace_back(LevelPlace{.name = meaning.name.text,
                                                                    .kind = meaning.kind,
                                                                    .parent = parent,
                                                                    .outline = outline_around(drawn.region),
                                                                    .floor_m = drawn.floor_m,
                                                                    .storeys = meaning.storeys,
                                                                    .sealed = drawn.sealed,
                                                                    .door = drawn.door,
                                                                    .capacity = meaning.capacity,
                                                                    .where = meaning.name.where});
    index_.add(Box::around(place.outline));
    areas_m2_.push_back(area_of(place.outline));
    drawn_.push_back(std::move(drawn));
}

bool Directory::spans_height(std::uint32_t place, double height_m) const {
    constexpr double slack_m = 0.5;
    return height_m >= drawn_[place].floor_m - slack_m &&
           (height_m < drawn_[place].top_m - slack_m || height_m <= drawn_[place].floor_m + slack_m);
}

std::optional<std::uint32_t> Directory::parent_for(const DrawnPlace& room) const {
    const std::vector<std::uint32_t> near = index_.meeting(Box::around(room.region));
    for (auto i = near.rbegin(); i != near.rend(); ++i) {
        const LevelPlace& place = level_.places[*i];
        if (!place.parent && drawn_[*i].meaning->role != LevelRole::room && spans_height(*i, room.floor_m) &&
            area_of_region(intersection(room.region, {place.outline})) > area_of_region(room.region) / 2)
            return *i;
    }
    return std::nullopt;
}

std::optional<std::uint32_t> Directory::innermost(Point point) const {
    std::optional<std::uint32_t> best;
    for (const std::uint32_t i : index_.holding(from_above(point)))
        if ((!best || areas_m2_[i] <= areas_m2_[*best] || level_.places[i].parent == best) &&
            spans_height(i, point.y) && contains(level_.places[i].outline, from_above(point)))
            best = i;
    return best;
}

void Directory::add_object(Text kind, std::optional<std::uint32_t> place, Point position,
                           std::vector<Point> spots) {
    for (std::optional<std::uint32_t> holder = place; holder; holder = level_.places[*holder].parent) {
        if (const Text* swapped = lookup(drawn_[*holder].meaning->swap, kind.text)) {
            kind = *swapped;
            break;
        }
    }
    level_.objects.push_back({std::move(kind), place, position, std::move(spots)});
}

} // namespace kith::importing
