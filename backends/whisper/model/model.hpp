/// Whisper, for utterances of a few seconds.
///
/// The model was trained on thirty, and encoding them all is most of its cost. Cut short, it stutters and
/// never stops, because its decoder rests its attention on the silence at the end. So only the utterance is
/// encoded, and the decoder is given the rest of the thirty seconds from a silence that was encoded once.
#pragma once

#include <whisper.h>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kith::backend {

using Tokens = std::vector<whisper_token>;
using WhisperContext = std::unique_ptr<whisper_context, void (*)(whisper_context*)>;

/// Its calls throw if they fail, or once `is_stopping` holds.
class WhisperModel {
public:
    /// One of several readings, which grow side by side.
    struct Branch {
        std::size_t parent = 0; ///< Among those of the last call.
        whisper_token token = 0;
    };

    static constexpr std::size_t most_branches = 4;

    WhisperModel(const std::string& file, int threads, std::function<bool()> is_stopping);
    WhisperModel(const WhisperModel&) = delete;

    whisper_context* context() const { return context_.get(); }
    std::optional<whisper_token> token_for(const std::string& text) const;
    /// The longest that fits, again and again.
    Tokens tokens_of(const std::string& text) const;

    void encode(std::span<const float> audio);
    /// Begins the one branch that all others come from. `logits_of` then has a row for each of its last so
    /// many tokens.
    void open(const Tokens& opening, std::size_t rows = 1);
    /// False if there is no room for them.
    bool grow(std::span<const Branch> branches);
    /// For the token after a branch's last.
    std::span<const float> logits_of(std::size_t branch) const;

private:
    void encode_positions(std::span<const float> audio, std::size_t positions);
    void decode();

    const int threads_;
    std::function<bool()> is_stopping_;
    WhisperContext context_{nullptr, whisper_free};
    // What the decoder attends to in thirty seconds of silence.
    std::vector<ggml_fp16_t> silent_keys_;
    std::vector<ggml_fp16_t> silent_values_;
    int length_ = 0;
    std::size_t first_row_ = 0; ///< Of the logits.
};

} // namespace kith::backend
