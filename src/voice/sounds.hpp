/// Whether two spellings sound alike, so that a name needs no training to be recognised.
#pragma once

#include "voice/specs.hpp"

namespace kith::voice {

/// A letter for each sound. `folded` is in lower case, and its spaces are ignored.
std::string sounds_of(std::string_view folded, const SoundsSpec& spec);

/// From 0 to 1, by the slips that would turn one string of sounds into the other.
float likeness_of(std::string_view heard, std::string_view meant, const SoundsSpec& spec);

} // namespace kith::voice
