/// Making up the population: households, their homes, names and ages.
#pragma once

#include "world/founding/roster.hpp"

namespace kith {

/// Fills in who each person is, short of work. Each home's capacity is then what it must be furnished for.
void found_households(World& world, Survey& survey, const Roster& roster, std::uint32_t population,
                      Diagnostics& diagnostics);

} // namespace kith
