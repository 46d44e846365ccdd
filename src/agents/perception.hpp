/// Sight, hearing and damage, and the threat that they raise. Nothing else writes where another person is
/// into an agent's keys.
#pragma once

#include "agents/agency.hpp"

namespace kith::agents {

/// Takes the answers to agents' rays, and sends those of the agents whose turn it is to look.
void look_about(Agency& agency);

/// Hears and feels what has just happened.
void heed(Agency& agency, std::span<const Stir> stirs);
/// `maker` may be nobody. Returns how many heard it.
std::uint32_t make_noise(Agency& agency, const Point& position, float loudness, PersonId maker);

/// Lets time pass for a member's threat, alertness and search.
void weigh_threat(const World& world, const Member& member);

} // namespace kith::agents
