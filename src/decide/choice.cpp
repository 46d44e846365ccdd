#include "decide/choice.hpp"

namespace kith {

void describe(Fields<Reason>& fields) {
    fields.add("about", &Reason::about, "The need, schedule or consideration.");
    fields.add("input", &Reason::input, "Its value.");
    fields.add("effect", &Reason::effect, "What it does to the score so far.");
    fields.add("by", &Reason::by, "By how much.");
    fields.add("values", &Reason::values, "Of the names that a consideration reads.");
}

void describe(Fields<Premise>& fields) {
    fields.add("condition", &Premise::condition, "As the pack writes it.");
    fields.add("values", &Premise::values, "Of the names that it reads.");
}

void describe(Fields<ScoredOption>& fields) {
    fields.add("option", &ScoredOption::option, "What could be done.");
    fields.add("target", &ScoredOption::target, "Where, or with whom.");
    fields.add("priority", &ScoredOption::priority, "A higher one wins whatever the scores.");
    fields.add("score", &ScoredOption::score, "How much it appeals.");
    fields.add("needs_to_beat", &ScoredOption::needs_to_beat,
               "The score at which it would interrupt what is running; null if it cannot.");
    fields.add("reasons", &ScoredOption::reasons, "How the score comes about, in order.");
    fields.add("refused", &ScoredOption::refused, "Why it is no option; empty if it is one.");
    fields.add("met", &ScoredOption::met, "The parts of its `when`, if they all hold.");
    fields.add("unmet", &ScoredOption::unmet, "The parts of its `when` that do not hold.");
}

} // namespace kith
