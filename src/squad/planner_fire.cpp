#include "squad/planner.hpp"

#include "squad/cover.hpp"
#include "squad/doorways.hpp"
#include "squad/moving.hpp"
#include "squad/senses.hpp"

#include <algorithm>

namespace kith::squad {

Target Planner::mark() const {
    constexpr float door_middle_m = 1.2F;
    constexpr float doorstep_m = 0.5F;
    if (!target_) {
        const Contact* foe = nearest_known_foe();
        const bool wants_foe = drill_.does != Act::watch && drill_.does != Act::overwatch;
        return foe != nullptr && wants_foe
                   ? Target{Sort::fighter, {}, raised(foe->at, standing_eye_m), 0, foe->who}
                   : Target{.at = front(), .radius_m = wants_foe ? 0 : far_ahead_m / 2};
    }
    Target mark = *target_;
    if (const WayDoor* door = door_of(mark))
        mark.at = before(doorway_of(battle_, *door, here_), doorstep_m);
    mark.radius_m = mark.who || mark.sort == Sort::door ? 0 : std::max(mark.radius_m, 0.4F);
    mark.at = raised(mark.at, mark.who ? standing_eye_m : mark.sort == Sort::thing ? 0 : door_middle_m);
    const LevelPlace* place =
        mark.sort == Sort::room || mark.sort == Sort::building ? place_of(*target_) : nullptr;
    if (place == nullptr || battle_.layout.place_at(here_) == place)
        return mark;
    std::vector<Point> openings;
    for (const Doorway& doorway : doorways_into(battle_, *place))
        openings.push_back(raised(before(doorway, doorstep_m), door_middle_m));
    for (const auto& [name, landmark] : battle_.pack.landmarks)
        if (landmark.radius_m == 0 && battle_.layout.place_at(landmark.position) == place)
            openings.push_back(landmark.position);
    const auto cost_m = [&](const Point& opening) {
        return apart(here_, opening) +
               (has_line_to(battle_, raised(here_, standing_eye_m), opening, mark.radius_m) ? 0
                                                                                            : far_ahead_m);
    };
    if (!openings.empty())
        mark.at = *std::ranges::min_element(openings, {}, cost_m);
    else if (!place->parent || battle_.layout.building_at(here_) != &battle_.layout.whole_of(*place))
        mark.radius_m = static_cast<float>(std::sqrt(area_of(place->outline)) / 2);
    return mark;
}

Planned Planner::take_aim() const {
    constexpr float worth_of_height = 4;
    const bool is_overwatch = drill_.does == Act::overwatch;
    if (!target_ && nearest_known_foe() == nullptr && drill_.does != Act::watch && !is_overwatch)
        return drill_.does == Act::engage ? stay() : refused(Line::no_target);
    const Target aim = mark();
    Planned planned = stay();
    planned.plan.watch = aim.at;
    std::vector<Point> taken = posts_of_others(battle_, party_);
    std::optional<Point> found; // Those who have no view from where they are gather about it.
    for (std::size_t i = 0; i < party_.members.size(); ++i) {
        const Fighter& member = battle_[party_.members[i]];
        if (!battle_.is_able(member))
            continue;
        const bool is_far = found && apart(member.at, *found) > drill_.distance_m;
        if (const auto spot = find_vantage(battle_, member,
                                           {is_far ? *found : member.at, aim.at, aim.radius_m,
                                            drill_.distance_m, is_overwatch ? worth_of_height : 0, taken})) {
            taken.push_back(planned.plan.posts[i] = *spot);
            found = found.value_or(*spot);
        }
    }
    if (found && apart(here_, *found) > drill_.distance_m + 2)
        if (std::vector<Point> way = way_between(battle_, here_, *found); !way.empty())
            planned.plan.path = std::move(way);
    return found || (!target_ && drill_.does <= Act::engage) ? planned : refused(Line::no_sight);
}

Planned Planner::come_within_throw() const {
    constexpr float least_m = 3;
    const Point threat = front();
    const float between_m = std::min(drill_.distance_m, apart(here_, threat) / 2);
    Point at = target_ ? target_->at : stepped(battle_, here_, direction(here_, threat) * between_m);
    const auto can_reach = [&](const Point& from) {
        return apart(from, at) < battle_.combat().throw_m &&
               has_line_to(battle_, raised(from, standing_eye_m), raised(at, standing_eye_m),
                           target_ ? std::max(target_->radius_m, 1.0F) : 1);
    };
    if (const WayDoor* door = target_ ? door_of(*target_) : nullptr)
        at = before(doorway_of(battle_, *door, here_), 1);
    Planned planned = stay();
    planned.plan.watch = at;
    if (can_reach(here_))
        return planned;
    const std::vector<Point> way =
        way_between(battle_, here_, moved(at, direction(at, here_) * (target_ ? target_->radius_m : 0)));
    const float length_m = length_of(way);
    for (int along_m = 1; along_m <= static_cast<int>(length_m) + 1 && !way.empty(); ++along_m)
        if (const Point spot = along(way, static_cast<float>(along_m), {}).at;
            can_reach(spot) || apart(spot, at) < least_m)
            return march_to(spot, at);
    return refused(Line::no_path);
}

Planned Planner::hide() const {
    const Point threat = front();
    Planned planned = stay();
    planned.plan.watch = threat;
    std::vector<Point> taken = posts_of_others(battle_, party_);
    for (std::size_t i = 0; i < party_.members.size(); ++i) {
        const Fighter& member = battle_[party_.members[i]];
        const Point about =
            target_ ? moved(target_->at, direction(threat, target_->at) * target_->radius_m) : member.at;
        const Point level(about.x, target_ && target_->sort == Sort::thing ? member.at.y : about.y, about.z);
        const auto cover =
            find_cover(battle_, member,
                       {level, target_ ? target_->radius_m + 2 : drill_.distance_m, threat, false, taken});
        if (battle_.is_able(member) && (cover || target_))
            taken.push_back(
                planned.plan.posts[i] =
                    cover ? cover->at
                          : stepped(battle_, level, turned(party_.facing, 90.0 * static_cast<double>(i))));
    }
    return planned;
}

} // namespace kith::squad
