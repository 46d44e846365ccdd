/// Following a route from corner to corner, and the watchdog that notices when that is not working.
#pragma once

#include "space/crowd/body.hpp"
#include "space/crowd/walls.hpp"

namespace kith::crowd {

/// Starts on `walker.route`, which has at least one point.
void begin_route(const NavMesh& mesh, const NavPoint& at, Walker& walker);

float remaining_m(const NavPoint& at, const Leg& leg);

/// Moves on to the next leg once its end is in sight, and back to an earlier one after being jostled behind
/// a wall. Returns false if no part of the route nearby can be seen.
bool update_leg(const NavMesh& mesh, const NavPoint& at, const NearWalls& walls, Walker& walker);

/// The velocity that the walker would have if it were alone.
Vec2 route_velocity(const NavPoint& at, const Walker& walker, const CrowdTuning& tuning);

enum class Verdict : std::uint8_t { carry_on, search_again, arrived, stuck };

/// Keeps `walker.progress` after a move.
Verdict judge_progress(const Body& moved, const CrowdTuning& tuning, Walker& walker);

} // namespace kith::crowd
