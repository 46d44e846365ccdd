#include "voice/choosing.hpp"

#include "words/splitting.hpp"

namespace kith::voice {
namespace {

struct Candidate {
    std::string text;
    float score = 0;
};

void describe(Fields<Candidate>& fields) {
    fields.add("text", &Candidate::text, "What may have been said.").required();
    fields.add("score", &Candidate::score, "The natural logarithm of its chance.").range(-1e6, 1e6);
}

struct ChooseReading {
    std::optional<std::string> speaker;
    std::vector<Candidate> readings;
};

void describe(Fields<ChooseReading>& fields) {
    fields.add("speaker", &ChooseReading::speaker, "A player. By default the first, or any commander.");
    fields.add("readings", &ChooseReading::readings, "The likeliest first.").required();
}

std::size_t lost_targets_in(const orders::Reading& reading, const Stage& stage,
                            const squad::Viewpoint& view) {
    const squad::Battle& battle = stage.battle;
    const auto party = std::ranges::find(battle.forces.parties, view.side, &squad::Party::side);
    if (party == battle.forces.parties.end())
        return 0;
    const std::vector<squad::Thing> things = things_near(battle, view.side, view.eye);
    return std::ranges::count_if(reading.steps, [&](const orders::Step& step) {
        return step.target && !resolve(battle, things, *step.target, view, *party);
    });
}

const Candidate& choose(const ChooseReading& asked, const Stage& stage) {
    constexpr std::size_t most_weighed = 6;
    Lookup find(stage.world);
    const PersonId speaker = find_speaker(stage, asked.speaker, find);
    const Candidate* best = &asked.readings.front();
    if (asked.readings.size() == 1 || (speaker && stage.fighter(speaker) == nullptr))
        return *best;
    const std::optional<squad::Viewpoint> view = viewpoint_of(stage.battle, asked.speaker, find);
    // A lone word sounds like many, so sense only breaks a near tie.
    const float worth = stage.spec.sense / (split_into_words(best->text).size() == 1 ? 4.0F : 1.0F);
    float best_score = best->score;
    for (const Candidate& candidate :
         std::span(asked.readings).first(std::min(asked.readings.size(), most_weighed))) {
        const orders::Reading reading = stage.interpreter.read(candidate.text);
        // "No" must not become "go", nor "don't breach" "go breach".
        if (&candidate == &asked.readings.front() && reading.steps.empty() &&
            (reading.is_negated || reading.assent))
            break;
        const std::size_t flaws = reading.unread + (view ? lost_targets_in(reading, stage, *view) : 0);
        const float sense =
            reading.steps.empty() ? 0 : reading.confidence / static_cast<float>(1 + 2 * flaws);
        if (const float score = candidate.score + worth * sense; score > best_score) {
            best = &candidate;
            best_score = score;
        }
    }
    return *best;
}

} // namespace

CommandType choose_reading_command(const Stage& stage) {
    CommandType command = command_type<ChooseReading>(
        "choose_reading", "Picks the transcript that makes most sense as an order. It changes nothing.",
        [&stage](const ChooseReading& asked) {
            return asked.readings.empty()
                       ? Reply{Outcome::malformed, "there are no readings; give at least one"}
                       : Reply::of(choose(asked, stage));
        });
    command.journaled = Journaled::not_at_all;
    return command;
}

} // namespace kith::voice
