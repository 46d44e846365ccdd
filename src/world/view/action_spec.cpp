#include "world/view/action_spec.hpp"

namespace kith {

void describe(Fields<TransferSpec>& fields) {
    fields.add("good", &TransferSpec::good, "One of the pack's goods.").required();
    fields.add("amount", &TransferSpec::amount, "An expression, rounded to a whole number.").required();
    fields.add("from", &TransferSpec::from, "`me`, `place` or one of the ledger's sources.").required();
    fields.add("to", &TransferSpec::to, "`me`, `place`, the `player` in sight, or one of the ledger's sinks.")
        .required();
    fields.add("shortfall_from", &TransferSpec::shortfall_from,
               "A source that makes up what the giver lacks. Without one, an action that cannot be paid for "
               "is not offered.");
    fields.add("per_hour", &TransferSpec::is_per_hour,
               "Pay on leaving, for the hours spent, instead of once on starting.");
}

void describe(Fields<ActionSpec>& fields) {
    fields.add("label", &ActionSpec::label,
               "What the person is said to be doing, such as `having a shower`.");
    fields.add("activity", &ActionSpec::activity, "What it counts as, in schedules and in time use.")
        .required();
    fields.add("at", &ActionSpec::at,
               "Where to look for an object that offers it; one that is near and has a free slot is taken. "
               "`post` is "
               "the person's own place at work; `here` and `elsewhere` (another building) need no object, "
               "and nor does `appointment`. "
               "The default is home, work and public.");
    fields.add("in", &ActionSpec::in, "Only in places of these kinds.");
    fields.add("with", &ActionSpec::with,
               "It is done beside someone who is in the same place, and needs no object.");
    fields.add("minutes", &ActionSpec::minutes, "How long it takes.").unit("minutes").range(0.1, 1440);
    fields
        .add("variation", &ActionSpec::variation,
             "The share by which that differs from one time to the next.")
        .range(0, 0.9);
    fields.add("when", &ActionSpec::when, "An expression that must hold for it to be picked.");
    fields.add("priority", &ActionSpec::priority, "A higher one wins, and interrupts, whatever the scores.")
        .range(0, highest_priority);
    fields.add("appeal", &ActionSpec::appeal, "Its score before needs and the schedule add theirs.")
        .range(0, 1000);
    fields.add("satisfies", &ActionSpec::satisfies, "What it adds to each need over its `minutes`.")
        .range(-100, 100);
    fields.add("considerations", &ActionSpec::considerations, "Factors of its score, by name.");
    fields
        .add("changes", &ActionSpec::changes,
             "What it adds to properties, such as `me.fear`, over its `minutes`. These draw nobody to it.")
        .range(-1e6, 1e6);
    fields.add("transfers", &ActionSpec::transfers,
               "Goods that change hands, by the name that reports give.");
    fields.add("emit", &ActionSpec::emit, "A fact about the person, when they start.");
    fields.add(
        "runs", &ActionSpec::runs,
        "A class, whose behaviour moves the person meanwhile if they are steered. It ends if that does.");
    fields.add("pace", &ActionSpec::pace, "How many times their usual speed the person goes to it.")
        .range(0.1, 5);
    fields.add("asleep", &ActionSpec::is_asleep, "It is sleep: needs decay at their `asleep` rate.");
    fields.add("sociable", &ActionSpec::is_sociable, "Others may come up and join the person meanwhile.");
    fields.add("ends_with_schedule", &ActionSpec::ends_with_schedule,
               "It stops when the schedule's block for its activity does.");
    fields.add("mutual", &ActionSpec::is_mutual, "Whoever it is done `with` is invited to do it too.");
    fields.add("for_player", &ActionSpec::is_for_player,
               "The player in sight is the actor of the fact that it emits.");
    fields.add("resume", &ActionSpec::is_resumed,
               "After an interruption the person goes back and finishes it.");
}

} // namespace kith
