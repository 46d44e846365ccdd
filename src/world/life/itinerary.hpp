/// Tier 4: a day is drawn ahead by the person's own mind, and settled when something needs to know.
#pragma once

#include "world/life/situation.hpp"

namespace kith {

/// Lives through the itinerary, if there is one, up to the world's present tick or an earlier one.
void catch_up(Situation& self, Tick until);

/// Someone as they are now, for a look that changes nothing. What settling them would do goes to `unsent`.
Situation glimpse(const World& world, PersonId who, Outbox& unsent);

/// What a person owns, with the deals that their outbox has not yet posted.
Amount purse_of(const Situation& self, GoodId good);

/// Decides the day up to the person's own hour. The legs go to `self.written`, and the tick at which they
/// run out to `self.life.wakes`.
/// With a `length` it runs for that long instead.
void draw_itinerary(Situation& self, std::optional<Tick> length = {});

/// Turns into idling the legs that led to those arrivals.
void strike_out(std::span<Leg> diary, std::span<const Leg> arrivals);

/// Adds legs to a diary, and forgets those that ended before `keep_from` or that exceed `cap`.
void write_diary(std::vector<Leg>& diary, std::span<const Leg> legs, Tick keep_from, std::size_t cap);

} // namespace kith
