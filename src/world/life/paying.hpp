/// A person's deals with the place that they are in, and with sources and sinks.
#pragma once

#include "world/life/situation.hpp"

namespace kith {

/// Whether every giver could pay for the whole of an action at a venue.
bool can_pay(const Situation& self, const ActionRule& action, PlaceId venue);

/// Makes all of a deal, or none of it.
bool pay(Situation& self, const Deal& deal);

/// For time that is already spent, so a giver who has too little gives what they have.
void pay_for_hours(Situation& self, const Deal& deal, float hours);

} // namespace kith
