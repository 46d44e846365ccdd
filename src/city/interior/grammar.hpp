/// Dividing wings into rooms by the pack's rules.
#pragma once

#include "city/interior/plan.hpp"

namespace kith::interior {

/// What every storey has in common. Rules run until they come to one that varies by storey.
struct Core {
    std::vector<Room> rooms;
    std::vector<std::pair<Room, RuleId>> unfinished;
    Line next_line = first_inner_wall;
    bool is_cut_short = false; ///< The rules went on dividing beyond all reason.
};

Core derive_core(const Style& style, const Brief& brief);
/// The core's rooms come first, in their order.
Core derive_storey(const Style& style, const Brief& brief, const Core& core, int storey);

} // namespace kith::interior
