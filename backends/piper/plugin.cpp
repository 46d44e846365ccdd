/// The Piper plug-in: one voice, which says a sentence and tells when each of its phonemes sounds.
#include "common/in_turn.hpp"
#include "common/network.hpp"
#include "piper/graph.hpp"
#include "piper/phonemes.hpp"

#include <fmt/core.h>

#include <fstream>
#include <sstream>

namespace kith::backend {
namespace {

constexpr std::size_t samples_a_frame = 256;

std::string contents_of(const std::string& file) {
    std::ostringstream bytes;
    if (!(bytes << std::ifstream(file, std::ios::binary).rdbuf()))
        throw Fault(fmt::format("there is no file '{}'", file));
    return std::move(bytes).str();
}

std::vector<std::string> characters_of(std::string_view text) {
    std::vector<std::string> characters;
    for (const char byte : text)
        if ((byte & 0xC0) == 0x80 && !characters.empty())
            characters.back() += byte;
        else
            characters.emplace_back(1, byte);
    return characters;
}

class PiperEngine final : public InTurn {
public:
    PiperEngine(const Json& settings, const Host& given)
        : InTurn(given), speaker_{settings.value("speaker", 0)} {
        const std::string file = settings.value("file", "");
        try {
            const AdaptedGraph graph = adapt_graph(contents_of(file));
            config_ = Json::parse(contents_of(file + ".json"));
            lengths_ = graph.lengths;
            session_ = Ort::Session(runtime_, graph.bytes.data(), graph.bytes.size(),
                                    modest_options(settings.value("threads", 1)));
            given.report(0, {{"description", "Piper " + config_.value("dataset", "")},
                             {"rate", config_.at("audio").at("sample_rate")}});
        } catch (const std::exception& fault) {
            throw Fault(
                fmt::format("'{}' is no Piper voice ({}); run 'kith models pull voice'", file, fault.what()));
        }
        phonemes_of("", accent(), Json::object());
    }

    static Json introduce() {
        Json about = describe_onnx_runtime();
        about["library"] = about["library"].get<std::string>() + ", eSpeak NG " + espeak_version();
        return about;
    }

private:
    struct Rendering {
        std::vector<float> audio;
        std::vector<std::size_t> begins; ///< By symbol, in samples; and then the end.
    };

    std::string accent() const { return config_.at("espeak").at("voice"); }

    std::vector<std::string> symbols_of(std::string_view text, const Json& pronunciations) const {
        std::vector<std::string> symbols = characters_of(phonemes_of(text, accent(), pronunciations));
        std::erase_if(symbols,
                      [&](const std::string& one) { return !config_.at("phoneme_id_map").contains(one); });
        return symbols;
    }

    Json answer(const Job& job) override {
        const std::vector<std::string> symbols = symbols_of(
            job.asked.at("text").get<std::string>(), job.asked.value("pronunciations", Json::object()));
        if (symbols.empty())
            return {{"phonemes", Json::array()}};
        // The voices were trained on sentences, and garble a word that stands alone. So it is cut out of one.
        constexpr std::size_t shortest_alone = 20;
        const bool is_carried = symbols.size() < shortest_alone && accent().starts_with("en");
        std::vector<std::string> all = symbols_of(is_carried ? "He said:" : "", Json::object());
        const std::vector<std::string> after = symbols_of(is_carried ? "That was all." : "", Json::object());
        all.resize(all.size() + is_carried, " ");
        const std::size_t first = all.size();
        all.insert(all.end(), symbols.begin(), symbols.end());
        all.resize(all.size() + is_carried, " ");
        all.insert(all.end(), after.begin(), after.end());
        const Rendering rendering = render(all, job.asked.value("pace", 1.0F), is_carried ? 0.5F : 0.8F);
        const std::size_t from = first > 0 ? rendering.begins[first - 1] : 0;
        const std::size_t to = rendering.begins[first + symbols.size()];
        Json phonemes = Json::array();
        for (std::size_t i = 0; i < symbols.size(); ++i)
            phonemes.push_back({symbols[i], rendering.begins[first + i] - from});
        host().report_audio(job.id, std::span(rendering.audio).subspan(from, to - from));
        return {{"phonemes", phonemes}};
    }

    /// `variety` is a share of the voice's usual noise. Less of it slurs less.
    Rendering render(const std::vector<std::string>& symbols, float pace, float variety) {
        const Json& known = config_.at("phoneme_id_map");
        const auto id_of = [&](const std::string& symbol) {
            return known.at(symbol).at(0).get<std::int64_t>();
        };
        // A blank follows the start and each symbol.
        std::vector<std::int64_t> ids{id_of("^"), id_of("_")};
        for (const std::string& symbol : symbols)
            ids.insert(ids.end(), {id_of(symbol), id_of("_")});
        ids.push_back(id_of("$"));

        const Json& usual = config_.at("inference");
        std::array<std::int64_t, 1> count{std::ssize(ids)};
        std::array<float, 3> scales{usual.at("noise_scale").get<float>() * variety,
                                    usual.at("length_scale").get<float>() / pace,
                                    usual.at("noise_w").get<float>() * variety};
        constexpr std::array inputs{"input", "input_lengths", "scales", "sid"};
        const std::array outputs{"output", lengths_.c_str()};
        const std::array values{tensor_over(ids, {1, count[0]}), tensor_over(count, {1}),
                                tensor_over(scales, {3}), tensor_over(speaker_, {1})};
        const std::vector<Ort::Value> results =
            session_.Run({}, inputs.data(), values.data(), std::min(session_.GetInputCount(), inputs.size()),
                         outputs.data(), outputs.size());
        const std::span<const float> audio = floats_in(results.at(0));
        const std::span<const float> frames = floats_in(results.at(1));
        if (frames.size() != ids.size())
            throw Fault("its durations are not those of its phonemes");

        Rendering rendering{{audio.begin(), audio.end()}};
        std::size_t at = 0;
        for (std::size_t i = 0; i + 1 < ids.size();
             at += static_cast<std::size_t>(frames[i++]) * samples_a_frame)
            if (i > 0 && i % 2 == 0)
                rendering.begins.push_back(std::min(at, audio.size()));
        rendering.begins.push_back(audio.size());
        return rendering;
    }

    Ort::Env runtime_ = quiet_runtime();
    Ort::Session session_{nullptr};
    Json config_;
    std::string lengths_;
    std::array<std::int64_t, 1> speaker_;
};

} // namespace
} // namespace kith::backend

const kith_backend* kith_backend_table() {
    static const kith_backend table = kith::backend::table_for<kith::backend::PiperEngine>();
    return &table;
}
