/// What a person's manner does to a voice's samples.
#pragma once

#include "speech/engine.hpp"

namespace kith::speech {

/// To the usual loudness of speech times `volume`. Peaks are rounded off rather than clipped.
void set_loudness(Samples& samples, float volume);

/// Plays them `pitch` times as fast, with a `tremor` of up to 1 in both pitch and loudness.
Samples bent(std::span<const float> samples, int rate, float pitch, float tremor);

/// The same shapes of the mouth, driven by breath in place of the voice.
Samples whispered(std::span<const float> samples, int rate);

} // namespace kith::speech
