/// Room for tables to grow, so that the first birth in a city does not copy everyone within one tick.
#pragma once

#include "world/view/module.hpp"

namespace kith {

/// Lets each long list take a sixteenth more. Until that is used it is only address space.
void leave_headroom(std::span<const StateTable> tables);

} // namespace kith
