#include "squad/planner.hpp"

#include "squad/cover.hpp"
#include "squad/doorways.hpp"
#include "squad/moving.hpp"
#include "squad/senses.hpp"

#include <algorithm>

namespace kith::squad {

Point Planner::unclaimed(const Point& goal) const {
    constexpr float abreast_m = 5;
    const Vec2 right = right_of(direction(here_, goal, party_.facing));
    for (const float steps : {0.0F, 1.0F, -1.0F, 2.0F, -2.0F}) {
        const Point spot = stepped(battle_, goal, right * (steps * abreast_m));
        if (battle_.layout.building_at(spot) == battle_.layout.building_at(goal) &&
            std::ranges::none_of(battle_.forces.parties, [&](const Party& other) {
                return other.side == party_.side && !other.is_idle &&
                       apart(other.plan.path.back(), spot) < abreast_m / 2 &&
                       std::ranges::find_first_of(other.members, party_.members) == other.members.end();
            }))
            return spot;
    }
    return goal;
}

Planned Planner::march_to(const Point& goal, const std::optional<Point>& watch) const {
    std::vector<Point> way = way_between(battle_, here_, goal);
    return way.empty() ? refused(Line::no_path) : Planned{{.path = std::move(way), .watch = watch}};
}

Planned Planner::go_to(const Target& target, float stand_off_m) const {
    constexpr float short_of_foe_m = 6;
    const LevelPlace* place = place_of(target);
    if (const WayDoor* door = door_of(target))
        return march_to(unclaimed(stepped(battle_, before(doorway_of(battle_, *door, here_), 1),
                                          doorway_of(battle_, *door, here_).inward * (1 - stand_off_m))),
                        target.at);
    if (target.sort == Sort::building && place != nullptr && battle_.layout.building_at(here_) != place)
        if (const std::optional<WayInto> way = choose_way_into(battle_, party_.side, *place, here_))
            return march_to(
                unclaimed(stepped(battle_, before(way->doorway, 1), way->doorway.inward * -stand_off_m)),
                target.at);
    if (target.sort == Sort::room && place != nullptr && place->parent) {
        Planned planned = march_to(target.at, target.at);
        if (!planned.refusal)
            planned.plan.posts = room_posts(battle_, *place, planned.plan.path.back(), party_.members.size(),
                                            posts_of_others(battle_, party_));
        return planned;
    }
    const bool is_foe = target.who && battle_.are_foes(party_.side, battle_[target.who].side);
    const float short_m = is_foe                                     ? short_of_foe_m
                          : target.sort == Sort::thing || target.who ? target.radius_m + 1
                                                                     : 0;
    const Point near =
        moved(target.at, direction(target.at, here_) * std::min(short_m, apart(here_, target.at)));
    return march_to(unclaimed(footing(battle_, near) ? near : Point(near.x, here_.y, near.z)),
                    is_foe ? std::optional(target.at) : std::nullopt);
}

Planned Planner::hold(const Target& target) const {
    constexpr float stand_off_m = 6;
    Planned planned = go_to(target, stand_off_m);
    if (planned.refusal || target.sort != Sort::door)
        return planned;
    const Point about = planned.plan.path.back();
    std::vector<Point> taken = posts_of_others(battle_, party_);
    for (const FighterId id : party_.members)
        taken.push_back(planned.plan.posts.emplace_back(
            find_vantage(battle_, battle_[id], {about, mark().at, 0, stand_off_m + 2, 0, taken})
                .value_or(about)));
    return planned;
}

Planned Planner::go_towards(Vec2 offset, const std::optional<Point>& watch) const {
    constexpr float least_m = 1.5F;
    for (const float share : {1.0F, 0.8F, 0.6F, 0.4F, 0.25F, 0.15F}) {
        const std::optional<NavPoint> ground =
            footing(battle_, moved(here_, offset * share), island_at(battle_, here_));
        if (!ground || apart(ground->position, here_) < least_m ||
            battle_.layout.building_at(ground->position) != battle_.layout.building_at(here_))
            continue;
        if (Planned planned = march_to(unclaimed(ground->position), watch);
            !planned.refusal && length_of(planned.plan.path) < 2 * glm::length(offset) * share + 4)
            return planned;
    }
    return refused(Line::no_path);
}

std::optional<Planned> Planner::get_out(float by_m) const {
    std::optional<Doorway> doorway;
    const LevelPlace* building = battle_.layout.building_at(here_);
    if (!target_ || (target_->sort == Sort::building && place_of(*target_) == building))
        doorway = way_out(battle_, party_.side, here_);
    else if (building != nullptr && target_->sort == Sort::door)
        for (const Doorway& outer : doorways_into(battle_, *building))
            doorway = outer.door == target_->name ? outer : doorway;
    if (!doorway)
        return std::nullopt;
    return march_to(unclaimed(stepped(battle_, before(*doorway, 1), doorway->inward * -by_m)), doorway->sill);
}

Planned Planner::retreat() const {
    if (std::optional<Planned> out = get_out(drill_.distance_m / 2))
        return std::move(*out);
    const std::optional<Point> threat = threat_to(battle_, battle_[able_.front()]);
    const Point danger = threat.value_or(moved(here_, party_.facing * far_ahead_m));
    Planned planned = target_ ? go_to(*target_, 2) : go_towards(direction(danger, here_) * drill_.distance_m);
    planned.plan.watch = danger;
    return planned;
}

Planned Planner::flank() const {
    constexpr float share_of_the_way = 0.5F;
    const Point objective =
        target_ ? target_->at : moved(here_, party_.facing * std::min(apart(here_, front()), far_ahead_m));
    const Vec2 axis = direction(here_, objective, party_.facing);
    const auto by = [&](float hand) {
        return go_towards(axis * (apart(here_, objective) * share_of_the_way) +
                              right_of(axis) * (hand * drill_.distance_m),
                          objective);
    };
    if (errand_.side)
        return by(*errand_.side == orders::Side::left ? -1 : 1);
    Planned left = by(-1);
    return left.refusal ? by(1) : left;
}

Planned Planner::circle() const {
    constexpr float berth_m = 4;
    if (target_ && target_->sort == Sort::door)
        return get_out(berth_m).value_or(go_to(*target_, berth_m));
    const LevelPlace* building = target_ ? battle_.layout.building_at(target_->at) : nullptr;
    for (const LevelPlace* place : battle_.layout.places_near(here_, target_ ? 0 : 2 * far_ahead_m))
        if (!target_ && battle_.layout.building_at(middle_of(*place)) == place &&
            (building == nullptr || apart(here_, middle_of(*place)) < apart(here_, middle_of(*building))))
            building = place;
    if (building == nullptr && !target_)
        return refused(Line::no_target);
    const Point middle = building != nullptr ? middle_of(*building) : target_->at;
    const Vec2 onward = direction(here_, middle);
    float beyond_m = target_ && building == nullptr ? target_->radius_m : 0;
    for (const Point2& corner : building != nullptr ? building->outline : Outline())
        beyond_m = std::max(beyond_m, glm::dot(Vec2(corner - from_above(middle)), onward));
    return march_to(unclaimed(moved(middle, onward * (beyond_m + berth_m))), middle);
}

Planned Planner::follow() const {
    const FighterId leader = target_ && target_->who ? target_->who : errand_.speaker;
    return leader && battle_.body_of(battle_[leader]) ? march_to(battle_[leader].at)
                                                      : refused(Line::no_target);
}

} // namespace kith::squad
