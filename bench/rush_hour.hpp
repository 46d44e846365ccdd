/// The city of the `frame` scene.
#pragma once

#include "cities.hpp"

namespace kith::bench {

/// At its peak, with its observers. `pack` is a folder of the benchmark's.
std::unique_ptr<Simulation> open_rush_hour(const std::string& pack);

} // namespace kith::bench
