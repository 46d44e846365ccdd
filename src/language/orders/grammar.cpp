#include "language/orders/grammar.hpp"

#include "content/words.hpp"
#include "language/orders/step.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::orders {
namespace {

void check_name(const Text& name, std::span<const std::string_view> known, std::string_view what,
                Diagnostics& diagnostics) {
    if (std::ranges::count(known, name.text) == 0)
        diagnostics.error(name.where, fmt::format("there is no {} {}", what, in_quotes(name.text)),
                          suggest(name.text, known));
}

void check_names(const OrdersSpec& spec, Diagnostics& diagnostics) {
    constexpr std::array anybody{addressee::everyone, addressee::you, addressee::someone, addressee::others};
    for (const Entry<Sayings>& entry : spec.addressees)
        check_name(entry.name, anybody, "addressee", diagnostics);
    for (const Entry<Sayings>& entry : spec.sides)
        check_name(entry.name, choices_of(Side{}), "side", diagnostics);
    if (!spec.waiting.empty())
        check_name(spec.waiting, names_of(spec.intents), "intent", diagnostics);
    for (const Entry<IntentSpec>& intent : spec.intents)
        for (const std::array<Text, 2>& pair : intent.value.made_of)
            for (const Text& part : pair)
                check_name(part, names_of(spec.intents), "intent", diagnostics);
}

/// Compiles each phrase when it is first used, so they may be written in any order.
class Compiler {
public:
    Compiler(Grammar& grammar, Diagnostics& diagnostics)
        : grammar_(grammar),
          spec_(grammar.spec), reader_{[this](const Text& name) { return phrase_named(name); },
                                       grammar.vocabulary, diagnostics} {}

    Pattern read(const Sayings& written) const { return reader_.read(written); }

    Pattern phrase_named(const Text& name) {
        constexpr std::size_t deepest = 24;
        const std::vector<std::string_view> done = names_of(grammar_.phrases);
        if (const auto found = std::ranges::find(done, name.text); found != done.end())
            return {.form = Form::phrase, .phrase = static_cast<std::size_t>(found - done.begin())};
        if (std::ranges::count(open_, name.text) > 0 || open_.size() > deepest) {
            reader_.diagnostics.error(
                name.where, fmt::format("the phrase {} has no end", in_quotes(name.text)),
                fmt::format("let none hold itself, or lie within over {} others", deepest));
            return {};
        }
        open_.push_back(name.text);
        Pattern pattern = define(name);
        open_.pop_back();
        grammar_.phrases.push_back({name, std::move(pattern)});
        return {.form = Form::phrase, .phrase = grammar_.phrases.size() - 1};
    }

private:
    using Form = Pattern::Form;

    /// Any entry of the table, whose name then fills a slot.
    Pattern setting(Form slot, const Table<Sayings>& table, Pattern any = {}) const {
        for (const Entry<Sayings>& entry : table)
            any.parts.push_back({.form = Form::sequence,
                                 .parts = {read(entry.value), {.form = slot, .value = entry.name.text}}});
        return any;
    }

    Pattern define(const Text& name) const {
        if (name == "team")
            return setting(Form::team, spec_.teams, {.parts = {{Form::team_name}}});
        if (name == "member" || name == "thing")
            return {name == "member" ? Form::member_name : Form::thing_name};
        if (name == "addressee")
            return setting(Form::team, spec_.addressees, read(spec_.named));
        if (name == "side" || name == "shape")
            return name == "side" ? setting(Form::side, spec_.sides) : setting(Form::shape, spec_.shapes);
        if (const Sayings* written = lookup(spec_.phrases, name.text))
            return read(*written);
        check_name(name, names_of(spec_.phrases), "phrase", reader_.diagnostics);
        return {};
    }

    Grammar& grammar_;
    const OrdersSpec& spec_;
    PatternReader reader_;
    std::vector<std::string> open_;
};

void gather_words(Grammar& grammar) {
    const OrdersSpec& spec = grammar.spec;
    grammar.talk = grammar.predicates = {spec.predicates.begin(), spec.predicates.end()};
    grammar.talk.insert(spec.talk.begin(), spec.talk.end());
    grammar.padding = {spec.padding.begin(), spec.padding.end()};
    grammar.vocabulary.insert(spec.padding.begin(), spec.padding.end());
    grammar.closed = grammar.talk;
    grammar.closed.insert(spec.closed.begin(), spec.closed.end());
    grammar.vocabulary.insert(grammar.closed.begin(), grammar.closed.end());
    grammar.vocabulary.insert(spec.other_words.begin(), spec.other_words.end());
    grammar.vocabulary.erase("");
}

} // namespace

std::optional<std::size_t> Grammar::intent_named(std::string_view name) const {
    for (std::size_t index = 0; index < spec.intents.size(); ++index)
        if (spec.intents[index].name == name)
            return index;
    return std::nullopt;
}

float Grammar::bar_for(const IntentSpec& intent) const {
    return spec.sureness.bar[0] + (spec.sureness.bar[1] - spec.sureness.bar[0]) * intent.cost;
}

void compile_grammar(Grammar& grammar, Diagnostics& diagnostics) {
    const OrdersSpec& spec = grammar.spec;
    check_names(spec, diagnostics);
    Compiler compiler(grammar, diagnostics);
    grammar.side = compiler.phrase_named({"side"});
    grammar.shape = compiler.phrase_named({"shape"});
    for (const Text& name : spec.word_classes)
        grammar.word_classes.push_back(compiler.phrase_named(name));
    for (const Entry<Sayings>& phrase : spec.phrases)
        compiler.phrase_named(phrase.name);
    for (const Entry<IntentSpec>& intent : spec.intents)
        grammar.intents.push_back(compiler.read(intent.value.says));
    std::size_t role = 0;
    grammar.frame[role++] = compiler.phrase_named({"addressee"});
    for (const Sayings* written :
         {&spec.exceptions, &spec.signal.at, &spec.signal.until, &spec.first_shot.at, &spec.first_shot.until,
          &spec.sequels, &spec.links, &spec.consequences, &spec.fillers, &spec.requests, &spec.tails,
          &spec.asides, &spec.remarks, &spec.conditions, &spec.corrections, &spec.ellipses})
        grammar.frame[role++] = compiler.read(*written);
    for (const InflectionSpec& inflection : spec.inflections)
        grammar.before_inflections.push_back(compiler.read(inflection.after));
    grammar.negations = compiler.read(spec.negations);
    grammar.resumptions = compiler.read(spec.resumptions);
    grammar.small_talk = compiler.read(spec.small_talk);
    grammar.targets = compiler.read(spec.targets);
    grammar.yes = compiler.read(spec.yes);
    grammar.no = compiler.read(spec.no);
    gather_words(grammar);
}

} // namespace kith::orders
