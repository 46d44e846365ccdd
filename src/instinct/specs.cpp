#include "instinct/specs.hpp"

#include "core/hash.hpp"

#include <fmt/core.h>

namespace kith {

void describe(Fields<InstinctInput>& fields) {
    fields.add("value", &InstinctInput::value, "An expression.").shorthand();
    fields
        .add("rank", &InstinctInput::rank,
             "1 adds the square root of the worst need's drive, 2 that of the next, and so on.")
        .range(0, 128);
    fields.add("needs", &InstinctInput::needs, "Those that are ranked; by default all.");
    fields.add(
        "company", &InstinctInput::company,
        "Actions. Each adds 1 if somebody is at hand to do it with, and an invitation adds 2 for each.");
}

void describe(Fields<InstinctKind>& fields) {
    fields.add("actions", &InstinctKind::actions, "Those of this kind, whatever their activity.");
    fields.add("activities", &InstinctKind::activities, "Their other actions are of this kind.");
    fields.add("rest", &InstinctKind::takes_the_rest,
               "Whether it has every action that is left. One kind does.");
    fields.add("planned", &InstinctKind::takes_the_planned,
               "Whether it has the action that is today's step towards a life goal, whichever that is.");
    fields.add("continues", &InstinctKind::continues,
               "Whether it stands for going on as before. One kind does, and it has no actions.");
}

void describe(Fields<Teaching>& fields) {
    fields.add("days", &Teaching::days, "How long the run is.").range(0, 365);
    fields.add("population", &Teaching::population, "Instead of the pack's.").range(0, 100'000);
    fields.add("events", &Teaching::events, "Facts that are made to happen to people, and how often.")
        .unit("per person per day")
        .range(0, 100);
    fields
        .add("continue_minutes", &Teaching::continue_minutes,
             "Every change of action is logged, but carrying on only once in so long.")
        .unit("minutes")
        .range(1, 1440);
    fields
        .add("advised_weight", &Teaching::advised_weight,
             "How many of the rules' choices an adviser's counts for.")
        .range(1, 100);
    fields.add("most_choices", &Teaching::most_choices, "The size of the log, shared evenly among people.")
        .range(1, 5e6);
}

void describe(Fields<InstinctSpec>& fields) {
    fields.where(&InstinctSpec::where);
    fields.add("inputs", &InstinctSpec::inputs, "What the net is told of a person. At most 32.");
    fields.add("kinds", &InstinctSpec::kinds, "The kinds of action that it picks among. At most 32.");
    fields
        .add("least_share", &InstinctSpec::least_share,
             "Utility overrules a kind whose best action scores less than this share of the best of all.")
        .range(0, 1);
    fields.add("teaching", &InstinctSpec::teaching, "The run in which `kith distill` logs choices.");
    fields.add("training", &InstinctSpec::training, "How the net is fitted to them.");
}

void describe(Fields<InstinctWeights>& fields) {
    fields.where(&InstinctWeights::where);
    fields.add("made_for", &InstinctWeights::made_for, "The fingerprint of the inputs and kinds.");
    fields.add("layers", &InstinctWeights::layers, "From the inputs to the kinds.");
}

std::string fingerprint_of(const InstinctSpec& spec) {
    std::string text;
    const auto add = [&](const std::vector<Text>& names) {
        for (const Text& name : names)
            text += name.text + ',';
        text += '|';
    };
    for (const auto& [name, input] : spec.inputs) {
        text += fmt::format("{}|{}|{}|", name.text, input.value.text, input.rank);
        add(input.needs);
        add(input.company);
    }
    for (const auto& [name, kind] : spec.kinds)
        text += name.text + (kind.continues ? '!' : ',');
    return fmt::format("{:016x}", hash_bytes(text.data(), text.size()));
}

} // namespace kith
