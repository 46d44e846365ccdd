/// What a deed's `do` changes in someone's life, and when it cannot.
#pragma once

#include "society/affairs/annals.hpp"

namespace kith::society {

/// Protections, the age of majority and the ledger all have their say here.
bool is_possible(const Realm& realm, const Deed& deed, const Scene& scene);
/// The part that comes before its fact is recorded. It may say who and what that is about.
void begin_verb(Realm& realm, const Deed& deed, const Scene& scene, Occurrence& occurrence);
/// The part that comes after, since it needs the event or takes someone out of the world.
void finish_verb(Realm& realm, const Deed& deed, const Scene& scene, Serial annal);

} // namespace kith::society
