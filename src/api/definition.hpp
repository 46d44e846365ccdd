/// From the game's definition of a world to the settings that a simulation is made from.
#pragma once

#include "api/handle.hpp"

namespace kith {

struct Definition {
    Settings settings;
    Pace pace;
    Log log;
};

/// After an error only the log means anything.
Definition read_definition(const kith_world_def* given, Diagnostics& diagnostics);

} // namespace kith
