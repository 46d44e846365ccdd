/// Giving the steps of an order to those whom they are for.
#pragma once

#include "squad/references.hpp"

namespace kith::squad {

/// How one party took one step.
struct Answer {
    std::uint32_t step = 0; ///< From 0.
    std::string to;
    std::vector<std::string> members;
    std::optional<Target> target;
    std::optional<Line> refused;
};

/// Each step has an intent that is a drill, and any shape is a formation.
std::vector<Answer> brief(Battle& battle, std::span<const orders::Step> steps, const Viewpoint& view);
/// Has the side ask whether that is what was meant.
void ask_about(Battle& battle, std::vector<orders::Step> steps, const Viewpoint& view);
/// The question that a side is waiting to have answered, or null.
const Question* open_question(const Battle& battle, SideId side);
/// Acts on it, or drops it.
std::vector<Answer> answer_question(Battle& battle, bool is_yes, Viewpoint view);

} // namespace kith::squad
