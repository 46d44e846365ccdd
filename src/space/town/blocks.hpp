/// The city's street plan: avenues cut it into quarters, and streets cut each quarter into blocks.
#pragma once

#include "space/town/site.hpp"

namespace kith::town {

struct CityBlock {
    Rectangle land;                     ///< Out to the middles of its streets.
    Plot ground;                        ///< Between them, with its front on a longer side.
    std::array<std::string, 2> streets; ///< In front and behind.
    std::vector<Plot> lots;             ///< Two rows, back to back.
};

/// The blocks of the quarters that lie `ring` quarters out from the four around the origin. Neighbours in the
/// list are mostly neighbours on the ground.
std::vector<CityBlock> cut_blocks(const CityLayout& layout, int ring, std::uint64_t seed);

} // namespace kith::town
