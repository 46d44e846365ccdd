/// The society's day. It begins with the town's own business, and then goes round every firm and every person
/// once, a few at a time. Tiers have no say in it.
#pragma once

#include "society/affairs/realm.hpp"

namespace kith::society {

/// The phase.
void go_round(Realm& realm);
Tick next_due(const Realm& realm);

/// Counts someone into today's census.
void count_in(Realm& realm, PersonId who);
/// Makes that census the town's, and begins another.
void close_census(Realm& realm);
/// Works out the town's figures.
void take_stock(Realm& realm);

} // namespace kith::society
