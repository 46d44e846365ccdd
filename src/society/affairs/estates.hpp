/// Who owns each home and firm, and what becomes of all that someone had when they go.
#pragma once

#include "society/affairs/realm.hpp"

namespace kith::society {

/// With nobody, it is the town's.
void give_title(Realm& realm, Firm& firm, PersonId owner);
void give_title(Realm& realm, Home& home, PersonId owner);

/// Whether their home belongs to nobody of their household.
bool is_tenant(const Realm& realm, PersonId who);
/// Where their rent goes. Nothing if they are no tenant.
std::optional<Account> landlord_of(const Realm& realm, PersonId who);
/// Whether they rent it from someone who does not live there too.
bool can_buy_home(const Realm& realm, PersonId who);
void buy_home(Realm& realm, PersonId who, Amount price);

/// For someone who is leaving the world, by any fate or none.
void wind_up(Realm& realm, PersonId who, std::optional<Fate> fate);

} // namespace kith::society
