/// The command `say`: a line is understood, weighed and answered, all before it returns.
#pragma once

#include "language/parlour.hpp"

namespace kith::language {

Reply hear_line(Parlour& parlour, const Say& given);

} // namespace kith::language
