/// The phase in which agents tick, each class within its budget.
#pragma once

#include "agents/agency.hpp"

namespace kith::agents {

/// `thinkers` are the rows of those who have thought this tick.
void behave(Agency& agency, std::span<const std::uint32_t> thinkers);

bool is_anyone_awake(const Cast& cast);

} // namespace kith::agents
