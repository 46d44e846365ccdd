/// What an adviser could be asked now, and the prompt for each thing.
#pragma once

#include "prompting/specs.hpp"

namespace kith::prompting {

std::vector<QueryPath> consulting_queries(const Script& script);

} // namespace kith::prompting
