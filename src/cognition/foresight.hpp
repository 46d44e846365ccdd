/// Advice on what to do next. It is asked for shortly before an action ends, so that nobody stands waiting
/// for it, or sets off and turns back.
#pragma once

#include "cognition/folk.hpp"

namespace kith::cognition {

constexpr Tier last_advised_tier = 1;
constexpr std::string_view next_action = "action"; ///< The kind of request.

/// For those who have just thought.
void look_ahead(Folk& folk, std::span<const std::uint32_t> due);
void lean_towards(Folk& folk, const Request& request, const std::string& action);

} // namespace kith::cognition
