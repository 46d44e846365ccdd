#include "whisper/model/model.hpp"

#include <ggml-cpu.h>

// Its public calls reach neither the decoder's view of the audio, nor more than one branch.
#include <whisper.cpp>

namespace kith::backend {
namespace {

using Halves = std::vector<ggml_fp16_t>;

Halves halves_of(const ggml_tensor* tensor, std::size_t count) {
    Halves halves(count);
    ggml_backend_tensor_get(tensor, halves.data(), 0, count * sizeof(ggml_fp16_t));
    return halves;
}

/// The tensor holds `rows` of `width`. It is left with the wider rows of `silence`, each beginning with its
/// own.
void widen(ggml_tensor* tensor, std::size_t rows, std::size_t width, const Halves& silence) {
    const Halves heard = halves_of(tensor, rows * width);
    ggml_backend_tensor_set(tensor, silence.data(), 0, silence.size() * sizeof(ggml_fp16_t));
    for (std::size_t row = 0; row < rows; ++row)
        ggml_backend_tensor_set(tensor, &heard[row * width],
                                row * (silence.size() / rows) * sizeof(ggml_fp16_t),
                                width * sizeof(ggml_fp16_t));
}

} // namespace

WhisperModel::WhisperModel(const std::string& file, int threads, std::function<bool()> is_stopping)
    : threads_(threads), is_stopping_(std::move(is_stopping)) {
    whisper_context_params wanted = whisper_context_default_params();
    wanted.flash_attn = false; // It would attend to what a longer utterance had left in its padding.
    context_.reset(whisper_init_from_file_with_params(file.c_str(), wanted));
    if (!context_ || context_->model.n_loaded == 0)
        throw std::runtime_error("'" + file + "' is cut short, or no model of whisper.cpp's; pull it again");
    ggml_backend_cpu_set_abort_callback(
        context_->state->backends.back(),
        [](void* self) { return static_cast<WhisperModel*>(self)->is_stopping_(); }, this);

    const whisper_hparams& shape = context_->model.hparams;
    // Silence is as loud as the loudest sound allows, so it follows a click of the level of speech.
    std::vector<float> click(WHISPER_SAMPLE_RATE);
    std::fill_n(click.begin() + WHISPER_N_FFT, WHISPER_N_FFT / 8, 0.8F);
    encode_positions(click, shape.n_audio_ctx);
    const auto count = static_cast<std::size_t>(shape.n_text_layer) * shape.n_audio_ctx * shape.n_audio_state;
    silent_keys_ = halves_of(context_->state->kv_cross.k, count);
    silent_values_ = halves_of(context_->state->kv_cross.v, count);
}

std::optional<whisper_token> WhisperModel::token_for(const std::string& text) const {
    const whisper_vocab& vocabulary = context_->vocab;
    const auto found = vocabulary.token_to_id.find(text);
    if (found == vocabulary.token_to_id.end() || found->second >= vocabulary.token_eot)
        return std::nullopt;
    return found->second;
}

Tokens WhisperModel::tokens_of(const std::string& text) const {
    constexpr std::size_t longest = 16;
    Tokens tokens;
    for (std::size_t at = 0, length = 0; at < text.size(); at += std::max<std::size_t>(length, 1))
        for (length = std::min(longest, text.size() - at); length > 0; --length)
            if (const std::optional<whisper_token> token = token_for(text.substr(at, length))) {
                tokens.push_back(*token);
                break;
            }
    return tokens;
}

void WhisperModel::encode_positions(std::span<const float> audio, std::size_t positions) {
    std::vector<float> padded(audio.begin(), audio.end());
    padded.resize(std::max<std::size_t>(padded.size(), WHISPER_N_FFT));
    context_->state->exp_n_audio_ctx = static_cast<int>(positions);
    if (whisper_pcm_to_mel(context(), padded.data(), static_cast<int>(padded.size()), 1) != 0 ||
        whisper_encode(context(), 0, threads_) != 0)
        throw std::runtime_error("the audio was not encoded");
}

void WhisperModel::encode(std::span<const float> audio) {
    constexpr std::size_t samples_a_position = 2 * WHISPER_HOP_LENGTH;
    constexpr std::size_t closing_silence = 24;
    constexpr std::size_t lanes = 16; // The fast kernels take no other widths.
    const whisper_hparams& shape = context_->model.hparams;
    const std::size_t positions = std::min<std::size_t>(
        GGML_PAD(audio.size() / samples_a_position + closing_silence, lanes), shape.n_audio_ctx);
    encode_positions(audio, positions);

    whisper_state& state = *context_->state;
    const auto layers = static_cast<std::size_t>(shape.n_text_layer);
    widen(state.kv_cross.k, layers, positions * shape.n_audio_state, silent_keys_);
    widen(state.kv_cross.v, layers * shape.n_audio_state, positions, silent_values_);
    state.exp_n_audio_ctx = 0;
}

void WhisperModel::open(const Tokens& opening, std::size_t rows) {
    whisper_state& state = *context_->state;
    whisper_kv_cache_clear(state.kv_self);
    length_ = static_cast<int>(opening.size());
    first_row_ = opening.size() - rows;
    whisper_batch_prep_legacy(state.batch, opening.data(), length_, 0, 0);
    std::fill_n(state.batch.logits + first_row_, rows, 1);
    decode();
}

bool WhisperModel::grow(std::span<const Branch> branches) {
    constexpr int spare = most_branches;
    whisper_state& state = *context_->state;
    whisper_kv_cache& cache = state.kv_self;
    const int count = static_cast<int>(branches.size());
    for (int i = 0; i < count; ++i)
        whisper_kv_cache_seq_cp(cache, static_cast<int>(branches[i].parent), spare + i, -1, -1);
    for (int i = 0; i < spare; ++i) {
        whisper_kv_cache_seq_rm(cache, i, -1, -1);
        whisper_kv_cache_seq_cp(cache, spare + i, i, -1, -1);
        whisper_kv_cache_seq_rm(cache, spare + i, -1, -1);
    }
    if (length_ >= whisper_n_text_ctx(context()) ||
        whisper_kv_cache_cell_max(cache) + count >= static_cast<int>(cache.size))
        return false;

    whisper_batch& batch = state.batch;
    batch.n_tokens = count;
    for (int i = 0; i < count; ++i) {
        batch.token[i] = branches[i].token;
        batch.pos[i] = length_;
        batch.n_seq_id[i] = 1;
        batch.logits[i] = 1;
        batch.seq_id[i][0] = i;
    }
    ++length_;
    first_row_ = 0;
    decode();
    return true;
}

void WhisperModel::decode() {
    whisper_state& state = *context_->state;
    if (!whisper_decode_internal(*context_, state, state.batch, threads_, false, nullptr, nullptr))
        throw std::runtime_error("the audio was not decoded");
}

std::span<const float> WhisperModel::logits_of(std::size_t branch) const {
    const auto width = static_cast<std::size_t>(whisper_n_vocab(context()));
    return std::span(context_->state->logits).subspan((first_row_ + branch) * width, width);
}

} // namespace kith::backend
