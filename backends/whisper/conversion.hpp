/// From a Whisper model as OpenAI publishes it to whisper.cpp's own format.
#pragma once

#include "common/plugin.hpp"

namespace kith::backend {

/// `settings` has the `folder` that holds config.json, vocab.json and model.safetensors, and the `file` to
/// write. Matrices are kept at eight bits.
void convert_whisper(const Json& settings, const Host& host);

} // namespace kith::backend
