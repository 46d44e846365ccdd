#include "squad/marching.hpp"

#include "squad/formation.hpp"
#include "squad/moving.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

/// A station runs so far ahead of someone who keeps up, so that they never arrive and stop.
constexpr float lead_m = 2.5F;

float lag_of(const Fighter& fighter) {
    return apart(fighter.at, fighter.duty.station);
}

/// Those who lag hurry, and those who gain ease off.
float keeping_pace(const Fighter& fighter, float speed_m_s) {
    constexpr float slowest = 0.6F;
    constexpr float fastest = 1.5F;
    return speed_m_s * std::clamp(lag_of(fighter) / lead_m, slowest, fastest);
}

/// Someone who cannot quite get to their spot does not hold the rest up for long.
bool is_in_place(const Battle& battle, const Party& party, const Fighter& fighter) {
    constexpr float near_m = 2.5F;
    constexpr float patience_s = 5;
    constexpr float despair_s = 60;
    const float lag_m = lag_of(fighter);
    return lag_m < there_m ||
           !battle.is_recent(party.since, lag_m < near_m && !fighter.is_moving ? patience_s : despair_s);
}

} // namespace

bool march(Battle& battle, Party& party, std::span<const FighterId> able, bool is_hurried) {
    constexpr float waiting_for_some = 0.35F;
    constexpr float waiting_for_all = 0.05F;
    float speed_m_s = std::numeric_limits<float>::infinity();
    std::size_t lagging = 0;
    for (const FighterId id : able) {
        speed_m_s = std::min(speed_m_s, speed_of(battle, battle[id], is_hurried));
        lagging += lag_of(battle[id]) > battle.combat().cohesion_m;
    }
    const float length_m = length_of(party.plan.path);
    const float rate = lagging == 0 ? 1 : lagging < able.size() ? waiting_for_some : waiting_for_all;
    party.along_m = std::min(party.along_m + speed_m_s * rate * think_s, length_m);
    party.heading = along(party.plan.path, party.along_m, party.heading).heading;
    if (party.plan.path.size() > 1)
        party.facing = party.heading;
    form_up(battle, party, able);
    for (const FighterId id : able)
        battle[id].duty.speed_m_s = keeping_pace(battle[id], speed_m_s);
    return party.along_m >= length_m;
}

bool bound(Battle& battle, Party& party, std::span<const FighterId> able, float bound_m) {
    const float length_m = length_of(party.plan.path);
    const auto is_moving = [&](std::size_t member) {
        return member % 2 == party.bounds % 2 || able.size() == 1;
    };
    party.along_m = std::min(bound_m * static_cast<float>(party.bounds + 1), length_m);
    const Waypoint line = along(party.plan.path, party.along_m, party.facing);
    party.facing = party.heading = line.heading;
    bool is_over = true;
    for (std::size_t i = 0; i < able.size(); ++i) {
        Fighter& fighter = battle[able[i]];
        const std::size_t from_middle = i / 2;
        const float aside_m =
            (i % 2 == 0 ? -1.0F : 1.0F) * (static_cast<float>(from_middle) + 0.5F) * fighter.stance.spacing_m;
        if (is_moving(i))
            fighter.duty.station = stepped(battle, line.at, right_of(line.heading) * aside_m);
        const bool is_there = !is_moving(i) || is_in_place(battle, party, fighter);
        fighter.duty.speed_m_s = is_there ? 0 : speed_of(battle, fighter, true);
        is_over = is_over && is_there;
    }
    if (!is_over)
        return false;
    party.since = battle.now();
    return bound_m * static_cast<float>(party.bounds++) >= length_m;
}

bool trail(Battle& battle, Party& party, std::span<const FighterId> able, const Fighter& leader) {
    constexpr float stride_m = 0.8F;
    constexpr std::size_t most_strides = 48;
    constexpr float far_behind_m = 6;
    std::vector<Point>& path = party.plan.path;
    if (apart(path.back(), leader.at) > stride_m) {
        party.heading = direction(path.back(), leader.at, party.heading);
        path.push_back(leader.at);
        if (path.size() > most_strides)
            path.erase(path.begin());
    }
    party.facing = leader.is_moving ? party.heading : leader.look;
    party.along_m = length_of(path);
    std::size_t first_slot = 1;
    for (const Party* other = battle.forces.parties.data(); other != &party; ++other)
        if (!other->is_idle && other->errands.front().speaker == battle.id_of(leader))
            if (const Act act = battle[other->errands.front().drill].does;
                act == Act::follow || act == Act::escort)
                first_slot += other->members.size();
    form_up(battle, party, able, first_slot);
    bool is_together = true;
    for (const FighterId id : able) {
        Fighter& fighter = battle[id];
        const float lag_m = lag_of(fighter);
        const bool must_move = leader.is_moving || lag_m > (fighter.cover ? far_behind_m : lead_m);
        fighter.duty.speed_m_s =
            must_move ? keeping_pace(fighter, speed_of(battle, fighter, lag_m > far_behind_m)) : 0;
        is_together = is_together && lag_m < lead_m;
    }
    return is_together;
}

bool take_posts(Battle& battle, const Party& party, std::span<const FighterId> able, bool is_hurried) {
    bool are_all_there = true;
    for (const FighterId id : able) {
        Fighter& fighter = battle[id];
        const auto rank =
            static_cast<std::size_t>(std::ranges::find(party.members, id) - party.members.begin());
        const bool is_new =
            rank < party.plan.posts.size() &&
            std::exchange(fighter.duty.station, party.plan.posts[rank]) != party.plan.posts[rank];
        // Once there, they may leave it for cover.
        const bool is_there = (!is_new && fighter.duty.speed_m_s == 0) || is_in_place(battle, party, fighter);
        fighter.duty.speed_m_s = is_there ? 0 : speed_of(battle, fighter, is_hurried);
        are_all_there = are_all_there && is_there;
    }
    return are_all_there;
}

} // namespace kith::squad
