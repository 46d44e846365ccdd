#include "instinct/distilling.hpp"

#include "core/random.hpp"

#include <algorithm>
#include <bit>

namespace kith {
namespace {

bool is_held_out(std::size_t person, std::uint64_t seed) {
    return Random(seed, person / 4, "held_out").below(4) == person % 4;
}

/// Scores that ignore the inputs: the share of the times that each kind was legal in which it was the answer.
net::Units habits_of(std::span<const net::Example> examples) {
    net::Units answers{};
    net::Units chances{};
    for (const net::Example& example : examples) {
        if (std::popcount(example.legal) < 2)
            continue;
        ++answers[example.answer];
        for (std::size_t kind = 0; kind < net::most_units; ++kind)
            chances[kind] += net::allows(example.legal, kind) ? 1 : 0;
    }
    for (std::size_t kind = 0; kind < net::most_units; ++kind)
        answers[kind] /= std::max(chances[kind], 1.0F);
    return answers;
}

} // namespace

void Agreement::add(bool is_agreed) {
    ++count;
    agreed += is_agreed ? 1 : 0;
    share = static_cast<double>(agreed) / count;
}

void describe(Fields<Agreement>& fields) {
    fields.add("count", &Agreement::count, "How many choices there are.");
    fields.add("agreed", &Agreement::agreed, "In how many the net picks the teacher's top-ranked kind.");
    fields.add("agreement", &Agreement::share, "The same as a share.");
}

void describe(Fields<Distilled>& fields) {
    fields.add("agreement", &Distilled::agreement, "The share of held-out choices in which the net agrees.");
    fields.add("majority_baseline", &Distilled::majority_baseline, "The share of their commonest kind.");
    fields.add("legal_baseline", &Distilled::legal_baseline,
               "The agreement of a fixed order of kinds, of which the first that is legal is picked.");
    fields.add("kinds", &Distilled::kinds, "By the teacher's kind.");
    fields.add("changes", &Distilled::changes, "Where the teacher did not continue.");
    fields.add("contested", &Distilled::contested, "Where more than one kind was legal.");
    fields.add("advised", &Distilled::advised, "Where the teacher was an adviser.");
    fields.add("present_agreement", &Distilled::present_agreement, "That of the net that is in use.");
    fields.add("trained_people", &Distilled::trained_people, "How many it learnt from.");
    fields.add("trained_choices", &Distilled::trained_choices, "Their choices.");
    fields.add("held_out_people", &Distilled::held_out_people, "How many it is scored on.");
    fields.add("held_out_choices", &Distilled::held_out_choices, "Their choices.");
    fields.add("weights", &Distilled::weights, "For the pack's section `instinct_weights`.");
}

Distilled distil(const ChoiceLog& log, const InstinctSpec& spec, const net::Net& present, std::uint64_t seed,
                 const std::atomic<bool>& stops) {
    Distilled result;
    std::vector<net::Example> taught;
    std::vector<net::Example> held_out;
    for (std::size_t person = 0; person < log.pages.size(); ++person) {
        const std::vector<net::Example>& choices = log.pages[person].choices;
        const bool is_kept_back = is_held_out(person, seed);
        std::vector<net::Example>& share = is_kept_back ? held_out : taught;
        share.insert(share.end(), choices.begin(), choices.end());
        (is_kept_back ? result.held_out_people : result.trained_people) += choices.empty() ? 0 : 1;
    }
    result.trained_choices = static_cast<std::uint32_t>(taught.size());
    result.held_out_choices = static_cast<std::uint32_t>(held_out.size());
    for (const auto& [name, kind] : spec.kinds)
        result.kinds.push_back({name, {}});
    if (taught.empty())
        return result;

    const std::size_t kinds = spec.kinds.size();
    for (std::size_t i = 0; i < result.trained_choices; ++i)
        if (const net::Example choice = taught[i]; choice.is_advised)
            taught.insert(taught.end(), spec.teaching.advised_weight - 1, choice);
    const net::Net layers = net::train(taught, spec.inputs.size(), kinds, spec.training, seed, stops);
    result.weights = {fingerprint_of(spec), layers};

    const net::Units habits = habits_of(taught);
    Agreement overall;
    Agreement by_habit;
    Agreement by_present;
    const auto agrees = [kinds](const net::Net& with, const net::Example& choice) {
        const net::Units scores = net::scores_of(with, choice.inputs);
        return net::best_of(std::span(scores).first(kinds), choice.legal) == choice.answer;
    };
    for (const net::Example& choice : held_out) {
        const bool is_agreed = agrees(layers, choice);
        if (!present.empty())
            by_present.add(agrees(present, choice));
        if (choice.is_advised)
            result.advised.add(is_agreed);
        overall.add(is_agreed);
        result.kinds[choice.answer].value.add(is_agreed);
        if (!spec.kinds[choice.answer].value.continues)
            result.changes.add(is_agreed);
        if (std::popcount(choice.legal) > 1)
            result.contested.add(is_agreed);
        by_habit.add(net::best_of(habits, choice.legal) == choice.answer);
    }
    result.agreement = overall.share;
    result.present_agreement = by_present.share;
    result.legal_baseline = by_habit.share;
    for (const auto& [name, kind] : result.kinds)
        if (kind.count > 0)
            result.majority_baseline = std::max(result.majority_baseline.value_or(0),
                                                static_cast<double>(kind.count) / overall.count);
    return result;
}

} // namespace kith
