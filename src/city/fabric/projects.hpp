/// Works of every kind. A client buys each stage's materials, which lie on site until it is done and are then
/// built in, and pays a crew by the hour for as long as it is there.
#pragma once

#include "city/fabric/readings.hpp"

namespace kith::fabric {

/// The town pays for a client who has gone.
Account purse_of(const Borough& borough, const Project& project);
/// Why they cannot be begun there, or nothing.
std::string obstacle_to(const Borough& borough, WorksId kind, Row row);
/// Whom the works' own rule makes their client. Nobody, for the town.
PersonId client_for(const Borough& borough, WorksId kind, Row row);
/// Null if they build, and no ground can be found. It is good until projects change.
const Project* begin_works(Borough& borough, WorksId kind, const Case& about, std::string why = {});
/// Once a day for each building, and for each broken line every hour.
void consider_works(Borough& borough, Row row, std::optional<std::size_t> only_network = {});

/// Counts and pays the crews that are at work, and hires those for the next shift.
void work_an_hour(Borough& borough);

/// Of a project that is off the books: its crew goes home, and what is left on site goes back to its client.
void clear_site(Borough& borough, const Project& project);
/// Its building has been harmed so much since that it would no longer do. It is given up within the hour.
bool is_overtaken(const Borough& borough, const Project& project);

/// Of a good, for the stages that are still to do, less what is on site.
Amount still_needed(const Project& project, GoodId good);
/// As much as the giver has. Returns how much that was.
Amount deliver(Borough& borough, Project& project, Account from, GoodId good, Amount amount);
/// Returns how many of them could be used. The project may be finished, and gone.
float add_hours(Borough& borough, Serial number, float hours);

} // namespace kith::fabric
