/// Adding the objects that places lack, and turning the survey into the world's tables.
#pragma once

#include "world/founding/roster.hpp"

namespace kith {

/// Sealed places get all of their kind's furniture, and others what they lack. A workplace gets a post for
/// each named person who works there.
void furnish(Survey& survey, const World& world, const Roster& roster, Diagnostics& diagnostics);

Places build_places(Survey survey, const Rulebook& rules);

/// A point with no slots, at which someone can start.
ObjectId add_marker(Places& places, PlaceId place, const NavPoint& site, bool is_outdoors);

} // namespace kith
