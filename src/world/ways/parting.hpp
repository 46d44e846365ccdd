/// Finding those whom a change to the ground has parted from where they mean to go.
#pragma once

#include "world/life/whereabouts.hpp"

namespace kith {

/// Those with no body whose trip, or the rest of whose itinerary, has no way; in order. It visits everyone.
std::vector<PersonId> find_the_cut_off(const World& world, const Jobs& jobs);

bool is_trip_cut(const World& world, PersonId who, const Presence& trip);

/// Ends an itinerary where it would next set out on a trip that has no way. They draw another then.
void end_plans_at_cut(World& world, PersonId who);

} // namespace kith
