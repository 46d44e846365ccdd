#include "language/orders/interpreter.hpp"

#include "content/encoding.hpp"
#include "content/words.hpp"
#include "language/orders/consulting.hpp"
#include "language/orders/examples.hpp"

#include <fmt/core.h>

namespace kith::orders {

void describe(Fields<Proposal>& fields) {
    fields.add("intent", &Proposal::intent, "Any that the pack lacks means none.").required();
    fields.add("when", &Proposal::when,
               "It counts only where the line has a condition that the grammar cannot read.");
}

namespace {

struct ReadOrder : Evidence {
    std::string text;
    Route route = Route::none;
    std::string embedder;
};

void describe(Fields<ReadOrder>& fields) {
    fields.add("text", &ReadOrder::text, "What the player said.").required();
    fields.add("route", &ReadOrder::route, "The only one that may find intents, to measure it.");
    fields.add("embedder", &ReadOrder::embedder,
               "The id of the model that made `embeddings`. Another's are ignored.");
    fields
        .add("embeddings", &ReadOrder::embeddings,
             "One for each of `parts`. Those that are settled may be empty.")
        .range(-1, 1);
    fields.add("proposals", &ReadOrder::proposals,
               "A language model's answer to `prompt`, one for each part.");
}

struct Examples {
    std::vector<Example> examples;
};

void describe(Fields<Examples>& fields) {
    fields.add("examples", &Examples::examples, "By intent.");
}

Reply examples_from(const Grammar& grammar, std::string_view most) {
    constexpr std::size_t most_allowed = 1000;
    const std::optional<std::size_t> each = read_exactly<std::size_t>(most);
    if (!each || *each > most_allowed)
        return {Outcome::malformed,
                fmt::format("{} is not a count; give 0 to {}", in_quotes(most), most_allowed)};
    return Reply::of(Examples{draw_examples(grammar, *each)});
}

} // namespace

struct Interpreter::Workings {
    std::function<Names()> names;
    Grammar grammar;
    Classifier classifier;

    Reply read(ReadOrder asked) const {
        if (asked.embedder != grammar.spec.weights.embedder)
            asked.embeddings.clear();
        const Names named = names();
        Hearing hearing(grammar, classifier, named, asked.text, asked.route);
        return Reply::of(consult(hearing, asked, asked.route));
    }
};

Interpreter::Interpreter(std::function<Names()> names) : workings_(new Workings{std::move(names)}) {
    if (!workings_->names)
        workings_->names = [] { return Names(); };
}

Interpreter::~Interpreter() = default;

std::optional<Reply> Interpreter::fault_in(std::string_view text) const {
    if (workings_->grammar.spec.intents.empty())
        return Reply{Outcome::not_found,
                     "the pack has no 'orders', so none can be read; let it extend 'squad'"};
    if (text.size() > longest_order)
        return Reply{Outcome::refused,
                     fmt::format("the order is too long; keep it to {} bytes", longest_order)};
    if (!is_utf8(text))
        return Reply{Outcome::malformed, "the order is not UTF-8; convert it"};
    return std::nullopt;
}

Reading Interpreter::read(std::string_view text) const {
    if (fault_in(text))
        return {};
    const Names named = workings_->names();
    return Hearing(workings_->grammar, workings_->classifier, named, text).read({});
}

Names Interpreter::names() const {
    return workings_->names();
}

std::vector<std::string_view> Interpreter::intents() const {
    return names_of(workings_->grammar.spec.intents);
}

Module Interpreter::module() {
    Workings& own = *workings_;
    const auto compile = [&own](const Vocabulary& vocabulary) {
        compile_grammar(own.grammar, vocabulary.diagnostics());
        own.classifier = Classifier(own.grammar, vocabulary.diagnostics());
    };
    const auto unless_faulty = [this](std::string_view text, const auto& answer) {
        std::optional<Reply> fault = fault_in(text);
        return fault ? std::move(*fault) : answer();
    };
    CommandType read_order = command_type<ReadOrder>(
        "read_order",
        "Reads an order with what models have made of it, and says what they might add. It changes nothing.",
        [&own, unless_faulty](const ReadOrder& asked) {
            return unless_faulty(asked.text, [&] { return own.read(asked); });
        });
    read_order.journaled = Journaled::not_at_all;
    const auto reading = [this, unless_faulty](std::span<const std::string> given) {
        return unless_faulty(given[0], [&] { return Reply::of(read(given[0])); });
    };
    const auto examples = [&own, unless_faulty](std::span<const std::string> given) {
        return unless_faulty("", [&] { return examples_from(own.grammar, given[0]); });
    };
    return {
        .key = "orders",
        .sections = {Section::of("orders", own.grammar.spec, "How a squad's orders are understood.")},
        .compile = compile,
        .commands = {std::move(read_order)},
        .queries = {{"orders/reading/{text}", "How an order would be understood, with no model.", reading},
                    {"orders/examples/{most}", "So many orders of each intent, drawn from the grammar.",
                     examples}},
    };
}

} // namespace kith::orders
