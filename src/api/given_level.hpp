/// A level that the game hands over from memory.
#pragma once

#include "core/diagnostics.hpp"
#include "space/level/level.hpp"
#include "world/view/frame.hpp"

#include <kith/level.h>

namespace kith {

/// In Kith's axes, units and winding. It means nothing after an error.
Level level_of(const kith_level_def& given, const Frame& frame, bool is_clockwise, Diagnostics& diagnostics);

} // namespace kith
