/// The command `say`: a line is understood, weighed and answered, all before it returns.
#pragma once

#include "language/mentions.hpp"

namespace kith::language {

/// Fills in what the rules take a line to mean, and changes nothing else. It gives why not, if it cannot be
/// said.
std::optional<Reply> read_speech(Parlour& parlour, Say& line, Referents& referents);

Reply hear_line(Parlour& parlour, const Say& given);

} // namespace kith::language
