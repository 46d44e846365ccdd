/// From a published model of the Llama architecture, with a byte-level vocabulary, to a quantised GGUF file.
#pragma once

#include "common/plugin.hpp"

namespace kith::backend {

/// Reads `folder`, and writes `file` in `quantisation`. `splitter` is llama.cpp's name for its pre-tokeniser.
void convert_to_gguf(const Json& settings, const Host& host);

} // namespace kith::backend
