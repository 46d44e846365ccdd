/// All that interiors are planned from. None of it is state.
#pragma once

#include "city/interior/style.hpp"
#include "cognition/folk.hpp"

namespace kith::city {

struct Studio {
    const cognition::Folk& folk;
    interior::InteriorsSpec spec;
    interior::Style style;
    std::vector<psyche::Formula> tastes;
    std::vector<std::size_t> types; ///< By kind of place.
};

} // namespace kith::city
