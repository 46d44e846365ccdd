/// One person's psyche at one moment, with the little of the world that they know of themselves. Every rule
/// of the psyche takes one of these, and can reach nothing else.
#pragma once

#include "core/random.hpp"
#include "mind/psyche/nature.hpp"

#include <cmath>

namespace kith::psyche {

/// What the world lets a mind know.
class Surroundings {
public:
    /// Fills in the slots that everyone has: age, needs, job, the time and so on.
    virtual void sense_body(PersonId who, std::span<float> slots) const = 0;
    virtual bool are_kin(PersonId one, PersonId other) const = 0;
    virtual bool is_player(PersonId who) const = 0;
    /// No two people have ever had the same.
    virtual Handle handle_of(PersonId who) const = 0;

protected:
    ~Surroundings() = default;
};

struct Inside {
    Psyches& all;
    const Nature& nature;
    const Surroundings& surroundings;
    PersonId who;
    std::uint64_t seed = 0;
    Tick now = 0;
    float hours_per_tick = 0;
    std::uint32_t day = 0;
    float importance = 0; ///< To the story.
    PersonId sees;        ///< A player.

    Psyche& own() const { return all.rows[who.index]; }
    const PsychePack& pack() const { return *nature.pack; }
    float hours_since(Second second) const {
        return static_cast<float>(std::max<Tick>(now - Tick{second} * ticks_per_second, 0)) * hours_per_tick;
    }
    Random random(Purpose purpose, std::uint64_t about = 0) const {
        return {seed, about << 32 | who.index, purpose, static_cast<std::uint64_t>(now)};
    }
    /// Between the cap for someone of no importance and that for someone of the most.
    std::size_t cap(const std::array<std::uint32_t, 2>& most) const {
        return std::lround(static_cast<float>(most[0]) * (1 - importance) +
                           static_cast<float>(most[1]) * importance);
    }

    /// The value of one of the psyche's slots.
    float slot(SlotIndex index, PersonId other = {}) const;
    float weigh(const Formula& formula, PersonId other = {}, std::span<const float> circumstances = {}) const;
};

/// What is left of something after so many half-lives.
inline float halved(float times) {
    constexpr double log_of_two = 0.6931471805599453;
    constexpr float all_gone = 30;
    return times < all_gone ? static_cast<float>(exponential(-log_of_two * times)) : 0;
}

} // namespace kith::psyche
