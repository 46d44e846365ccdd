/// Emotions, and the mood that they fade into. Both are functions of the time since something was last felt,
/// so they are the same at every tier.
#pragma once

#include "mind/psyche/inside.hpp"

namespace kith::psyche {

float level_of(const Inside& self, EmotionId emotion);
float mood_of(const Inside& self);
/// None if nothing is strong enough to show.
Feeling strongest_feeling(const Inside& self);

/// What that does to their voice, against the usual.
struct Tone {
    float pitch = 1;
    float rate = 1;
};

Tone tone_of(const Inside& self);

/// Below zero it soothes.
void feel(const Inside& self, EmotionId emotion, float amount);
/// Brings them up to now, and drops what has faded away.
void settle_feelings(const Inside& self);

} // namespace kith::psyche
