/// An action as a pack writes it. The world runs it, and minds weigh it.
#pragma once

#include "decide/arbiter.hpp"
#include "decide/curve.hpp"

namespace kith {

/// Where a person looks for somewhere to do an action.
enum class Scope : std::uint8_t { here, home, post, work, town, elsewhere, appointment };

constexpr std::array<std::string_view, 7> choices_of(Scope) {
    return {"here", "home", "post", "work", "public", "elsewhere", "appointment"};
}

enum class Company : std::uint8_t { nobody, anyone, family, partner };

constexpr std::array<std::string_view, 4> choices_of(Company) {
    return {"nobody", "anyone", "family", "partner"};
}

struct TransferSpec {
    Text good;
    Text amount;
    Text from;
    Text to;
    Text shortfall_from;
    bool is_per_hour = false;
};

struct ActionSpec {
    std::string label;
    Text activity;
    std::vector<Scope> at;
    std::vector<Text> in;
    Company with = Company::nobody;
    float minutes = 30;
    float variation = 0.2F;
    Text when;
    Priority priority = 1;
    float appeal = 0;
    Table<float> satisfies;
    Table<ConsiderationSpec> considerations;
    Table<float> changes;
    Table<TransferSpec> transfers;
    Text emit;
    Text runs;
    float pace = 1;
    bool is_asleep = false;
    bool is_sociable = true;
    bool ends_with_schedule = false;
    bool is_resumed = false;
    bool is_for_player = false;
    bool is_mutual = true;
};

void describe(Fields<TransferSpec>& fields);
void describe(Fields<ActionSpec>& fields);

} // namespace kith
