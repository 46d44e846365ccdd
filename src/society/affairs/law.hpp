/// The law. It knows of a crime only by what people tell it they remember, true or not, and by evidence that
/// is found.
#pragma once

#include "society/affairs/realm.hpp"

namespace kith::society {

float weight_of(const Case& trial);
/// Leaves evidence against whoever did it, if it is a crime.
void leave_traces(Realm& realm, const Fact& fact, Serial annal);
/// The accused is held for trial. `arrest` is the event of that.
void remand(Realm& realm, Case& trial, Serial arrest);
/// Remands whoever did it, on the word of an officer who saw them at it. It does nothing if that is no crime.
void charge(Realm& realm, const Fact& fact, PersonId officer, Serial arrest);
/// Once a day: they may report each crime that they believe in.
void bear_witness(Realm& realm, PersonId who);
/// Once a day: searches, arrests and trials.
void keep_the_peace(Realm& realm);

} // namespace kith::society
