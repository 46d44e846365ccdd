/// Random streams keyed by what they are for, so that no draw depends on the draws before it
/// elsewhere in the world, and there is no generator to save.
#pragma once

#include <cstdint>
#include <string_view>

namespace kith {

/// The reason for a stream, hashed from its name while compiling.
class Purpose {
public:
    consteval Purpose(const char* name) { // NOLINT(google-explicit-constructor)
        for (const char letter : std::string_view(name))
            key_ = (key_ ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    }
    constexpr std::uint64_t key() const { return key_; }

private:
    std::uint64_t key_ = 0xcbf29ce484222325;
};

/// SplitMix64. `occasion` tells apart the streams of one entity and purpose: a tick, a day, a need.
class Random {
public:
    constexpr Random(std::uint64_t seed, std::uint64_t entity, Purpose purpose, std::uint64_t occasion = 0)
        : state_(mix(mix(mix(seed ^ purpose.key()) + entity) + occasion)) {}

    constexpr std::uint64_t bits() { return mix(state_ += 0x9e3779b97f4a7c15); }

    /// From 0 up to but not including `count`.
    constexpr std::uint32_t below(std::uint64_t count) {
        return static_cast<std::uint32_t>(((bits() >> 32) * count) >> 32);
    }

    /// From 0 up to but not including 1.
    constexpr float unit() { return static_cast<float>(bits() >> 40) * 0x1p-24F; }
    constexpr float between(float low, float high) { return low + (high - low) * unit(); }
    constexpr bool chance(float probability) { return unit() < probability; }

private:
    static constexpr std::uint64_t mix(std::uint64_t z) {
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    std::uint64_t state_;
};

} // namespace kith
