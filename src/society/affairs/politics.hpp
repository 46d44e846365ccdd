/// Opinions, factions and offices. A campaign takes two days, each of them one round of the people: on the
/// first they put themselves forward, and on the second they vote.
#pragma once

#include "society/affairs/realm.hpp"

namespace kith::society {

/// Nobody, if no office rules or it is vacant.
PersonId ruler_of(const Realm& realm);
bool holds_office(const Realm& realm, PersonId who);
bool sides_with_ruler(const Realm& realm, PersonId who);
/// The mean of their opinions, from -100 to 100.
float approval_of(const Realm& realm, PersonId who);

/// Once a day, for an adult: they may change their mind or their side, stand, or vote.
void take_part(Realm& realm, PersonId who);
/// Once a day: begins and ends campaigns.
void govern(Realm& realm);

/// They take the office, and if it rules they set the policies of their side. `fact` says how they came by
/// it.
void install(Realm& realm, std::size_t office, PersonId who, FactKindId fact, Serial cause);
/// One that goes by succession passes to their heir, and any other awaits a campaign.
void vacate_offices(Realm& realm, PersonId who, Serial cause);

} // namespace kith::society
