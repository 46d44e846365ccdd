/// The places in a room where a piece would like to be.
#pragma once

#include "city/interior/plan.hpp"

namespace kith::interior {

struct Position {
    Slab slab;
    double score = 0;
    double base_m = 0;
};

/// Best first. They keep to the piece's own rule, and may still be taken or out of reach.
std::vector<Position> positions_for(const Style& style, const Room& room, PieceKindId kind, Random& random);

} // namespace kith::interior
