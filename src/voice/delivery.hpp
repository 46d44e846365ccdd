/// How each person sounds, for whatever turns their lines into audio.
#pragma once

#include "voice/earshot.hpp"

namespace kith::voice {

void compile_delivery(Stage& stage, const Vocabulary& vocabulary);
std::vector<QueryPath> delivery_queries(const Stage& stage);

} // namespace kith::voice
