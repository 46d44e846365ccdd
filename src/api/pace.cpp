#include "api/pace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace kith {

std::string Pace::json() const {
    return fmt::format(R"({{"paused":{},"scale":{},"used":{}}})", is_paused, scale, is_used_);
}

kith_stepped Pace::pass(double seconds) {
    is_used_ = true;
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
