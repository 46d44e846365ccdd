/// Deciding what each place is for and how many it holds, where the level does not say.
#pragma once

#include "world/founding/survey.hpp"

namespace kith {

/// Gives kinds to buildings that have none, adds places to a bare level, and sets every capacity. Each
/// assumption becomes a note.
void zone(Survey& survey, const World& world, std::uint32_t population, Diagnostics& diagnostics);

/// The slots in a plot that serve the same purpose as a kind of object, as a double bed's do for a bed.
std::uint32_t slots_like(const Plot& plot, ObjectKindId kind, const Rulebook& rules);

} // namespace kith
