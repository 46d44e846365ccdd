/// Which option runs: the highest priority, and within it a seeded pick among the best three, which is
/// kept until something appears or overtakes it.
#pragma once

#include "core/fields.hpp"
#include "core/random.hpp"

#include <span>

namespace kith {

using Priority = std::uint8_t; ///< From 0, idle, to 5, a fresh order.
constexpr Priority highest_priority = 5;

struct Option {
    float score = 0;       ///< At 0 it is no option.
    std::uint16_t key = 0; ///< The caller's name for it, which also breaks ties.
    Priority priority = 0;
};

constexpr bool ranks_before(const Option& a, const Option& b) {
    if (a.priority != b.priority)
        return a.priority > b.priority;
    return a.score != b.score ? a.score > b.score : a.key < b.key;
}

/// A pick as it stood when it was made. Its score is not worked out again, since doing a thing uses up the
/// reason for it: a meal would be left half eaten.
struct Commitment {
    Option picked;
    std::array<Option, 2> passed_over{}; ///< Those that ranked higher and lost by chance.
};

struct ArbiterTuning {
    float shortlist = 0.65F;
    float margin = 1.3F;
    float least_gain = 0.2F;
};

void describe(Fields<Option>& fields);
void describe(Fields<Commitment>& fields);
void describe(Fields<ArbiterTuning>& fields);

/// The score that an option must exceed to take over from `held`. It is infinite for one that never can.
inline float bar_to_overtake(const Commitment& held, std::uint16_t key, Priority priority,
                             const ArbiterTuning& tuning) {
    if (key == held.picked.key || priority < held.picked.priority)
        return std::numeric_limits<float>::infinity();
    if (priority > held.picked.priority)
        return 0;
    float level = held.picked.score;
    for (const Option& passed : held.passed_over)
        if (passed.key == key && passed.score > level)
            level = passed.score;
    return level * tuning.margin + tuning.least_gain;
}

/// Sorts `options` and picks one of the first three that clear the bar of `held`, with chances in
/// proportion to score. Nothing when none does.
std::optional<Commitment> pick(std::span<Option> options, const Commitment* held, const ArbiterTuning& tuning,
                               Random random);

} // namespace kith
