/// A siege as the law sees it: an arrest that is defied, and at last made.
#pragma once

#include "sieges/standoffs.hpp"

namespace kith::sieges {

/// True if the accused is holding out, or their group now takes to a hideout.
bool defy(Standoffs& standoffs, const society::Case& trial, PersonId constable);
/// Whether an officer did it to a holder, during their siege.
bool is_lawful(const Standoffs& standoffs, const Fact& fact);
/// Those who live are disarmed and remanded. `ending` is one of the last two stages.
void end_siege(Standoffs& standoffs, Siege& siege, Stage ending);

bool has_holders(const Standoffs& standoffs, const Siege& siege); ///< Who are still present.

} // namespace kith::sieges
