/// Finding the numbers, people, places and wares in a line, as its hearer would.
#pragma once

#include "language/parlour.hpp"

namespace kith::language {

struct Referents {
    PersonId speaker;
    PersonId hearer;
    PersonId third; ///< Whoever was last spoken of.
};

Line read_line(std::string_view text, const Referents& referents, const Parlour& parlour);

} // namespace kith::language
