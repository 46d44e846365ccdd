#include "language/orders/consulting.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::orders {

void describe(Fields<PartReport>& fields) {
    fields.add("text", &PartReport::text, "What to embed.");
    fields.add("settled", &PartReport::is_settled, "The grammar is sure of it, and needs no model.");
    fields.add("intent", &PartReport::intent, "The grammar's.");
    fields.add("features", &PartReport::features, "What the classifier sees of it.");
    fields.add("words", &PartReport::words, "In lower case.");
    fields.add("word_features", &PartReport::word_features, "What it sees of each, to find the target.");
}

void describe(Fields<Message>& fields) {
    fields.add("role", &Message::role, "system, user or assistant.");
    fields.add("content", &Message::content, "Its text.");
}

void describe(Fields<ReplyField>& fields) {
    fields.add("name", &ReplyField::name, "Its key in the reply.");
    fields.add("options", &ReplyField::options, "All that it may be.");
}

void describe(Fields<Question>& fields) {
    fields.add("messages", &Question::messages, "The chat.");
    fields.add("fields", &Question::fields, "An intent and a time for each part, which make its proposal.");
}

void describe(Fields<Consultation>& fields) {
    fields.add("reading", &Consultation::reading, "As things stand.");
    fields.add("parts", &Consultation::parts, "The stretches that could each be an order.");
    fields.add("prompt", &Consultation::prompt, "If a language model might help.");
}

namespace {

PartReport report_on(const Part& part, Hearing& hearing) {
    Matcher& matcher = hearing.matcher();
    Features features = features_of(part, matcher);
    PartReport report{.text = matcher.line.between(part.first, part.end),
                      .is_settled = hearing.is_settled(part),
                      .features = std::move(features.of_whole),
                      .word_features = std::move(features.of_words)};
    if (const Piece* order = hearing.order_in(part))
        report.intent = matcher.grammar.spec.intents[order->intent].name.text;
    for (std::size_t at = part.first; at < part.end; ++at)
        report.words.push_back(matcher.line.words[at].text);
    return report;
}

/// All but the last message are the same for every line, so a model reads them once.
Question question_for(const std::vector<PartReport>& parts, const Matcher& matcher) {
    const OrdersSpec& spec = matcher.grammar.spec;
    Question question{{{"system", spec.model.instructions}}};
    std::vector<std::string> intents;
    for (const Entry<IntentSpec>& intent : spec.intents) {
        question.messages[0].content += fmt::format("\n{}: {}", intent.name.text, intent.value.means);
        intents.push_back(intent.name.text);
    }
    intents.emplace_back(no_intent);
    for (const ExampleSpec& example : spec.model.examples)
        question.messages.insert(question.messages.end(),
                                 {{"user", example.asked}, {"assistant", example.answer}});
    constexpr std::array whens = choices_of(When{});
    std::string asked = matcher.line.between(0, matcher.line.size());
    for (std::size_t i = 1; i <= parts.size(); ++i) {
        asked += fmt::format("\n{}. {}", i, parts[i - 1].text);
        question.fields.push_back({fmt::format("intent{}", i), intents});
        question.fields.push_back({fmt::format("when{}", i), {whens.begin(), whens.end()}});
    }
    question.messages.push_back({"user", asked});
    return question;
}

} // namespace

Consultation consult(Hearing& hearing, const Evidence& evidence, Route only) {
    constexpr std::size_t most_parts_asked = 6;
    Consultation made{hearing.read(evidence)};
    for (const Part& part : hearing.parts())
        made.parts.push_back(report_on(part, hearing));
    const bool is_in_doubt = only == Route::none && hearing.is_compound() &&
                             (!made.reading.guess.empty() || hearing.has_loose_end());
    if ((is_in_doubt || only == Route::model) && evidence.proposals.empty() && !made.parts.empty() &&
        made.parts.size() <= most_parts_asked && !hearing.matcher().grammar.spec.model.instructions.empty())
        made.prompt = question_for(made.parts, hearing.matcher());
    return made;
}

} // namespace kith::orders
