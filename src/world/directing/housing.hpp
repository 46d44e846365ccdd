/// Finding a newcomer somewhere to live.
#pragma once

#include "world/directing/staging.hpp"

namespace kith {

struct Lodging {
    PlaceId home;
    std::uint32_t bed_rank = 0;
};

/// In `home`, or with none in a near one that is not too full. It gets the furniture for one more, if it is
/// sealed or the pack furnishes.
Lodging lodge_newcomer(World& world, PlaceId home, const Mark& mark);
/// The same, for a caller who knows who lives there. It visits nobody else.
Lodging lodge_among(World& world, PlaceId home, std::span<const PersonId> residents);

} // namespace kith
