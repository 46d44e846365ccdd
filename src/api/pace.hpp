/// Turns the uneven frames of a game into whole ticks. None of this is the world's state.
#pragma once

#include <kith/world.h>

#include <string>

namespace kith {

class Pace {
public:
    static constexpr double highest_scale = 10'000;
    static constexpr double longest_limit_s = 86'400;

    /// A frame that was slow because it ran many ticks must not ask for yet more.
    double longest_step_s = 0.25;
    double scale = 1;
    bool is_paused = false;

    /// All but `tick`. The seconds are finite and not negative.
    kith_stepped pass(double seconds);
    std::string json() const;

private:
    double owed_ticks_ = 0;
    bool is_used_ = false;
};

} // namespace kith
