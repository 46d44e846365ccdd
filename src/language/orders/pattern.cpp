#include "language/orders/pattern.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

namespace kith::orders {
namespace {

using Form = Pattern::Form;

class PatternText {
public:
    PatternText(const PatternReader& reader, const Text& text)
        : reader_(reader), text_(text), rest_(text.text) {}

    Pattern read() {
        constexpr std::size_t longest = 2000;
        if (rest_.size() > longest)
            return fail(fmt::format("keep it to {} bytes", longest));
        Pattern whole = sequence(0);
        return rest_.empty() ? whole : fail("pair its brackets");
    }

private:
    Pattern fail(std::string remedy) {
        if (!std::exchange(has_failed_, true))
            reader_.diagnostics.error(text_.where, fmt::format("{} is not a pattern", in_quotes(text_.text)),
                                      std::move(remedy));
        rest_ = {};
        return {};
    }

    bool take(char mark) {
        const bool is_there = rest_.starts_with(mark);
        rest_.remove_prefix(is_there ? 1 : 0);
        return is_there;
    }

    std::string take_name() {
        const std::string_view name = rest_.substr(0, rest_.find_first_of(" |?(){}<>"));
        rest_.remove_prefix(name.size());
        return std::string(name);
    }

    Pattern sequence(int depth) {
        constexpr int deepest = 8;
        if (depth > deepest)
            return fail(fmt::format("nest no more than {} brackets", deepest));
        Pattern all{Form::sequence};
        while (!rest_.empty() && rest_.front() != ')' && rest_.front() != '}')
            if (!take(' '))
                all.parts.push_back(choice(depth));
        if (all.parts.empty())
            return fail("write something in it, and in each of its brackets");
        return all.parts.size() == 1 ? std::move(all.parts.front()) : all;
    }

    Pattern choice(int depth) {
        Pattern any;
        do
            any.add_choice(atom(depth));
        while (take('|'));
        any.is_optional = take('?');
        return any.words.empty() && any.parts.size() == 1 && !any.is_optional ? std::move(any.parts.front())
                                                                              : any;
    }

    Pattern closed_by(char mark, Pattern inside) {
        return take(mark) ? std::move(inside) : fail("pair its brackets");
    }

    Pattern atom(int depth) {
        constexpr std::string_view marks = "_#~^$";
        if (take('('))
            return closed_by(')', sequence(depth + 1));
        if (take('{'))
            return closed_by('}', {.form = Form::target, .parts = {sequence(depth + 1)}});
        if (take('<'))
            return closed_by('>', reader_.phrase_named({take_name(), text_.where}));
        if (take('@'))
            return {.form = Form::team, .value = take_name()};
        const std::string name = take_name();
        if (name.size() == 1 && marks.find(name) != std::string_view::npos)
            return {static_cast<Form>(static_cast<std::size_t>(Form::open_word) + marks.find(name))};
        const Utterance said = utterance_of(name);
        if (name != "&" && (said.size() != 1 || said.words[0].text != name))
            return fail(
                "write words in lower case with no punctuation, and no spaces round '|' or before '?'");
        reader_.vocabulary.insert(name);
        return {.words = {name}};
    }

    const PatternReader& reader_;
    const Text& text_;
    std::string_view rest_;
    bool has_failed_ = false;
};

} // namespace

void Pattern::add_choice(Pattern other) {
    if (other.form == Form::choice && other.parts.empty() && !other.is_optional)
        words.merge(other.words);
    else
        parts.push_back(std::move(other));
}

Pattern PatternReader::read(std::span<const Text> written) const {
    Pattern any;
    for (const Text& text : written)
        any.add_choice(PatternText(*this, text).read());
    return any;
}

} // namespace kith::orders
