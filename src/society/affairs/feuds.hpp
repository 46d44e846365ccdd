/// Feuds: two families who hold each other's deeds against all of them, down the generations.
#pragma once

#include "society/affairs/realm.hpp"

namespace kith::society {

/// Null if there is none.
const Feud* feud_between(const Realm& realm, PersonId one, PersonId other);
/// Those who are present, of every family that theirs feuds with.
std::vector<PersonId> rivals_of(const Realm& realm, PersonId who);

/// Whether they are not at feud yet, and each has family who are not the other's.
bool can_feud(const Realm& realm, PersonId one, PersonId other);
void begin_feud(Realm& realm, PersonId one, PersonId other, Serial annal);
/// Notes a deed between two people, which keeps any feud between them alive.
void stir_feud(Realm& realm, PersonId one, PersonId other, Serial annal);
void end_feud(Realm& realm, PersonId one, PersonId other);
void inherit_feuds(Realm& realm, PersonId parent, PersonId child);
/// Once a day: ends those that have long been quiet, or have nobody left on one side.
void let_feuds_cool(Realm& realm);

} // namespace kith::society
