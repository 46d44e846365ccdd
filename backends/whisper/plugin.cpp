/// The whisper.cpp plug-in: from an utterance to its words.
#include "common/in_turn.hpp"
#include "common/kernels.hpp"
#include "whisper/conversion.hpp"
#include "whisper/search.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <mutex>

namespace kith::backend {
namespace {

std::string file_in(const Json& settings) {
    static std::once_flag once;
    std::call_once(once, [] { whisper_log_set([](ggml_log_level, const char*, void*) {}, nullptr); });
    std::string file = settings.value("file", "");
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
        throw Fault(fmt::format("there is no file '{}'; run 'kith models pull voice'", file));
    return file;
}

/// What the subtitles that Whisper learnt from have where nobody speaks.
bool is_phantom(std::string_view text) {
    return text == " you" || text.starts_with(" Thanks for watching") ||
           text.starts_with(" Thank you for watching");
}

class WhisperEngine final : public InTurn {
public:
    WhisperEngine(const Json& settings, const Host& given)
        : InTurn(given), file_(file_in(settings)), threads_(settings.value("threads", 1)),
          model_(file_, threads_, [given] { return given.is_stopping(); }) {
        given.report(
            0, {{"description", fmt::format("Whisper {}", whisper_model_type_readable(model_.context()))}});
    }

    static Json introduce() { return describe_ggml(std::string("whisper.cpp ") + whisper_version()); }
    static void convert(const Json& settings, const Host& given) { convert_whisper(settings, given); }

private:
    Json answer(const Job& job) override {
        constexpr std::size_t longest = std::size_t{WHISPER_CHUNK_SIZE} * WHISPER_SAMPLE_RATE;
        constexpr std::size_t tokens_a_second = 8;
        if (job.audio.empty() || job.audio.size() > longest)
            throw Fault("it takes from one sample to thirty seconds of audio");
        if (job.asked.value("by_default", false))
            return {{"text", transcribe_by_default(job.audio)}};

        const std::vector<std::string> words = job.asked.value("words", Json::array());
        model_.encode(job.audio);
        Json readings = Json::array();
        for (const Reading& reading : search(model_, job.asked.value("context", ""), Favour(model_, words),
                                             tokens_a_second * (1 + job.audio.size() / WHISPER_SAMPLE_RATE)))
            readings.push_back({{"text", is_phantom(reading.text) ? "" : reading.text},
                                {"confidence", reading.confidence()},
                                {"score", reading.score}});
        return {{"readings", readings}};
    }

    /// As whisper.cpp's own program does it, to measure against.
    std::string transcribe_by_default(std::span<const float> audio) {
        if (!usual_)
            usual_.reset(whisper_init_from_file_with_params(file_.c_str(), whisper_context_default_params()));
        whisper_full_params wanted = whisper_full_default_params(WHISPER_SAMPLING_BEAM_SEARCH);
        wanted.n_threads = threads_;
        wanted.print_progress = false;
        if (!usual_ || whisper_full(usual_.get(), wanted, audio.data(), static_cast<int>(audio.size())) != 0)
            throw Fault("whisper.cpp could not transcribe the audio");
        std::string text;
        for (int i = 0; i < whisper_full_n_segments(usual_.get()); ++i)
            text += whisper_full_get_segment_text(usual_.get(), i);
        return text;
    }

    const std::string file_;
    const int threads_;
    WhisperModel model_;
    WhisperContext usual_{nullptr, whisper_free};
};

} // namespace
} // namespace kith::backend

const kith_backend* kith_backend_table() {
    static const kith_backend table = kith::backend::table_for<kith::backend::WhisperEngine>();
    return &table;
}
