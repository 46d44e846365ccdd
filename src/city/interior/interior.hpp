/// Planning a building's inside. Each storey, and each room's furniture, depends only on the brief.
#pragma once

#include "city/interior/grammar.hpp"

namespace kith::interior {

class Architect {
public:
    /// The brief's rings must have no fault. Both arguments must outlast it.
    Architect(const Style& style, const Brief& brief);

    /// None if nobody could get in, and one if there is no room for stairs.
    int storeys() const { return storeys_; }
    bool is_cut_short() const { return is_cut_short_; }

    Storey plan(int storey);

private:
    Storey lay_out(int storey, bool is_furnished);

    const Style& style_;
    const Brief& brief_;
    Core core_;
    int storeys_ = 0;
    bool is_cut_short_ = false;
};

struct Flaws {
    std::uint32_t unreachable = 0; ///< Rooms and pieces.
    std::uint32_t overlaps = 0;    ///< Of a piece with another, a wall or a doorway.
};

/// Walks a finished storey afresh, from the street or else from its stairs.
Flaws flaws_of(const Style& style, const Storey& rooms, bool is_ground);

} // namespace kith::interior
