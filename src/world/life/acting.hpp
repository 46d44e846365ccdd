/// Changing a person in the shared world: their slot, body, diary and alarm. One thread at a time.
#pragma once

#include "world/life/situation.hpp"

namespace kith {

/// The ticks between a tier's decisions. Distant people decide seldom, and count a second.
Tick decision_period(const World& world, Tier tier);
Tick next_decision(const World& world, PersonId who, const Life& life);

/// Sets a person's alarm, and renews their slot until two decision ticks after this one.
void wake_at(World& world, PersonId who, Tick tick);

/// Brings a copy of someone up to the present tick, less what was left of an itinerary, for `commit`.
Situation settle(World& world, PersonId who, Outbox& outbox);

/// An itinerary holds no slots, so someone who comes out of one takes theirs now, or moves on.
void take_slot(const World& world, Situation& self);

/// Whether someone may have a body at a point. A player needs no ground to be loaded, since the game moves
/// them.
bool may_stand_at(const World& world, const Life& life, const Point& point);

/// Moves someone from one tier's count to another's, and tells the game. It neither gives nor takes a body.
void note_tier(World& world, PersonId who, Tier tier);

/// Writes a situation back, posts its outbox, and sets the alarm.
void commit(World& world, Situation& self);

/// As `commit`, for someone whom a command has touched: they think again on the next tick.
void commit_and_rouse(World& world, Situation& self);

/// Settles someone, and has them think again on the next tick.
void rouse(World& world, PersonId who, Outbox& outbox);

/// Changes task, unless the intent's slot has just gone to someone else.
bool start(World& world, Situation& self, const std::optional<Intent>& intent, ObjectId here);

/// Sets going the task that `self` has just entered from `here`, having been at `origin` if not at an object.
void set_off(World& world, Situation& self, ObjectId here, const NavPoint& origin);
/// Where someone with no body is, if that is not at an object.
NavPoint origin_of(const Situation& self);

/// Ends the task, and idles on the spot.
void halt(World& world, Situation& self);

Driver driver_of(const World& world, PersonId who, const Life& life);

/// Gives or takes a body, as the tier and the task require, and sets it walking, resting or standing.
void fit_body(World& world, Situation& self, const NavPoint& at);

/// Tells the game how its order to someone ended, if one is under way.
void end_order(World& world, PersonId who, bool is_done);

/// Asks the person whom someone has just joined to join in.
void invite_companion(World& world, const Situation& self);

/// The phase in which bodies move, and walks end.
void move_bodies(World& world, Outbox& outbox, const Jobs& jobs);

/// For the chart of someone who is watched. `gauges` may run on past the last.
void note_gauges(World& world, PersonId who, Tick tick, std::span<const float> gauges);

} // namespace kith
