/// Needs: each falls with time, and drives a person harder the further it has fallen.
#pragma once

#include "world/view/percepts.hpp"
#include "world/view/vocabulary.hpp"

namespace kith {

struct NeedSpec {
    std::string description;
    float decay_per_hour = 0.05F;
    float asleep = 0.3F;
    float urgent = 0.2F;
    float satisfied = 0.8F;
    float importance = 1;
    float variation = 0.2F;
    std::array<float, 2> start{0.5F, 1};
    Text when;
};

void describe(Fields<NeedSpec>& fields);

struct Need {
    std::string name;
    SlotIndex slot = 0;
    std::uint64_t key = 0; ///< Of its name, so that a person's tastes outlast the adding of other needs.
    NeedSpec spec;

    /// How much this person cares. It is drawn from their id, and never stored.
    float importance(std::uint64_t seed, PersonId person) const {
        return spec.importance *
               Random(seed, person.index, "importance", key).between(1 - spec.variation, 1 + spec.variation);
    }

    /// 0 when it is satisfied and 1 when it turns urgent.
    float lack(float value) const { return (spec.satisfied - value) / (spec.satisfied - spec.urgent); }
};

/// Adds a gauge for each need.
std::vector<Need> declare_needs(const Table<NeedSpec>& specs, Vocabulary& vocabulary);

std::string needs_json(std::span<const Need> needs, const Percepts& percepts);

} // namespace kith
