/// From text to the IPA that Piper's voices were trained on, by eSpeak NG.
#pragma once

#include "common/plugin.hpp"

namespace kith::backend {

/// With its punctuation. `pronunciations` has words in lower case, each with a respelling or IPA in slashes.
std::string phonemes_of(std::string_view text, const std::string& accent, const Json& pronunciations);

std::string espeak_version();

} // namespace kith::backend
