#include "language/orders/matcher.hpp"

#include "content/words.hpp"
#include "language/orders/spelling.hpp"

#include <algorithm>

namespace kith::orders {
namespace {

constexpr float open_word_doubt = 0.18F;
constexpr float marked_doubt = 0.2F;
constexpr float comma_doubt = 0.2F;
constexpr float padding_doubt = 0.03F;
constexpr float inflection_doubt = 0.05F;

void keep_best(Fits& fits, const Fit& fit) {
    const auto rival = std::ranges::find(fits, fit.end, &Fit::end);
    if (rival == fits.end())
        fits.push_back(fit);
    else if (fit.doubt < rival->doubt)
        *rival = fit;
}

Fit joined(Fit fit, const Fit& next) {
    fit.end = next.end;
    fit.doubt += next.doubt;
    if (fit.target_end == 0) {
        fit.target_first = next.target_first;
        fit.target_end = next.target_end;
    }
    for (const auto slot : {&Fit::team, &Fit::member, &Fit::side, &Fit::shape})
        if ((fit.*slot).empty())
            fit.*slot = next.*slot;
    fit.must_open = fit.must_open || next.must_open;
    fit.must_close = fit.must_close || next.must_close;
    return fit;
}

} // namespace

Matcher::Matcher(const Grammar& its_grammar, const Names& names, std::string_view text)
    : grammar(its_grammar), line(utterance_of(text)) {
    const auto add = [&](Pattern::Form form, const std::vector<std::string>& all) {
        for (const std::string& name : all) {
            names_.push_back({form, name, utterance_of(name)});
            for (const Word& word : names_.back().said.words)
                named_.insert(word.text);
        }
    };
    add(Pattern::Form::team_name, names.teams);
    add(Pattern::Form::member_name, names.members);
    add(Pattern::Form::thing_name, names.things);
    for (Word& word : line.words)
        spell(word);
    inflect();
}

std::vector<std::string_view> Matcher::teams() const {
    std::vector<std::string_view> all;
    for (const Name& name : names_)
        if (name.form == Pattern::Form::team_name)
            all.push_back(name.whole);
    return all.empty() ? names_of(grammar.spec.teams) : all;
}

void Matcher::spell(Word& word) const {
    if (const std::string* meant = lookup(grammar.spec.spellings, word.text)) {
        word.senses.insert(word.senses.begin(), {*meant});
        return;
    }
    const auto is_inflected = [&](const InflectionSpec& inflection) {
        return !stems_of(word.text, inflection.endings, grammar.vocabulary).empty();
    };
    if (grammar.vocabulary.contains(word.text) || named_.contains(word.text) ||
        std::ranges::any_of(grammar.spec.inflections, is_inflected))
        return;
    add_corrections(word, grammar.vocabulary);
    add_corrections(word, named_);
}

void Matcher::inflect() {
    for (std::size_t i = 0; i < grammar.before_inflections.size(); ++i) {
        for (std::size_t first = 0; first < line.size(); ++first) {
            const Fits found = fits(grammar.before_inflections[i], first);
            if (found.empty())
                continue;
            const std::size_t end = line.next(Pause::stop, first);
            for (std::size_t at = found.front().end; at < end; ++at)
                for (std::string& stem :
                     stems_of(line.words[at].text, grammar.spec.inflections[i].endings, grammar.vocabulary))
                    if (!grammar.closed.contains(line.words[at].text))
                        line.words[at].senses.push_back({std::move(stem), inflection_doubt});
            first = end - 1;
        }
    }
    of_phrases_.clear();
}

Fits Matcher::fits(const Pattern& pattern, std::size_t first) {
    Fits found = match(pattern, first);
    std::erase_if(found, [&](const Fit& fit) { return fit.end == first; });
    return found;
}

Fits Matcher::match(const Pattern& pattern, std::size_t at) {
    using Form = Pattern::Form;
    const Word* word = at < line.size() ? &line.words[at] : nullptr;
    switch (pattern.form) {
    case Form::choice: return match_choice(pattern, at);
    case Form::sequence: return match_sequence(pattern, at);
    case Form::target: return match_target(pattern, at);
    case Form::phrase:
        if (const auto known = of_phrases_.find({pattern.phrase, at}); known != of_phrases_.end())
            return known->second;
        return of_phrases_[{pattern.phrase, at}] = match(grammar.phrases[pattern.phrase].value, at);
    case Form::open_word:
        return word != nullptr && !grammar.closed.contains(word->plain())
                   ? Fits{{at, at + 1, open_word_doubt}}
                   : Fits();
    case Form::number: return word != nullptr && is_digit(word->text.front()) ? Fits{{at, at + 1}} : Fits();
    case Form::doubt: return {{at, at, marked_doubt}};
    case Form::opening: return {{.first = at, .end = at, .must_open = true}};
    case Form::close: return {{.first = at, .end = at, .must_close = true}};
    case Form::team: return {{.first = at, .end = at, .team = pattern.value}};
    case Form::side: return {{.first = at, .end = at, .side = pattern.value}};
    case Form::shape: return {{.first = at, .end = at, .shape = pattern.value}};
    default: return match_name(pattern.form, at);
    }
}

Fits Matcher::match_choice(const Pattern& pattern, std::size_t at) {
    Fits found;
    if (at < line.size())
        for (const Sense& sense : line.words[at].senses)
            if (pattern.words.contains(sense.word))
                keep_best(found, {at, at + 1, sense.doubt});
    for (const Pattern& part : pattern.parts)
        for (const Fit& fit : match(part, at))
            keep_best(found, fit);
    if (pattern.is_optional)
        keep_best(found, {at, at});
    return found;
}

/// Perhaps beyond a word of padding.
Fits Matcher::match_after(const Fit& so_far, const Pattern& pattern) {
    const std::size_t at = so_far.end;
    Fits found = match(pattern, at);
    if (at == so_far.first || line.pause_at(at) != Pause::none || line.pause_at(at + 1) != Pause::none ||
        !grammar.padding.contains(line.words[at].plain()))
        return found;
    for (Fit fit : match(pattern, at + 1)) {
        fit.doubt += padding_doubt;
        if (fit.end > fit.first)
            keep_best(found, fit);
    }
    return found;
}

Fits Matcher::match_sequence(const Pattern& pattern, std::size_t at) {
    Fits found = match(pattern.parts.front(), at);
    for (std::size_t i = 1; i < pattern.parts.size() && !found.empty(); ++i)
        for (const Fit& so_far : std::exchange(found, {}))
            for (Fit next : match_after(so_far, pattern.parts[i])) {
                const Pause crossed =
                    so_far.end > at && next.end > next.first ? line.pause_at(so_far.end) : Pause::none;
                next.doubt += crossed == Pause::comma ? comma_doubt : 0;
                // "Cover me, Alpha" has no target.
                if (crossed == Pause::none ||
                    (crossed == Pause::comma && (next.target_end == 0 || next.target_first > next.first)))
                    keep_best(found, joined(so_far, next));
            }
    return found;
}

/// Whatever it names fills no other slot.
Fits Matcher::match_target(const Pattern& pattern, std::size_t at) {
    Fits found;
    for (const Fit& fit : match(pattern.parts.front(), at))
        if (fit.end <= line.next(Pause::comma, at))
            found.push_back({at, fit.end, fit.doubt, at, fit.end > at ? fit.end : 0});
    return found;
}

/// A member answers to any one word of their name too.
Fits Matcher::match_name(Pattern::Form form, std::size_t at) const {
    Fits found;
    for (const Name& name : names_) {
        if (name.form != form)
            continue;
        const bool is_member = form == Pattern::Form::member_name;
        Fit fit{.first = at, .end = at, .member = is_member ? name.whole : ""};
        fit.team = is_member ? addressee::you : form == Pattern::Form::team_name ? name.whole : "";
        for (const Word& wanted : name.said.words) {
            if (fit.end == line.size())
                break;
            const std::vector<Sense>& senses = line.words[fit.end].senses;
            if (const auto sense = std::ranges::find(senses, wanted.text, &Sense::word);
                sense != senses.end()) {
                fit.doubt += sense->doubt;
                ++fit.end;
            }
        }
        if (fit.end > at && (is_member || fit.end - at == name.said.size()))
            keep_best(found, fit);
    }
    return found;
}

} // namespace kith::orders
