#include "world/state/rule_specs.hpp"

namespace kith {

void describe(Fields<PropertySpec>& fields) {
    fields.add("description", &PropertySpec::description, "What it measures.");
    fields.add("start", &PropertySpec::start, "Its value at first.").range(-1e9, 1e9);
    fields.add("min", &PropertySpec::low, "It never falls below this.").range(-1e9, 1e9);
    fields.add("max", &PropertySpec::high, "It never rises above this.").range(-1e9, 1e9);
    fields.add("drift", &PropertySpec::drift_per_hour, "How it changes by itself.")
        .unit("per hour")
        .range(-1e9, 1e9);
}

void describe(Fields<RuleSpec>& fields) {
    fields.add("when", &RuleSpec::when, "An expression that must hold; by default it always does.");
    fields
        .add("every", &RuleSpec::every_hours,
             "Makes it fire once in each such period, at the person's own time.")
        .unit("hours")
        .range(0.1, 1e5);
    fields.add("on_fact", &RuleSpec::on_fact, "Makes it fire for the subject of each fact of this kind.");
    fields.add("set", &RuleSpec::set, "Expressions, by the need or property that takes their value.");
    fields.add("add", &RuleSpec::add,
               "Expressions, by the need or property that they add to: per hour, or once if the rule fires.");
    fields.add("transfers", &RuleSpec::transfers, "Goods that change hands when it fires.");
    fields.add("emit", &RuleSpec::emit, "A fact about the person, when it fires.");
}

void describe(Fields<RoutineSpec>& fields) {
    fields.add("action", &RoutineSpec::action, "What is done. Its own `when` is not read.").required();
    fields.add("during", &RoutineSpec::during, "What the schedule must call for: an activity, or 'free'.");
    fields.add("when", &RoutineSpec::when, "An expression that must hold.");
    fields.add("chance", &RoutineSpec::chance, "That it is tried at all.").range(0, 1);
    fields.add("brief", &RoutineSpec::is_brief,
               "It takes the action's own time, and not the rest of the schedule's block.");
}

void describe(Fields<FactSpec>& fields) {
    fields
        .add("text", &FactSpec::text,
             "A sentence, which may hold {subject}, {actor}, {place}, {detail}, {weekday} and {time}.")
        .required()
        .shorthand();
    fields.add("says", &FactSpec::says, "What the subject says aloud, with the same blanks.");
    fields.add("importance", &FactSpec::importance, "How much it matters.").range(0, 1);
    fields
        .add("loudness", &FactSpec::loudness,
             "Agents hear it from so many times their hearing's radius. Its actor makes the noise, or else "
             "its subject.")
        .range(0, 100);
    fields.add("hurts", &FactSpec::hurts, "Its subject feels it as damage by its actor.");
}

void describe(Fields<GoodSpec>& fields) {
    fields.add("description", &GoodSpec::description, "What one of it is.");
    fields.add("per_person", &GoodSpec::per_person, "What each person has at first.").range(0, 1e9);
    fields.add("per_place", &GoodSpec::per_place, "What each place has at first.").range(0, 1e9);
}

void describe(Fields<VariableSpec>& fields) {
    fields.add("start", &VariableSpec::start, "Its value until the game sets it.")
        .range(-1e9, 1e9)
        .shorthand();
    fields.add("description", &VariableSpec::description, "What it means.");
}

void describe(Fields<TicketSpec>& fields) {
    fields
        .add("overrun", &TicketSpec::overrun,
             "The share of an action's usual time by which its ticket may overrun.")
        .range(0, 1000);
    fields
        .add("least_grace", &TicketSpec::least_grace_s, "The least by which it may, in seconds of 60 ticks.")
        .unit("s")
        .range(0, 1e6);
}

void describe(Fields<LedgerSpec>& fields) {
    fields.add("sources", &LedgerSpec::sources, "Where goods enter the world, each with a description.");
    fields.add("sinks", &LedgerSpec::sinks, "Where they leave it.");
}

void describe(Fields<LimitsSpec>& fields) {
    fields
        .add("rule_step", &LimitsSpec::rule_minutes,
             "The longest that a rule's `when` goes unchecked, for people who decide seldom.")
        .unit("minutes")
        .range(1, 1440);
    fields
        .add("retry", &LimitsSpec::retry_minutes,
             "How soon a distant person who is idle, or has an urgent need, decides again.")
        .unit("minutes")
        .range(1, 1440);
    fields.add("resume", &LimitsSpec::resume_minutes, "How long an interrupted action is kept in mind.")
        .unit("minutes")
        .range(0, 1e5);
    fields
        .add("avoid", &LimitsSpec::avoid_minutes,
             "How long a person avoids a place that they failed to reach.")
        .unit("minutes")
        .range(1, 1e5);
    fields
        .add("stuck", &LimitsSpec::stuck_hours,
             "Waking hours with an urgent need that the world could meet, after which a person counts as "
             "stuck.")
        .unit("hours")
        .range(0.1, 1e5);
    fields.add("company", &LimitsSpec::company_m, "How far off, in the same place, a person notices company.")
        .unit("m")
        .range(1, 1000);
    fields
        .add("whim", &LimitsSpec::whim,
             "The share by which a public place may seem nearer or farther to a person on a given day.")
        .range(0, 1);
    fields
        .add("slots_seen", &LimitsSpec::slots_seen,
             "How many slots of a place a person looks at before taking it to be full, or empty of company.")
        .range(1, 1e6);
    fields.add("facts", &LimitsSpec::facts, "How many of the latest facts are kept.").range(1, 1e7);
    fields.add("diary", &LimitsSpec::diary, "The most entries in a person's diary, and in an itinerary.")
        .range(8, 10000);
    fields.add("events", &LimitsSpec::events, "The most events that wait for the game to take them.")
        .range(1, 1e8);
    fields.add("keys", &LimitsSpec::keys, "How many of the latest commands' keys are remembered.")
        .range(1, 1e8);
    fields.add("step_ms", &LimitsSpec::step_ms, "The time that a tick should keep within. It is only shown.")
        .unit("ms")
        .range(0.001, 1e4);
}

} // namespace kith
