/// What fighters see and hear, and what their side then believes and remembers.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// Past walls, doors and smoke.
bool is_visible(const Battle& battle, const Point& from, const Point& to);
void look_about(Battle& battle, Fighter& fighter);
/// Alerts the foes of a side who hear it. Walls halve its reach.
void make_noise(Battle& battle, const Point& at, float heard_m, SideId by);

const Contact* contact_with(const Battle& battle, SideId side, FighterId who);
/// Tells every other side where someone is.
void brief_on(Battle& battle, const Fighter& fighter);
/// The nearest foe who may still fight, among those whom a side has seen within so long or been told of.
const Contact* nearest_foe(const Battle& battle, SideId side, const Point& from, float within_s);
/// The head of whoever they have most reason to fear just now, as far as they know.
std::optional<Point> threat_to(const Battle& battle, const Fighter& fighter);
void forget_stale_contacts(Battle& battle);

/// Notes that a spot has served a side well, or below 0 badly.
void learn(Battle& battle, SideId side, const Point& at, float worth);
/// The detour that what they have learnt of a spot is worth. It is below 0 for one to avoid.
float repute_m(const Battle& battle, SideId side, const Point& at);
void gain_experience(const Battle& battle, Fighter& fighter);

} // namespace kith::squad
