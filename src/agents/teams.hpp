/// What a team shares beside its keys: a threat map and a queue of jobs.
#pragma once

#include "agents/agency.hpp"

namespace kith::agents {

/// Its index within a group. It is founded if there is none of that name.
std::uint32_t team_named(Agency& agency, std::size_t group, const std::string& name);

void mark_threat(Team& team, const GroupSpec& spec, const Point& position, Tick now);
/// From 1 when it is marked to 0 when it has faded.
float strength_of(const Threat& threat, const GroupSpec& spec, Tick now);
/// The sum of the marks, each falling off to nothing at the group's radius.
float threat_at(const Team& team, const GroupSpec& spec, const Point& point, Tick now);

/// Each is false if it cannot be done.
bool queue_job(Team& team, const GroupSpec& spec, std::string job, const Spot& site);
bool take_job(const Member& member, const GroupSpec& spec);
/// One that is not done goes back to waiting, in its place.
bool leave_job(const Member& member, bool is_done);

/// Brings the keys that tell a member of its team up to date.
void sense_team(const Member& member, const GroupSpec& spec, const Point& here, Tick now);

} // namespace kith::agents
