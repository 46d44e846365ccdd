/// The life of a task: set out, arrive, leave. Each task is left exactly once, before the next is entered.
#pragma once

#include "world/life/situation.hpp"

namespace kith {

/// Legs begin on these.
constexpr Tick whole_second_from(Tick tick) {
    return (tick + ticks_per_second - 1) / ticks_per_second * ticks_per_second;
}

/// Leaves the present task and sets out on `intent` from `here`, or idles there if there is none.
void change_task(Situation& self, const std::optional<Intent>& intent, ObjectId here);

/// Leaves the present task, and sets out to idle somewhere else.
void go_to(Situation& self, ObjectId here, ObjectId there);

/// Once the game has set the clock, a task that ends with the schedule ends at another tick.
void follow_clock(Situation& self);

/// Leaves the present task for one from an itinerary, which lasts until `ends`.
void follow_leg(Situation& self, const Leg& leg, Tick ends);

/// For a traveller with no body: sets the time of arrival from the travel graph, and arrives at once if it is
/// now. Where there is no way, the trip fails.
void time_trip(Situation& self);

void arrive(Situation& self);

/// Ends a trip that did not arrive. The person idles at `here`, and avoids the place for a while.
void fail_trip(Situation& self, WalkResult result, ObjectId here);

/// When something could next change the mind of a person who does not decide every second.
Tick next_change(const Situation& self);

} // namespace kith
