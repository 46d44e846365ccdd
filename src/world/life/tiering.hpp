/// Assigning tiers. A sweep goes round a few people each tick, and skips any whom the odometer shows cannot
/// have crossed an edge.
#pragma once

#include "world/life/outbox.hpp"

namespace kith {

/// Settles someone, and gives or takes their body where their day has put them. Nobody is steered on ground
/// that is not loaded, or while time is skipped: they get tier 3 instead.
void change_tier(World& world, PersonId who, Tier tier, Outbox& outbox);

/// With no tier, distance decides again.
void pin_tier(World& world, PersonId who, std::optional<int> tier, Outbox& outbox);

/// Gives someone their tier now, without waiting for the sweep.
void review_tier(World& world, PersonId who, Outbox& outbox);

/// Takes every body away for so many ticks, after which every tier is assigned at once.
void begin_skip(World& world, Tick ticks, bool is_abridged, Outbox& outbox);

/// The phase.
void assign_tiers(World& world, Outbox& outbox, const Jobs& jobs);
Tick next_sweep(const World& world);

/// To be called when an observer comes or goes. Before the first tick it assigns every tier at once.
void reconsider_tiers(World& world, Outbox& outbox);

/// After a load, before anyone changes tier.
void list_attentive(World& world);

/// Has the sweep make everyone think again, a few each tick.
void reconsider_plans(World& world);

} // namespace kith
