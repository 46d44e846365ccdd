/// The answer about sieges and affrays.
#pragma once

#include "sieges/standoffs.hpp"

namespace kith::sieges {

QueryPath sieges_query(const Standoffs& standoffs);

} // namespace kith::sieges
