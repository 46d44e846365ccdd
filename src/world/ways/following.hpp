/// Bringing the travel graph, the adverts and everyone's plans into line with ground that has changed. By
/// then the maps are reshaped, and every point is back on its mesh.
#pragma once

#include "world/ways/rerouting.hpp"

namespace kith {

/// What a change is judged against.
struct OldGround {
    LaidWays laid;
    std::vector<std::unique_ptr<const RouteMap>> maps; ///< None of a streamed level.
    std::vector<NavPoint> sites;
    BodyPositions bodies;
};

/// Only small obstacles and locks have changed, so the travel graph stands.
void follow_small_change(World& world, const OldGround& old, std::span<const Refooting> refootings,
                         Outbox& outbox, const Jobs& jobs);

/// `travellers` are all that there were, on the old ground.
void follow_large_change(World& world, const OldGround& old, std::span<const Refooting> refootings,
                         std::span<Traveller> travellers, Outbox& outbox, const Jobs& jobs);

} // namespace kith
