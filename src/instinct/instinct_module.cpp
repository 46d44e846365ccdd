#include "instinct/instinct_module.hpp"

#include "content/bind.hpp"
#include "instinct/distilling.hpp"

namespace kith {
namespace {

struct LogChoices {
    bool is_on = true;
};

void describe(Fields<LogChoices>& fields) {
    fields.add("on", &LogChoices::is_on, "True begins a new log, and false closes it and keeps it.");
}

Reply log_choices(const LogChoices& command, Instincts& instincts, std::size_t people) {
    if (!command.is_on) {
        instincts.log.is_open = false;
        return {};
    }
    if (!instincts.decider.wiring().is_sound())
        return {Outcome::refused, "the pack has no instinct; extend 'base', or name its inputs and kinds"};
    const std::size_t share = instincts.spec.teaching.most_choices / std::max<std::size_t>(people, 1);
    instincts.log = {true, std::max<std::size_t>(share, 1), std::vector<ChoiceLog::Page>(people)};
    return {};
}

Reply learn(const InstinctWeights& weights, Instincts& instincts) {
    if (!instincts.decider.take_up(weights))
        return {Outcome::refused, "the weights were made for other inputs or kinds; distil them again"};
    instincts.learnt = {weights.made_for, weights.layers};
    return {};
}

/// It trains on a copy.
Reply distil_later(const Instincts& instincts, std::uint64_t seed) {
    return {.later = [log = instincts.log, spec = instincts.spec, present = instincts.decider.layers(),
                      seed](const std::atomic<bool>& stops) {
        return to_json(distil(log, spec, present, seed, stops));
    }};
}

struct InstinctReport {
    bool has_weights = false;
    std::vector<std::string> inputs;
    std::vector<std::string> kinds;
    Teaching teaching;
    bool is_logging = false;
    std::uint64_t logged = 0;
    std::uint64_t advised = 0;
    std::uint64_t lost = 0;
    bool has_learnt = false;
};

void describe(Fields<InstinctReport>& fields) {
    fields.add("has_weights", &InstinctReport::has_weights, "Whether it has any that match it.");
    fields.add("inputs", &InstinctReport::inputs, "In order.");
    fields.add("kinds", &InstinctReport::kinds, "In order.");
    fields.add("teaching", &InstinctReport::teaching, "The pack's plan for a teaching run.");
    fields.add("logging", &InstinctReport::is_logging, "Whether the log is open.");
    fields.add("logged", &InstinctReport::logged, "The choices in it.");
    fields.add("advised", &InstinctReport::advised, "Those of them that an adviser made.");
    fields.add("learnt", &InstinctReport::has_learnt, "Whether its weights came by `learn_instinct`.");
    fields.add("lost", &InstinctReport::lost, "Those beyond `instinct.teaching.most_choices`.");
}

std::string instinct_json(const Instincts& instincts, std::span<const std::string_view> facts) {
    InstinctReport report{.has_weights = instincts.decider.has_instinct(),
                          .teaching = instincts.spec.teaching,
                          .is_logging = instincts.log.is_open,
                          .has_learnt = !instincts.learnt.layers.empty()};
    std::erase_if(report.teaching.events, [&](const Entry<float>& event) {
        return std::ranges::count(facts, event.name.text) == 0; // The pack has removed it.
    });
    for (const auto& [name, input] : instincts.spec.inputs)
        report.inputs.push_back(name.text);
    for (const auto& [name, kind] : instincts.spec.kinds)
        report.kinds.push_back(name.text);
    for (const ChoiceLog::Page& page : instincts.log.pages) {
        report.logged += page.choices.size();
        report.advised += std::ranges::count_if(page.choices, &net::Example::is_advised);
        report.lost += page.lost;
    }
    return to_json(report);
}

struct HunchReport {
    Table<float> inputs;
    Table<float> scores;
    std::optional<std::string> kind;
    std::optional<std::string> top_ranked;
    Overruling overruled = Overruling::none;
};

void describe(Fields<HunchReport>& fields) {
    fields.add("inputs", &HunchReport::inputs, "What the net would be told now.");
    fields.add("scores", &HunchReport::scores, "Of the kinds that are legal.");
    fields.add("kind", &HunchReport::kind, "The net's pick.");
    fields.add("top_ranked", &HunchReport::top_ranked, "The kind that utility ranks first.");
    fields.add("overruled", &HunchReport::overruled, "Why utility would decide instead, if it would.");
}

std::string hunch_json(const Instincts& instincts, Percepts& percepts) {
    const Instinct& instinct = instincts.decider;
    const InstinctSpec& spec = instincts.spec;
    HunchReport report;
    if (!instinct.wiring().is_sound())
        return to_json(report);
    const Outlook outlook = instinct.utility().look_over(percepts);
    const net::Example question = instinct.wiring().question_of(outlook, percepts);
    for (std::size_t i = 0; i < spec.inputs.size(); ++i)
        report.inputs.push_back({spec.inputs[i].name, question.inputs[i]});
    if (question.legal != 0)
        report.top_ranked = spec.kinds[question.answer].name.text;
    if (question.legal != 0 && instinct.has_instinct()) {
        const net::Units scores = net::scores_of(instinct.layers(), question.inputs);
        for (std::size_t kind = 0; kind < spec.kinds.size(); ++kind)
            if (net::allows(question.legal, kind))
                report.scores.push_back({spec.kinds[kind].name, scores[kind]});
        const std::uint32_t best = net::best_of(scores, question.legal);
        report.kind = spec.kinds[best].name.text;
        report.overruled = instinct.overruling(outlook, best);
    }
    return to_json(report);
}

} // namespace

Module instinct_module(Instincts& instincts, const InstinctSetting& setting) {
    CommandType command = command_type<LogChoices>(
        "log_choices",
        "Logs the choices of people at tiers 0 and 1, for `instinct/distilled`. It is no input: it is not "
        "recorded, and changes no hash.",
        [&instincts, setting](const LogChoices& fields) {
            return log_choices(fields, instincts, setting.person_rows());
        });
    command.journaled = Journaled::not_at_all;
    return {
        .key = "instinct",
        .is_optional = true,
        .sections = {Section::of("instinct", instincts.spec,
                                 "The net that picks the kind of action at tier 2, and how it is taught."),
                     Section::of("instinct_weights", instincts.weights, "As `kith distill` writes them.")},
        .compile =
            [&instincts, setting](const Vocabulary& vocabulary) {
                for (const auto& [name, rate] : instincts.spec.teaching.events)
                    vocabulary.find(name, setting.facts(), "facts",
                                    "the instinct is taught with the unknown fact");
                instincts.decider.compile(instincts.weights, vocabulary);
            },
        .tables = [&instincts] { return std::vector{StateTable::of("learnt_instinct", instincts.learnt)}; },
        .restore =
            [&instincts](const Restoring&) {
                if (!instincts.decider.take_up(instincts.learnt))
                    instincts.learnt = {};
            },
        .commands = {std::move(command),
                     command_type<InstinctWeights>(
                         "learn_instinct",
                         "Gives the tier 2 net the `weights` of `instinct/distilled`. With no layers, it "
                         "goes back to the pack's.",
                         [&instincts](const InstinctWeights& weights) { return learn(weights, instincts); })},
        .queries = {plain_query("instinct", "The tier 2 net's inputs and kinds, and the size of its log.",
                                [&instincts, setting] { return instinct_json(instincts, setting.facts()); }),
                    {"instinct/distilled",
                     "Weights trained on the log, and how well they do. It takes seconds.",
                     [&instincts, setting](auto) { return distil_later(instincts, setting.seed); }}},
        .aspects = {{"people/{person}/instinct", "What the tier 2 net makes of them now, at whatever tier.",
                     [&instincts](Percepts& percepts) { return hunch_json(instincts, percepts); }}},
        .decider = &instincts.decider,
    };
}

} // namespace kith
