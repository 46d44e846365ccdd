#include "squad/planner.hpp"

#include "squad/senses.hpp"

namespace kith::squad {

Planner::Planner(const Battle& battle, const Party& party, const Errand& errand)
    : battle_(battle), party_(party), errand_(errand), drill_(battle[errand.drill]),
      able_(battle.able_among(party.members)), here_(battle[able_.front()].at), target_(errand.target) {
    if (target_)
        target_->at = whereabouts(battle, party.side, *target_);
}

Planned Planner::plan() const {
    switch (drill_.does) {
    case Act::move: return target_ ? go_to(*target_, 2) : refused(Line::no_target);
    case Act::hold: return target_ ? hold(*target_) : stay();
    case Act::advance: return target_ ? go_to(*target_, 2) : go_towards(party_.facing * drill_.distance_m);
    case Act::bound:
        return target_ ? go_to(*target_, 2) : go_towards(party_.facing * (3 * drill_.distance_m));
    case Act::retreat: return retreat();
    case Act::flank: return flank();
    case Act::circle: return circle();
    case Act::follow:
    case Act::escort: return follow();
    case Act::stack:
    case Act::enter:
    case Act::open: return stack();
    case Act::engage:
    case Act::suppress:
    case Act::snipe:
    case Act::watch:
    case Act::overwatch: return take_aim();
    case Act::hurl: return come_within_throw();
    case Act::hide: return hide();
    case Act::set:
    case Act::signal:
    case Act::cancel: break;
    }
    return stay();
}

const WayDoor* Planner::door_of(const Target& target) const {
    const DoorId id = target.sort == Sort::door ? battle_.world.ways.find_door(target.name) : DoorId();
    return id ? &battle_.world.ways.doors[id.index] : nullptr;
}

const LevelPlace* Planner::place_of(const Target& target) const {
    const LevelPlace* place = battle_.layout.place_at(target.at);
    return place != nullptr && target.sort == Sort::building ? &battle_.layout.whole_of(*place) : place;
}

const Contact* Planner::nearest_known_foe() const {
    return nearest_foe(battle_, party_.side, here_, battle_.combat().forgets_s);
}

Point Planner::front() const {
    const Contact* foe = nearest_known_foe();
    return threat_to(battle_, battle_[able_.front()])
        .value_or(
            raised(foe != nullptr ? foe->at : moved(here_, party_.facing * far_ahead_m), standing_eye_m));
}

Planned Planner::stay() const {
    Plan plan{.path = {here_}};
    for (const FighterId id : party_.members)
        plan.posts.push_back(battle_[id].at);
    return {plan};
}

} // namespace kith::squad
