/// Letting loaded people go on in a world whose pack or level has changed under them.
#pragma once

#include "world/life/outbox.hpp"
#include "world/view/restoring.hpp"

namespace kith {

/// At their task's `origin`. A walk goes on from there.
void give_body_back(World& world, PersonId who, Outbox& outbox);

/// Whoever was at a lost action stops, and distant people drop the plans that they made under the old pack.
void mend_lives(World& world, Outbox& outbox, const Restoring& restoring);

} // namespace kith
