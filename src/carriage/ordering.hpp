/// Finding a house that can spare what a site lacks, and having it send a carrier.
#pragma once

#include "carriage/road.hpp"

namespace kith::carriage {

/// For each project that waits for a ware, and has none on its way.
void order_what_is_lacking(Road& road);

} // namespace kith::carriage
