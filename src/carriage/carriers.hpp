/// A carrier's journey. On the road they are one of a house's workers, and in town a person, who walks to the
/// site with the goods in their own account.
#pragma once

#include "carriage/road.hpp"

namespace kith::carriage {

/// Takes it on to its next stage, if this one is over.
void follow_carrier(Road& road, Consignment& consignment);

} // namespace kith::carriage
