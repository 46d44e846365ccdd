/// Answers about conversations, promises and quests. They change nothing.
#pragma once

#include "language/parlour.hpp"

namespace kith::language {

std::vector<QueryPath> conversation_queries(const Parlour& parlour);

} // namespace kith::language
