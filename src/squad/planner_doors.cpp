#include "squad/planner.hpp"

#include "squad/doorways.hpp"
#include "squad/moving.hpp"

#include <algorithm>

namespace kith::squad {

std::optional<WayInto> Planner::next_room() const {
    std::optional<WayInto> best;
    float least_m = std::numeric_limits<float>::infinity();
    for (const LevelPlace* room : rooms_to_clear(battle_, party_.side, errand_)) {
        if (std::ranges::any_of(battle_.forces.parties, [&](const Party& other) {
                return other.side == party_.side && other.members != party_.members &&
                       other.stage != Stage::settled && other.plan.doorway &&
                       place_beyond(battle_, *other.plan.doorway) == room &&
                       !battle_.able_among(other.members).empty();
            }))
            continue;
        const std::optional<WayInto> way = choose_way_into(battle_, party_.side, *room, here_);
        const float length_m =
            way ? walk_m(battle_, here_, before(way->doorway, 1)).value_or(least_m) : least_m;
        if (length_m < least_m) {
            best = way;
            least_m = length_m;
        }
    }
    return best;
}

std::optional<WayInto> Planner::way_in() const {
    if (!target_) {
        if (const Doorway* ahead = party_.plan.door_ahead())
            return WayInto{*ahead};
        const WayDoor* door = next_door(battle_, here_);
        return door != nullptr ? std::optional(WayInto{doorway_of(battle_, *door, here_)}) : std::nullopt;
    }
    if (const WayDoor* door = door_of(*target_))
        return WayInto{doorway_of(battle_, *door, here_)};
    const LevelPlace* place = place_of(*target_);
    if (place == nullptr)
        return std::nullopt;
    if ((target_->sort == Sort::building || target_->is_storey) &&
        battle_.layout.building_at(here_) == &battle_.layout.whole_of(*place))
        return next_room();
    return choose_way_into(battle_, party_.side, *place, here_);
}

Planned Planner::stack() const {
    constexpr float last_approach_m = 2;
    if (target_ && target_->sort != Sort::door && drill_.does == Act::stack && target_->sort < Sort::room)
        return go_to(*target_, last_approach_m);
    const std::optional<WayInto> way = way_in();
    if (!way && target_ && (target_->sort == Sort::building || target_->is_storey) &&
        rooms_to_clear(battle_, party_.side, errand_).empty())
        return refused(Line::clear);
    if (!way)
        return refused(target_ && place_of(*target_) != nullptr ? Line::no_path : Line::no_door);
    const Doorway& doorway = way->doorway;
    Planned planned = march_to(stepped(battle_, before(doorway, 0.6F), doorway.inward * -last_approach_m),
                               before(doorway, -3));
    if (planned.refusal)
        return planned;
    const Doorway* old = party_.plan.door_ahead();
    const bool is_same = old != nullptr && old->sill == doorway.sill && old->inward == doorway.inward &&
                         party_.plan.posts.size() >= party_.members.size();
    if (is_same && party_.stage != Stage::travelling)
        planned.plan.path = {here_};
    planned.plan.posts =
        is_same ? party_.plan.posts
                : stack_posts(battle_, doorway, party_.members.size(), posts_of_others(battle_, party_));
    planned.plan.doorway = doorway;
    planned.is_second_choice = way->is_second_choice;
    return planned;
}

} // namespace kith::squad
