/// From timed phonemes to the shapes of a mouth.
#pragma once

#include "beside/world_link.hpp"

#include <kith/voice.h>

namespace kith::speech {

/// `phonemes` has pairs of a symbol of the IPA and the sample at which it begins. The track begins at 0.
std::vector<kith_mouth_shape> shapes_of(const Json& phonemes, double samples_a_second);

const char* name_of(kith_viseme viseme);

} // namespace kith::speech
