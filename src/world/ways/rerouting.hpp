/// Having those who are on their way go on, once the ground has changed.
#pragma once

#include "world/life/outbox.hpp"
#include "world/ways/footing.hpp"

namespace kith {

/// Someone on a timed trip, on the ground as it was.
struct Traveller {
    PersonId who;
    NavPoint at;
    std::optional<float> length_m; ///< Of the whole trip. With none, it is timed afresh in any case.
};

/// It visits everyone.
std::vector<Traveller> note_travellers(const World& world);

/// A timed trip whose length has changed is timed afresh from where the traveller is, or fails there.
void retime(World& world, std::span<const Traveller> travellers, Outbox& outbox);

using BodyPositions = std::vector<std::pair<OwnedBody, Point>>;

BodyPositions note_bodies(const World& world);

struct GroundChange {
    std::span<const Refooting> refootings; ///< By profile; none on a streamed level.
    bool opens_a_way = false;
    bool is_far_reaching = false; ///< It may matter to a walk that passes nowhere near it.
};

/// Walks that are cut are searched again, and so are any others that a new way may shorten.
void mend_walks(World& world, const BodyPositions& bodies, const GroundChange& change);

} // namespace kith
