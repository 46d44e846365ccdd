/// The tier 2 net as a pack writes it.
#pragma once

#include "decide/net/training.hpp"

namespace kith {

/// The sum of whichever parts are given.
struct InstinctInput {
    Text value;
    std::vector<Text> needs;
    std::uint32_t rank = 0;
    std::vector<Text> company;
};

struct InstinctKind {
    std::vector<Text> actions;
    std::vector<Text> activities;
    bool continues = false;
    bool takes_the_rest = false;
    bool takes_the_planned = false;
};

struct Teaching {
    float days = 7;
    std::optional<std::uint32_t> population;
    Table<float> events;
    std::uint32_t continue_minutes = 20;
    std::uint32_t advised_weight = 4;
    std::uint32_t most_choices = 500'000;
};

struct InstinctSpec {
    Table<InstinctInput> inputs;
    Table<InstinctKind> kinds;
    float least_share = 0.4F;
    Teaching teaching;
    net::Training training;
    Where where;
};

struct InstinctWeights {
    std::string made_for;
    net::Net layers;
    Where where;
};

void describe(Fields<InstinctInput>& fields);
void describe(Fields<InstinctKind>& fields);
void describe(Fields<Teaching>& fields);
void describe(Fields<InstinctSpec>& fields);
void describe(Fields<InstinctWeights>& fields);

/// Of what the inputs are, and of the names of the kinds. Giving an action a kind leaves it alone.
std::string fingerprint_of(const InstinctSpec& spec);

} // namespace kith
