#include "api/pace.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace kith {

kith_stepped Pace::pass(double seconds) {
    // Frames that add up to a tick but for rounding run it now, and owe the difference.
    constexpr double slack_ticks = 1e-6;
    const double taken_s = std::min(seconds, longest_step_s);
    if (!is_paused)
        owed_ticks_ += taken_s * scale * KITH_TICKS_PER_SECOND;
    const double ticks = std::max(std::floor(owed_ticks_ + slack_ticks), 0.0);
    owed_ticks_ -= ticks;
    return {.ticks = static_cast<std::int64_t>(ticks),
            .fraction = std::max(owed_ticks_, 0.0),
            .dropped_s = is_paused ? 0 : seconds - taken_s};
}

} // namespace kith
