/// The likeliest readings of what has been encoded, by a beam that narrows wherever the model is sure.
#pragma once

#include "whisper/favour.hpp"

#include <cmath>

namespace kith::backend {

struct Reading {
    std::string text;
    Tokens tokens;
    float log_chance = 0;
    float score = 0; ///< With its favour.

    /// The geometric mean of its tokens' chances.
    float confidence() const { return std::exp(log_chance / static_cast<float>(tokens.size())); }
};

/// The best comes first. `context` is taken to have been said just before.
std::vector<Reading> search(WhisperModel& model, const std::string& context, const Favour& favour,
                            std::size_t most_tokens);

} // namespace kith::backend
