/// Trains a net on the logged choices of three people in four, and scores it on those of the fourth.
#pragma once

#include "instinct/choice_log.hpp"
#include "instinct/specs.hpp"

namespace kith {

/// On held-out choices. A share of none is missing.
struct Agreement {
    std::uint32_t count = 0;
    std::uint32_t agreed = 0;
    std::optional<double> share;

    void add(bool is_agreed);
};

struct Distilled {
    std::optional<double> agreement;
    std::optional<double> majority_baseline;
    std::optional<double> legal_baseline;
    Table<Agreement> kinds;
    Agreement changes;
    Agreement contested;
    Agreement advised;
    std::optional<double> present_agreement;
    std::uint32_t trained_people = 0;
    std::uint32_t trained_choices = 0;
    std::uint32_t held_out_people = 0;
    std::uint32_t held_out_choices = 0;
    std::optional<InstinctWeights> weights;
};

void describe(Fields<Agreement>& fields);
void describe(Fields<Distilled>& fields);

/// Nothing is trained on an empty log. The `present` net, if there is one, is scored beside the new.
Distilled distil(const ChoiceLog& log, const InstinctSpec& spec, const net::Net& present, std::uint64_t seed,
                 const std::atomic<bool>& stops);

} // namespace kith
