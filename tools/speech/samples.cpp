#include "speech/samples.hpp"

#include <soxr.h>

#include <cmath>

namespace kith::speech {
namespace {

constexpr float full_scale = 32'768;
constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

Samples mono_of(const kith_audio& audio) {
    constexpr std::size_t longest_s = 60;
    check_argument(audio.rate >= 8000 && audio.rate <= 96'000,
                   "the audio's rate is out of range; give from 8,000 to 96,000 frames a second");
    check_argument(audio.channels == 1 || audio.channels == 2,
                   "the audio is neither mono nor stereo; give 1 or 2 channels");
    check_argument(audio.format == KITH_SAMPLES_INT16 || audio.format == KITH_SAMPLES_FLOAT,
                   "the audio's format is unknown; give KITH_SAMPLES_INT16 or KITH_SAMPLES_FLOAT");
    check_argument(audio.samples != nullptr || audio.frames == 0,
                   "the audio's samples are null; point to them");
    check_argument(audio.frames <= longest_s * audio.rate,
                   "the audio is longer than a minute; push it in parts");
    const auto channels = static_cast<std::size_t>(audio.channels);
    Samples mono(audio.frames);
    for (std::size_t i = 0; i < audio.frames * channels; ++i) {
        const float sample =
            audio.format == KITH_SAMPLES_FLOAT
                ? static_cast<const float*>(audio.samples)[i]
                : static_cast<float>(static_cast<const std::int16_t*>(audio.samples)[i]) / full_scale;
        check_argument(std::isfinite(sample),
                       "a sample of the audio is not a number; give floats from -1 to 1");
        mono[i / channels] += std::clamp(sample, -1.0F, 1.0F) / static_cast<float>(channels);
    }
    return mono;
}

Resampler::Resampler(int from_rate, int to_rate)
    : from_rate_(from_rate), to_rate_(to_rate), state_(nullptr, soxr_delete) {
    if (from_rate == to_rate)
        return;
    const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_MQ, 0);
    soxr_runtime_spec_t small_blocks = soxr_runtime_spec(1);
    small_blocks.log2_min_dft_size = small_blocks.log2_large_dft_size = 8;
    state_.reset(soxr_create(from_rate, to_rate, 1, nullptr, nullptr, &quality, &small_blocks));
    if (!state_)
        throw std::bad_alloc();
}

Samples Resampler::convert(std::span<const float> samples, bool is_last) {
    constexpr std::size_t held_at_most = 8192;
    if (!state_)
        return {samples.begin(), samples.end()};
    Samples converted(samples.size() * to_rate_ / from_rate_ + held_at_most);
    std::size_t count = 0;
    std::size_t rest = 0;
    if (!samples.empty())
        soxr_process(state_.get(), samples.data(), samples.size(), nullptr, converted.data(),
                     converted.size(), &count);
    if (is_last) {
        soxr_process(state_.get(), nullptr, 0, nullptr, converted.data() + count, converted.size() - count,
                     &rest);
        *this = Resampler(from_rate_, to_rate_);
    }
    converted.resize(count + rest);
    return converted;
}

std::string encoded(std::span<const float> samples) {
    std::string text;
    std::uint32_t bits = 0;
    int count = 0;
    for (const float sample : samples) {
        const auto whole =
            static_cast<std::uint16_t>(std::lround(std::clamp(sample, -1.0F, 1.0F) * (full_scale - 1)));
        bits = bits << 16 | (whole & 0xFF) << 8 | whole >> 8;
        for (count += 16; count >= 6;)
            text += digits[bits >> (count -= 6) & 63];
    }
    if (count > 0)
        text += digits[bits << (6 - count) & 63];
    text.resize((text.size() + 3) / 4 * 4, '=');
    return text;
}

std::vector<std::int16_t> decoded(std::string_view text) {
    std::vector<std::int16_t> samples;
    std::uint32_t bits = 0;
    int count = 0;
    for (const char digit : text.substr(0, text.find_last_not_of('=') + 1)) {
        const std::size_t value = digits.find(digit);
        check_argument(value != std::string_view::npos, "the samples are not in base 64; encode them so");
        bits = bits << 6 | static_cast<std::uint32_t>(value);
        if (count += 6; count >= 16) {
            const std::uint32_t pair = bits >> (count -= 16);
            samples.push_back(static_cast<std::int16_t>((pair & 0xFF) << 8 | (pair >> 8 & 0xFF)));
        }
    }
    check_argument(count < 8, "the samples end in the middle of one; give two bytes for each");
    return samples;
}

} // namespace kith::speech
