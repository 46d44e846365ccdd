/// The phases in which people decide. Thinking is parallel and reads a frozen world; acting then grants
/// slots and starts tasks in order of id.
#pragma once

#include "world/life/outbox.hpp"

namespace kith {

/// Passes one tick's thoughts from phase to phase. Nothing in it is read on a later tick.
struct Thoughts {
    struct Thought {
        enum class Kind : std::uint8_t { carry_on, arrive, change, time_out, end_role, itinerary };

        Kind kind = Kind::carry_on;
        Tick wakes = 0;
        float speed_m_s = 0;
        ObjectId here;
        std::optional<Intent> intent;
        std::unique_ptr<Decision> decision; ///< Only for someone who is watched.
    };

    struct Drawn {
        Life life;
        std::size_t legs = 0; ///< How many of its chunk's are the itinerary, and then how many went unpaid.
        std::size_t unpaid = 0;
    };

    struct Chunk {
        Outbox outbox;
        std::vector<Drawn> drawn;
        std::vector<Leg> legs;
    };

    std::vector<Stir> stirs; ///< What there is to perceive.
    std::vector<std::uint32_t> due;
    std::vector<Thought> thoughts; ///< One for each who is due.
    std::vector<Chunk> chunks;
    Outbox outbox; ///< For work on one thread.
};

void wake_sleepers(World& world, Thoughts& thoughts);
void think(World& world, Thoughts& thoughts, const Jobs& jobs);
void act(World& world, Thoughts& thoughts);

} // namespace kith
