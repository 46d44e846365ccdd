#include "decide/arbiter.hpp"

#include <algorithm>

namespace kith {

void describe(Fields<Option>& fields) {
    fields.add("score", &Option::score, "How much it appealed.");
    fields.add("key", &Option::key, "Which option it is.");
    fields.add("priority", &Option::priority, "From 0 to 5.");
}

void describe(Fields<Commitment>& fields) {
    fields.add("picked", &Commitment::picked, "The option that won.");
    fields.add("passed_over", &Commitment::passed_over, "Those that ranked above it.");
}

void describe(Fields<ArbiterTuning>& fields) {
    fields
        .add("shortlist", &ArbiterTuning::shortlist,
             "The share of the best score that the second and third need to be in the draw. At 1 the best "
             "always wins.")
        .range(0, 1);
    fields
        .add("margin", &ArbiterTuning::margin,
             "To interrupt, an option must score this many times what the running one did when picked.")
        .range(1, 100);
    fields.add("least_gain", &ArbiterTuning::least_gain, "And this much more besides.").range(0, 100);
}

std::optional<Commitment> pick(std::span<Option> options, const Commitment* held, const ArbiterTuning& tuning,
                               Random random) {
    std::sort(options.begin(), options.end(), ranks_before);

    std::array<const Option*, 3> drawn{};
    std::size_t count = 0;
    float total = 0;
    for (const Option& option : options) {
        if (option.score <=
            (held != nullptr ? bar_to_overtake(*held, option.key, option.priority, tuning) : 0))
            continue;
        if (count > 0 &&
            (option.priority < drawn[0]->priority || option.score < drawn[0]->score * tuning.shortlist))
            break;
        drawn[count++] = &option;
        total += option.score;
        if (count == drawn.size())
            break;
    }
    if (count == 0)
        return std::nullopt;

    std::size_t winner = 0;
    for (float roll = random.unit() * total; winner + 1 < count && roll >= drawn[winner]->score; ++winner)
        roll -= drawn[winner]->score;

    Commitment commitment{*drawn[winner]};
    for (std::size_t i = 0; i < commitment.passed_over.size() && &options[i] != drawn[winner]; ++i)
        commitment.passed_over[i] = options[i];
    return commitment;
}

} // namespace kith
