/// Attention: of all that someone could take in, the few things that they do.
#pragma once

#include "core/recycling.hpp"
#include "mind/psyche/inside.hpp"

namespace kith::psyche {

/// Someone in sight, or a fact. Each of its measures is from 0 to 1.
struct Stimulus {
    PersonId person; ///< Or of a fact, who made it.
    ActionId action;
    float loudness = 0;
    float motion = 0;
    float novelty = 0;
    float emotion = 0;
    float goal = 0;
    float nearness = 0;
    bool is_surprise = false;
    float score = 0;
    std::uint32_t fact = 0; ///< From 1, among those of this tick; it is never kept.
};

void describe(Fields<Stimulus>& fields);

/// Leaves those that get through, best first: the pack's `most`, and any surprise besides. A line of
/// sight is dear, so `is_perceived` is asked only of those that would get through.
void attend(const AttentionSpec& spec, Recycled<Stimulus>& stimuli,
            const std::function<bool(const Stimulus&)>& is_perceived);

} // namespace kith::psyche
