#include "language/orders/specs.hpp"

namespace kith::orders {

void describe(Fields<IntentSpec>& fields) {
    fields.add("means", &IntentSpec::means, "In a few words, for a language model.");
    fields.add(
        "sort", &IntentSpec::sort,
        "What follows a movement or an entry waits for it. A signal at the end holds back the entries. "
        "A stance waits for no other step.");
    fields.add("cost", &IntentSpec::cost, "Of doing it by mistake.").range(0, 1);
    fields.add("target", &IntentSpec::has_target, "Whether it may have one.");
    fields.add("side", &IntentSpec::has_side, "Whether it may have one.");
    fields.add("shape", &IntentSpec::has_shape, "Whether it must have one.");
    fields.add("made_of", &IntentSpec::made_of,
               "Pairs of intents that are this one step, when one follows the other with no new target.");
    fields.add("says", &IntentSpec::says,
               "Its patterns. Of two that fit equally well, the earlier is taken.");
}

void describe(Fields<InflectionSpec>& fields) {
    fields.add("endings", &InflectionSpec::endings,
               "A known word with one of these is no slip of the finger.");
    fields.add("after", &InflectionSpec::after, "Later in a sentence than these, it counts as that word.");
}

void describe(Fields<TimingSpec>& fields) {
    fields.add("at", &TimingSpec::at, "Patterns that hold back the step beside them: 'on my mark'.");
    fields.add("until", &TimingSpec::until, "Those that hold back only a later step: 'until I say'.");
}

void describe(Fields<Sureness>& fields) {
    fields.add("bar", &Sureness::bar, "The confidence needed to act, at a cost of 0 and of 1.").range(0, 1);
    fields.add("asking", &Sureness::asking, "Below this, nobody even asks.").range(0, 1);
    fields
        .add("verbless", &Sureness::verbless,
             "What is left of the classifier's confidence in a part that begins as no such order does, if no "
             "team is named.")
        .range(0, 1);
}

void describe(Fields<WeightsSpec>& fields) {
    fields.add("words", &WeightsSpec::words,
               "For each intent, and `none`: features, each with its weight in tenths.");
    fields.add("targets", &WeightsSpec::targets, "The same, for a word's being in the target.");
    fields.add("embedder", &WeightsSpec::embedder,
               "The id of the only model whose embeddings `meanings` fits.");
    fields.add("meanings", &WeightsSpec::meanings,
               "For each of `words`: a weight for each dimension, and a bias, in tenths.");
}

void describe(Fields<ExampleSpec>& fields) {
    fields.add("asked", &ExampleSpec::asked, "A line, and then its numbered parts.").required();
    fields.add("answer", &ExampleSpec::answer, "The JSON that a model should write.").required();
}

void describe(Fields<ModelSpec>& fields) {
    fields.add("instructions", &ModelSpec::instructions,
               "The list of intents follows them. Without any, no model is asked.");
    fields.add("examples", &ModelSpec::examples, "Shown before each line.");
    fields
        .add("trust", &ModelSpec::trust,
             "The confidence in its word alone. It is higher where the classifier agrees.")
        .range(0.01, 1);
}

namespace {

void describe_frame(Fields<OrdersSpec>& fields) {
    fields.add("signal", &OrdersSpec::signal, "How a step is held for the signal.");
    fields.add("first_shot", &OrdersSpec::first_shot, "How it is held for the speaker's first shot.");
    fields.add("waiting", &OrdersSpec::waiting,
               "The intent of a line that only says to wait for one of those.");
    fields.add("ellipses", &OrdersSpec::ellipses, "A target alone, for which the last intent holds again.");
    fields.add("sequels", &OrdersSpec::sequels, "Put one step after another: 'then'.");
    fields.add("links", &OrdersSpec::links, "Merely join two: 'and'.");
    fields.add("consequences", &OrdersSpec::consequences, "Lead from talk to an order, with no pause: 'so'.");
    fields.add("fillers", &OrdersSpec::fillers, "Mean nothing, anywhere.");
    fields.add("requests", &OrdersSpec::requests, "Lead up to an order, even in a question: 'could you'.");
    fields.add("tails", &OrdersSpec::tails, "Mean nothing after an order: 'on the double'.");
    fields.add("asides", &OrdersSpec::asides,
               "After an order, begin words that are no part of it: 'while I'.");
    fields.add("remarks", &OrdersSpec::remarks, "Reports that an order may follow with no pause.");
    fields.add("conditions", &OrdersSpec::conditions,
               "Begin a condition that no step can wait for, so the order is in doubt: 'if'.");
    fields.add("corrections", &OrdersSpec::corrections, "Take back the step before them.");
    fields.add("negations", &OrdersSpec::negations, "Strike out the rest of their clause, for every route.");
    fields.add("resumptions", &OrdersSpec::resumptions, "End a negation early: 'but'.");
    fields.add("small_talk", &OrdersSpec::small_talk,
               "Strike out their whole clause, which is not about the fight.");
    fields.add("yes", &OrdersSpec::yes, "Whole lines that agree to a question.");
    fields.add("no", &OrdersSpec::no, "Those that do not.");
}

void describe_words(Fields<OrdersSpec>& fields) {
    fields.add("articles", &OrdersSpec::articles, "Words that are dropped from the front of a target.");
    fields.add("pronouns", &OrdersSpec::pronouns, "Targets that name nothing new.");
    fields.add("padding", &OrdersSpec::padding,
               "Words that may come between any two of a pattern: 'slowly'.");
    fields.add("talk", &OrdersSpec::talk,
               "Words that make the rest of a clause talk, unless a pattern has them.");
    fields.add("predicates", &OrdersSpec::predicates,
               "Those that also make talk of what went before: 'was'.");
    fields.add("closed", &OrdersSpec::closed, "Further words that `_` never stands for.");
    fields.add("other_words", &OrdersSpec::other_words, "Real words that would be taken for mistyped ones.");
    fields.add("spellings", &OrdersSpec::spellings, "Words that may stand for others.");
    fields.add("inflections", &OrdersSpec::inflections, "Endings of words.");
}

} // namespace

void describe(Fields<OrdersSpec>& fields) {
    fields.add("intents", &OrdersSpec::intents, "What can be ordered.");
    fields.add("phrases", &OrdersSpec::phrases, "Patterns that others use as `<name>`.");
    fields.add("teams", &OrdersSpec::teams, "What teams are called, beside the names that the world gives.");
    fields.add("addressees", &OrdersSpec::addressees,
               "Patterns for `everyone`, `you`, `someone` and `others`.");
    fields.add("named", &OrdersSpec::named, "Patterns that address a `<team>` or a `<member>`.");
    fields.add("exceptions", &OrdersSpec::exceptions, "Those that address every team but a `<team>`.");
    fields.add("sides", &OrdersSpec::sides, "Patterns for `left` and `right`.");
    fields.add("shapes", &OrdersSpec::shapes, "Those for each formation.");
    describe_frame(fields);
    describe_words(fields);
    fields.add("sureness", &OrdersSpec::sureness, "When to act, and when to ask.");
    fields.add("word_classes", &OrdersSpec::word_classes,
               "Phrases whose words are all one to the classifier.");
    fields.add("targets", &OrdersSpec::targets,
               "Patterns of which the classifier picks one as a target, if any fits.");
    fields.add("weights", &OrdersSpec::weights,
               "The classifier's, as `tools/train/train_orders.py` writes them.");
    fields.add("model", &OrdersSpec::model, "What a language model is asked.");
}

} // namespace kith::orders
