/// The pack section `orders`, as it is written.
#pragma once

#include "core/fields.hpp"

namespace kith::orders {

using Sayings = std::vector<Text>;

/// What an intent is to the steps round it.
enum class Sort : std::uint8_t { deed, movement, entry, stance };

constexpr std::array<std::string_view, 4> choices_of(Sort) {
    return {"deed", "movement", "entry", "stance"};
}

struct IntentSpec {
    std::string means;
    Sort sort = Sort::deed;
    float cost = 0.3F;
    bool has_target = true;
    bool has_side = false;
    bool has_shape = false;
    std::vector<std::array<Text, 2>> made_of;
    Sayings says;
};

struct InflectionSpec {
    std::vector<std::string> endings;
    Sayings after;
};

struct TimingSpec {
    Sayings at;
    Sayings until;
};

struct Sureness {
    std::array<float, 2> bar{0.4F, 0.7F};
    float asking = 0.25F;
    float verbless = 1;
};

struct WeightsSpec {
    Table<Text> words;
    Text targets;
    std::string embedder;
    Table<Text> meanings;
};

struct ExampleSpec {
    std::string asked;
    std::string answer;
};

struct ModelSpec {
    std::string instructions;
    std::vector<ExampleSpec> examples;
    float trust = 0.35F;
};

struct OrdersSpec {
    Table<IntentSpec> intents;
    Table<Sayings> phrases;
    Table<Sayings> teams;
    Table<Sayings> addressees;
    Sayings named;
    Sayings exceptions;
    Table<Sayings> sides;
    Table<Sayings> shapes;
    TimingSpec signal;
    TimingSpec first_shot;
    Text waiting;
    Sayings ellipses;
    Sayings sequels;
    Sayings links;
    Sayings consequences;
    Sayings fillers;
    Sayings requests;
    Sayings tails;
    Sayings asides;
    Sayings remarks;
    Sayings conditions;
    Sayings corrections;
    Sayings negations;
    Sayings resumptions;
    Sayings small_talk;
    Sayings yes;
    Sayings no;

    std::vector<std::string> articles;
    std::vector<std::string> pronouns;
    std::vector<std::string> padding;
    std::vector<std::string> talk;
    std::vector<std::string> predicates;
    std::vector<std::string> closed;
    std::vector<std::string> other_words;
    Table<std::string> spellings;
    std::vector<InflectionSpec> inflections;
    Sureness sureness;

    Sayings word_classes;
    Sayings targets;
    WeightsSpec weights;
    ModelSpec model;
};

void describe(Fields<IntentSpec>& fields);
void describe(Fields<InflectionSpec>& fields);
void describe(Fields<TimingSpec>& fields);
void describe(Fields<Sureness>& fields);
void describe(Fields<WeightsSpec>& fields);
void describe(Fields<ExampleSpec>& fields);
void describe(Fields<ModelSpec>& fields);
void describe(Fields<OrdersSpec>& fields);

} // namespace kith::orders
