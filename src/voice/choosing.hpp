/// Which of a recogniser's readings was meant. Of those that sound much alike, a commander probably said the
/// one that makes a whole order about things that are there.
#pragma once

#include "voice/earshot.hpp"

namespace kith::voice {

CommandType choose_reading_command(const Stage& stage);

} // namespace kith::voice
