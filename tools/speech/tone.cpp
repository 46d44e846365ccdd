#include "speech/tone.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace kith::speech {
namespace {

constexpr double turn = 2 * std::numbers::pi;

/// Catmull and Rom's curve through the four nearest.
float sample_at(std::span<const float> samples, double position) {
    const auto whole = static_cast<std::ptrdiff_t>(position);
    const auto near = [&](std::ptrdiff_t offset) {
        return samples[std::clamp<std::ptrdiff_t>(whole + offset, 0, std::ssize(samples) - 1)];
    };
    const auto part = static_cast<float>(position - static_cast<double>(whole));
    const float cubic = 3 * (near(0) - near(1)) + near(2) - near(-1);
    const float square = 2 * near(-1) - 5 * near(0) + 4 * near(1) - near(2);
    return near(0) + part * (near(1) - near(-1) + part * (square + part * cubic)) / 2;
}

/// An all-pole filter with the envelope of a frame's spectrum.
struct Tract {
    std::vector<double> feedback;
    double gain = 0;
};

/// By Levinson and Durbin's recursion. The spectrum is blurred first, or a high voice's harmonics would ring.
Tract tract_of(std::span<const double> frame, std::size_t order, int rate) {
    constexpr double blur_hz = 70;
    std::vector<double> likeness(order + 1);
    for (std::size_t lag = 0; lag <= order; ++lag)
        likeness[lag] = std::inner_product(frame.begin() + static_cast<std::ptrdiff_t>(lag), frame.end(),
                                           frame.begin(), 0.0) *
                        std::exp(-std::pow(turn * blur_hz * static_cast<double>(lag) / rate, 2) / 2);
    double error = likeness[0] * 1.0001 + 1e-12;
    Tract tract;
    for (std::size_t i = 1; i <= order; ++i) {
        double reflection = likeness[i];
        for (std::size_t j = 1; j < i; ++j)
            reflection -= tract.feedback[j - 1] * likeness[i - j];
        reflection /= error;
        const std::vector<double> before = tract.feedback;
        for (std::size_t j = 1; j < i; ++j)
            tract.feedback[j - 1] -= reflection * before[i - j - 1];
        tract.feedback.push_back(reflection);
        error *= 1 - reflection * reflection;
    }
    tract.gain = std::sqrt(error / static_cast<double>(frame.size()));
    return tract;
}

} // namespace

void set_loudness(Samples& samples, float volume) {
    constexpr double usual = 0.1;
    constexpr float audible = 0.002F;
    double energy = 0;
    std::size_t count = 0;
    for (const float sample : samples)
        if (std::abs(sample) > audible) {
            energy += sample * sample;
            ++count;
        }
    const auto gain =
        static_cast<float>(count > 0 ? volume * usual / std::sqrt(energy / static_cast<double>(count)) : 0);
    for (float& sample : samples)
        sample = std::tanh(sample * gain);
}

Samples bent(std::span<const float> samples, int rate, float pitch, float tremor) {
    constexpr double tremor_hz = 6.5;
    constexpr double pitch_depth = 0.05;
    constexpr double loudness_depth = 0.3;
    Samples played;
    for (double position = 0; position < static_cast<double>(samples.size());) {
        const double sway = tremor * std::sin(turn * tremor_hz * static_cast<double>(played.size()) / rate);
        played.push_back(sample_at(samples, position) * static_cast<float>(1 + loudness_depth * sway));
        position += pitch * (1 + pitch_depth * sway);
    }
    return played;
}

Samples whispered(std::span<const float> samples, int rate) {
    constexpr double emphasis = 0.95;
    constexpr double emphasis_undone = 0.6; // A whisper has little bass.
    const std::ptrdiff_t hop = rate / 200;
    const std::size_t order = rate / 1000 + 2;
    const auto at = [&](std::ptrdiff_t index) {
        return index >= 0 && index < std::ssize(samples) ? samples[index] : 0;
    };
    std::vector<double> window(5 * hop);
    for (std::size_t i = 0; i < window.size(); ++i)
        window[i] = 1 - std::cos(turn * static_cast<double>(i) / static_cast<double>(window.size()));

    Samples breath;
    std::vector<double> frame(window.size());
    std::vector<double> past(order);
    std::uint32_t noise = 1;
    double softened = 0;
    for (std::ptrdiff_t first = 0; first < std::ssize(samples); first += hop) {
        for (std::ptrdiff_t i = 0, from = first - 2 * hop; i < std::ssize(frame); ++i)
            frame[i] = window[i] * (at(from + i) - emphasis * at(from + i - 1));
        const Tract tract = tract_of(frame, order, rate);
        for (std::ptrdiff_t i = first; i < std::min(first + hop, std::ssize(samples)); ++i) {
            noise = noise * 1'664'525 + 1'013'904'223;
            const double sample =
                std::inner_product(past.begin(), past.end(), tract.feedback.begin(),
                                   tract.gain * (noise / static_cast<double>(1U << 31) - 1));
            std::shift_right(past.begin(), past.end(), 1);
            past.front() = sample;
            breath.push_back(static_cast<float>(softened = sample + emphasis_undone * softened));
        }
    }
    return breath;
}

} // namespace kith::speech
