/// Whether a spoken line is an order or conversation, and whom it is for.
#pragma once

#include "voice/earshot.hpp"

namespace kith::voice {

CommandType route_speech_command(const Stage& stage);

} // namespace kith::voice
