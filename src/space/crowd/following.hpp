/// Following a route from corner to corner, and the watchdog that notices when that is not working.
#pragma once

#include "space/crowd/body.hpp"
#include "space/crowd/walls.hpp"

namespace kith::crowd {

/// Starts on `walker.route`, which has at least one point.
void begin_route(const NavMesh& mesh, const NavPoint& at, Walker& walker);

/// Adds the rest of a route to a detour that ends at one of its points.
void extend_detour(const Route& route, std::uint32_t rejoins_at, Route& detour);

float remaining_m(const NavPoint& at, const Leg& leg);

/// Moves on to the next leg once its end is in sight, and back to an earlier one after being jostled behind
/// a wall. Returns false if no part of the route nearby can be seen.
bool update_leg(const NavMesh& mesh, const NavPoint& at, const NearWalls& walls, Walker& walker);

/// A runner turns as tightly as a walker, so that trips take their length over their speed at any pace.
float acceleration_m_s2(const Walk& walk, const CrowdTuning& tuning);

/// The velocity that the walker would have if it were alone.
Vec2 route_velocity(const NavPoint& at, const Walker& walker, const CrowdTuning& tuning);

enum class Verdict : std::uint8_t { carry_on, search_again, arrived, stuck };

/// Keeps `walker.progress` after a move. A walker who is held up within reach of its goal has arrived.
Verdict judge_progress(const Body& moved, const CrowdTuning& tuning, Walker& walker);

} // namespace kith::crowd
