/// What can be asked about a fight.
#pragma once

#include "squad/commands.hpp"

namespace kith::squad {

std::vector<QueryPath> squad_queries(const Battle& battle, const std::optional<Receipt>& latest);

} // namespace kith::squad
