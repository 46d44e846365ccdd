/// Audio from one form to another.
#pragma once

#include "speech/engine.hpp"

#include <kith/voice.h>

#include <memory>

struct soxr;

namespace kith::speech {

/// Throws a Fault that says what is wrong with it.
Samples mono_of(const kith_audio& audio);

/// For a stream of mono samples, which it holds up by a few milliseconds.
class Resampler {
public:
    Resampler(int from_rate, int to_rate);

    int from_rate() const { return from_rate_; }
    /// With `is_last` it gives up what it holds, and begins anew.
    Samples convert(std::span<const float> samples, bool is_last);

private:
    int from_rate_;
    int to_rate_;
    std::unique_ptr<soxr, void (*)(soxr*)> state_;
};

/// Little-endian 16-bit samples, in base 64.
std::string encoded(std::span<const float> samples);
/// Throws a Fault.
std::vector<std::int16_t> decoded(std::string_view text);

} // namespace kith::speech
