/// What people's lives do to the shared world. Parallel phases each fill one, and they are posted in order.
#pragma once

#include "world/state/world.hpp"

namespace kith {

struct Outbox {
    struct Payment {
        std::uint16_t heading = 0;
        bool ends_deal = false;
    };

    Recycled<Transfer> transfers;
    Recycled<Payment> payments; ///< One for each transfer.
    Recycled<Fact> facts;
    Recycled<PersonId> stuck;
    Recycled<ActionId> started;
    Recycled<Tick> time_use; ///< By activity; it grows as needed.
    std::uint32_t failed_trips = 0;

    void spend(ActivityId activity, Tick ticks) {
        if (activity.index >= time_use.size())
            time_use.resize(activity.index + 1);
        time_use[activity.index] += ticks;
    }
    void clear();
};

/// Tells the game of something that has just happened to someone.
void announce(World& world, PersonId who, Event event);

/// Makes all of a deal or none. The game is told of those whose goods it owns.
bool strike(World& world, std::span<const Transfer> deal);

/// Puts each deal to the ledger, which may refuse it, records the rest, and empties the outbox.
void post(Outbox& outbox, World& world);

/// Counts an outbox as if all of its deals went through.
void count(const Outbox& outbox, Tally& tally);

} // namespace kith
