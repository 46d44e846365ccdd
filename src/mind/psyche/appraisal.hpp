/// Learning of a fact: it is remembered, felt, and held to the credit or blame of whoever did it.
#pragma once

#include "mind/psyche/inside.hpp"

namespace kith::psyche {

struct Upshot {
    bool is_new = false;
    float strongest_feeling = 0;
    float approval = 0; ///< Of a player's deed, in points of affinity.
};

/// `memory` needs no importance. Something that they know already changes nothing.
Upshot learn(const Inside& self, Memory memory);
/// Of a fact that nobody else need know.
void learn_privately(const Inside& self, Fact fact, Source source);

/// They stop believing a lie, and take back what they held against its victim.
void disbelieve(const Inside& self, LoreId lie);

/// Which of a fact's reactions is theirs.
const Reaction& reaction_to(const Inside& self, const Memory& memory);
/// Whether their values have a say in what they make of it.
bool is_judged(const Inside& self, const Memory& memory);

} // namespace kith::psyche
