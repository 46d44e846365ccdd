/// Scored options with the reason for each score: the answer to "why?".
#pragma once

#include "decide/arbiter.hpp"

namespace kith {

struct Reason {
    enum class Effect : std::uint8_t { adds, multiplies };

    std::string about;
    float input = 0;
    Effect effect = Effect::adds;
    float by = 0;
    Table<std::string> values; ///< Of the names that a consideration reads.
};

constexpr std::array<std::string_view, 2> choices_of(Reason::Effect) {
    return {"adds", "multiplies"};
}

/// A part of a condition.
struct Premise {
    std::string condition;
    Table<std::string> values; ///< Of the names that it reads.
};

struct ScoredOption {
    std::string option;
    std::string target;
    Priority priority = 0;
    float score = 0;
    std::optional<float> needs_to_beat;
    std::vector<Reason> reasons;
    std::string refused; ///< Why it is no option; empty if it is one.
    std::vector<Premise> met;
    std::vector<Premise> unmet;
};

using Choice = std::vector<ScoredOption>; ///< Best first.

void describe(Fields<Reason>& fields);
void describe(Fields<Premise>& fields);
void describe(Fields<ScoredOption>& fields);

} // namespace kith
