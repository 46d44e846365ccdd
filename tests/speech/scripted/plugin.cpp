/// Stands in for all three speech models. Any sound is speech, a tone of N hundred hertz says the Nth of the
/// setting `says`, and a voice hums each letter for a twentieth of a second.
#include "common/in_turn.hpp"

#include <cmath>

namespace kith::backend {
namespace {

constexpr int rate = 16'000;

class Tones final : public InTurn {
public:
    Tones(const Json& settings, const Host& given)
        : InTurn(given), says_(settings.value("says", Json::array())) {
        if (settings.contains("fault"))
            throw Fault(settings["fault"]);
        given.report(0, {{"rate", rate}});
    }

    static Json introduce() { return Json::object(); }

private:
    Json answer(const Job& job) override {
        return job.asked.contains("text")     ? hum(job)
               : job.asked.contains("afresh") ? detect(job)
                                              : transcribe(job);
    }

    static Json detect(const Job& job) {
        constexpr std::size_t frame = 512;
        std::vector<float> chances(job.audio.size() / frame);
        for (std::size_t i = 0; i < job.audio.size(); ++i)
            if (std::abs(job.audio[i]) > 0.1F)
                chances[i / frame] = 1;
        return {{"chances", chances}};
    }

    Json transcribe(const Job& job) const {
        std::vector<std::size_t> rises;
        for (std::size_t i = 1; i < job.audio.size(); ++i)
            if (job.audio[i - 1] < 0.3F && job.audio[i] >= 0.3F)
                rises.push_back(i);
        const double period =
            static_cast<double>(rises.at(rises.size() / 2 + 1) - rises.at(rises.size() / 2));
        return {{"readings", {{{"text", says_.at(std::lround(rate / period / 100) - 1)}}}}};
    }

    Json hum(const Job& job) const {
        const auto length = static_cast<int>(rate / job.asked["pace"].get<double>() / 20);
        std::vector<float> audio;
        Json phonemes = Json::array();
        for (const char letter : job.asked["text"].get<std::string>()) {
            phonemes.push_back({std::string(1, letter), audio.size()});
            for (int i = 0; i < length; ++i)
                audio.push_back(std::sin(static_cast<float>(audio.size()) / 10) / 2);
        }
        host().report_audio(job.id, audio);
        return {{"phonemes", phonemes}};
    }

    const Json says_;
};

} // namespace
} // namespace kith::backend

const kith_backend* kith_backend_table() {
    static const kith_backend table = kith::backend::table_for<kith::backend::Tones>();
    return &table;
}
