#include "language/orders/step.hpp"

namespace kith::orders {

void describe(Fields<Step>& fields) {
    fields.add("team", &Step::team, "A team's name, or everyone, you, someone or others.");
    fields.add("intent", &Step::intent, "One of the pack's.").required();
    fields.add("shape", &Step::shape, "Of a formation.");
    fields.add("side", &Step::side, "Of a flank.");
    fields.add("target", &Step::target, "The words that name a place, a thing or a person.");
    fields.add("when", &Step::when, "What it waits for.");
    fields.add("member", &Step::member, "With the team `you`, whoever was called by name.");
}

void describe(Fields<Reading>& fields) {
    fields.add("route", &Reading::route, "What made sense of it.");
    fields.add("confidence", &Reading::confidence, "In its least sure step.").range(0, 1);
    fields.add("steps", &Reading::steps, "None unless it is sure enough for what a mistake would cost.");
    fields.add("guess", &Reading::guess, "Otherwise, what to ask about.");
    fields.add("assent", &Reading::assent, "If the line would do as an answer.");
}

} // namespace kith::orders
