/// The ground as an agent's spatial queries may know it.
#pragma once

#include "agents/agency.hpp"

namespace kith::agents {

/// Runs a query for a member, and keeps its points for whoever watches. The best is unknown if none passes.
Spot find_point(Agency& agency, const Member& member, const Entry<behaviour::QuerySpec>& query,
                std::uint64_t occasion, std::uint32_t& work);

} // namespace kith::agents
