/// The Silero plug-in: the chance that each 32 ms of a stream is speech.
#include "common/in_turn.hpp"
#include "common/network.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace kith::backend {
namespace {

class SileroEngine final : public InTurn {
public:
    SileroEngine(const Json& settings, const Host& given) : InTurn(given) {
        const std::filesystem::path file = settings.value("file", "");
        try {
            session_ = Ort::Session(runtime_, file.c_str(), modest_options());
            chance_of(std::array<float, frame>{});
        } catch (const std::exception& fault) {
            throw Fault(fmt::format("'{}' is missing, or is not Silero's model ({}); run 'make backends'",
                                    file.string(), fault.what()));
        }
    }

    static Json introduce() { return describe_onnx_runtime(); }

private:
    static constexpr std::size_t frame = 512;
    static constexpr std::size_t overlap = 64;
    static constexpr std::size_t state_width = 128;

    Json answer(const Job& job) override {
        if (job.asked.value("afresh", false)) {
            window_.fill(0);
            state_.fill(0);
        }
        std::vector<float> chances;
        for (std::size_t at = 0; at + frame <= job.audio.size(); at += frame)
            chances.push_back(chance_of(std::span(job.audio).subspan(at, frame)));
        return {{"chances", chances}};
    }

    float chance_of(std::span<const float> samples) {
        constexpr std::array inputs{"input", "state", "sr"};
        constexpr std::array outputs{"output", "stateN"};
        std::copy(window_.end() - overlap, window_.end(), window_.begin());
        std::ranges::copy(samples, window_.begin() + overlap);
        std::array<std::int64_t, 1> rate{16'000};
        const std::array values{tensor_over(window_, {1, overlap + frame}),
                                tensor_over(state_, {2, 1, state_width}), tensor_over(rate, {})};
        const std::vector<Ort::Value> results =
            session_.Run({}, inputs.data(), values.data(), values.size(), outputs.data(), outputs.size());
        const std::span<const float> chance = floats_in(results.at(0));
        const std::span<const float> state = floats_in(results.at(1));
        if (chance.empty() || state.size() != state_.size())
            throw Fault("its outputs are of the wrong shape");
        std::ranges::copy(state, state_.begin());
        return chance.front();
    }

    Ort::Env runtime_ = quiet_runtime();
    Ort::Session session_{nullptr};
    std::array<float, overlap + frame> window_{};
    std::array<float, 2 * state_width> state_{};
};

} // namespace
} // namespace kith::backend

const kith_backend* kith_backend_table() {
    static const kith_backend table = kith::backend::table_for<kith::backend::SileroEngine>();
    return &table;
}
