/// Having those who are on their way go on, once the ground has changed.
#pragma once

#include "world/life/outbox.hpp"

namespace kith {

/// Who was where, on the ground as it was.
struct Traffic {
    /// Someone on a timed trip.
    struct Traveller {
        PersonId who;
        NavPoint at;
        std::optional<float> length_m; ///< Of the whole trip.
    };

    std::vector<Traveller> travellers;
    std::vector<std::pair<OwnedBody, Point>> bodies;
};

/// It visits everyone.
Traffic note_traffic(const World& world);

/// Walks that are cut are searched again, and with `is_opened` all are. A timed trip whose length has changed
/// is timed afresh from where the traveller is, or fails there.
void reroute(World& world, const Traffic& traffic, bool is_opened, Outbox& outbox);

} // namespace kith
