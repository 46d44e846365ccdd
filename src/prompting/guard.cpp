#include "prompting/guard.hpp"

#include "content/words.hpp"
#include "language/understanding.hpp"
#include "prompting/prompt.hpp"
#include "words/stemming.hpp"

#include <fmt/core.h>

#include <set>

namespace kith::prompting {
namespace {

using Words = std::set<std::string>;

/// Without whatever is in stars or brackets, even if that is not yet closed.
std::string without_directions(std::string_view text) {
    constexpr std::string_view openers = "*([<{";
    constexpr std::string_view closers = "*)]>}";
    std::string spoken;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = static_cast<unsigned char>(text[at]) < ' ' || text[at] == '\x7F' ? ' ' : text[at];
        if (const std::size_t kind = openers.find(letter); kind != std::string_view::npos)
            at = std::min(text.find(closers[kind], at + 1), text.size());
        else if (letter != '"' && (letter != ' ' || !(spoken.empty() || spoken.ends_with(' '))))
            spoken += letter;
    }
    return spoken;
}

/// The last is left out unless a space follows it, or `is_whole`.
std::vector<std::string> sentences_of(std::string_view text, bool is_whole) {
    std::vector<std::string> sentences;
    std::size_t begin = 0;
    for (std::size_t at = 1; at < text.size(); ++at)
        if (text[at] == ' ' && std::string_view(".!?").find(text[at - 1]) != std::string_view::npos) {
            sentences.emplace_back(trimmed(text.substr(begin, at - begin)));
            begin = at;
        }
    if (is_whole && !trimmed(text.substr(begin)).empty())
        sentences.emplace_back(trimmed(text.substr(begin)));
    return sentences;
}

/// What some words come to.
struct Gist {
    Words all;
    Words telling;                    ///< Stemmed.
    std::vector<Words> names;         ///< Each is a run of words with capitals.
    std::vector<std::string> numbers; ///< In order, and in figures.
    bool denies = false;
    bool is_of_speaker = false;
};

std::size_t count_among(const Words& some, const Words& others) {
    return std::ranges::count_if(some, [&](const std::string& word) { return others.contains(word); });
}

/// Its words, each between spaces.
std::string run_of(std::string_view text) {
    std::string run = " ";
    for (const WrittenWord& word : split_into_words(text))
        run += word.folded + ' ';
    return run;
}

class Guard {
public:
    Guard(const Wording& wording, const Script& script)
        : script_(script), draft_line_(wording.draft), stemmer_(script.parlour.folk.pack.memory.text.stemmer),
          stop_words_(stop_words_for(script.parlour.folk.pack.memory.text.stemmer,
                                     script.parlour.folk.pack.memory.text.stop_words)),
          own_(gist_of(wording.names)), draft_(gist_of(wording.draft)), heard_(gist_of(wording.heard)),
          drafted_(sentences_of(wording.draft, true)), earlier_(wording.earlier) {
        for (const auto& [name, spec] : script.spec.templates)
            for (const auto& [asked, answer] : spec.examples)
                earlier_ += name.text == "reading" ? "" : ' ' + answer.text;
    }

    /// A small model is apt to repeat its prompt, or itself.
    bool is_parroted(const std::string& sentence, const std::string& before) {
        constexpr int too_many = 3;
        const Words old = gist_of(earlier_).telling;
        const std::string run = run_of(sentence);
        const auto is_in = [&](std::string_view text) { return run_of(text).find(run) != std::string::npos; };
        const auto is_borrowed = [&](const std::string& word) { return is_new(word) && old.contains(word); };
        return is_in(before) || (is_in(earlier_) && !is_in(draft_line_.text)) ||
               std::ranges::count_if(gist_of(sentence).telling, is_borrowed) >= too_many;
    }

    /// Empty if `sentence` may follow, so that the line comes to `so_far`.
    std::string fault_in(const std::string& sentence, const std::string& so_far) {
        const Line line(sentence);
        const Gist gist = gist_of(sentence);
        const Gist whole = gist_of(so_far);
        const auto adds = [&](const Patterns& patterns) {
            return patterns.find(line) && !patterns.find(draft_line_);
        };
        if (line.words.empty() || so_far.size() > 2 * longest_line)
            return "it is no speech";
        if (adds(script_.banned) || adds(script_.parlour.customs.forbidden) || is_intimate(line))
            return "it says what is forbidden";
        if (gist.denies ? !draft_.denies : draft_.denies && adds(script_.assents))
            return "it contradicts the draft";
        if (whole.numbers.size() > draft_.numbers.size() ||
            !std::equal(whole.numbers.begin(), whole.numbers.end(), draft_.numbers.begin()))
            return "its numbers are not the draft's";
        for (const WrittenWord& word : line.words)
            if (is_name(word) && !word.opens_sentence && !draft_.all.contains(word.folded) &&
                !own_.all.contains(word.folded))
                return fmt::format("it brings in {}", in_quotes(word.folded));
        if (std::ranges::any_of(
                drafted_, [&](const std::string& drafted) { return changes_person(gist, gist_of(drafted)); }))
            return "it changes who is spoken of";
        // Or players could put words in their mouth. To deny them is only to answer.
        for (const std::string& word : gist.telling)
            if (heard_.telling.contains(word) && is_new(word) && !gist.denies)
                return fmt::format("it takes {} from the player", in_quotes(word));
        if (std::ranges::count_if(whole.telling, [&](const std::string& word) { return is_new(word); }) >
            script_.spec.guard.liberty)
            return "it adds too much";
        return {};
    }

    /// Whether it has begun on a sentence of the draft, and not yet said all of that and of those before it.
    bool is_in_midst(const std::string& said) {
        const Gist gist = gist_of(said);
        bool is_lacking = false;
        for (const std::string& sentence : drafted_) {
            const Gist wanted = gist_of(sentence);
            is_lacking = is_lacking || !covers(gist, wanted);
            if (is_lacking && (count_among(wanted.telling, gist.telling) > 0 ||
                               !(wanted.numbers.empty() || gist.numbers.empty())))
                return true;
        }
        return false;
    }

    std::string left_unsaid(const std::string& said) {
        const Gist gist = gist_of(said);
        std::vector<std::string> left;
        for (const std::string& sentence : drafted_)
            if (!covers(gist, gist_of(sentence)))
                left.push_back(sentence);
        return joined(left, " ");
    }

private:
    Gist gist_of(std::string_view text) {
        const WordsSpec& small = script_.parlour.spec().words;
        Gist gist;
        const WrittenWord* last = nullptr;
        for (const WrittenWord& word : split_into_words(text)) {
            gist.all.insert(word.folded);
            const std::int64_t* spelt = lookup(small.numbers, word.folded);
            if (is_digit(word.folded.front()) || (spelt != nullptr && !is_among(small.filler, word.folded)))
                gist.numbers.push_back(spelt != nullptr ? std::to_string(*spelt) : word.folded);
            else if (is_among(script_.spec.guard.denials, word.folded))
                gist.denies = true;
            else if (!std::ranges::binary_search(stop_words_, word.folded))
                gist.telling.insert(stemmer_.stem(word.folded));
            gist.is_of_speaker = gist.is_of_speaker || is_among(small.speaker, word.folded);
            if (is_name(word) && !word.opens_sentence) {
                const bool goes_on = last != nullptr && is_name(*last) && last->ends + 1 == word.begins;
                if (!goes_on || last->opens_sentence)
                    gist.names.emplace_back();
                gist.names.back().insert({word.folded, goes_on ? last->folded : word.folded});
            }
            last = &word;
        }
        return gist;
    }

    bool is_name(const WrittenWord& word) const {
        return word.has_capital && !is_among(script_.parlour.spec().words.speaker, word.folded);
    }

    /// As "you are throwing a party" does for "I am throwing a party", or that for "Ada is throwing a party".
    static bool changes_person(const Gist& said, const Gist& drafted) {
        const bool has_subject = drafted.names.empty() || count_among(drafted.names.front(), said.all) > 0;
        return count_among(drafted.telling, said.telling) >= 2 &&
               (drafted.is_of_speaker ? !said.is_of_speaker : said.is_of_speaker && !has_subject);
    }

    bool is_new(const std::string& stem) const {
        return !draft_.telling.contains(stem) && !own_.telling.contains(stem);
    }

    /// All of its facts, and half of its words. One as slight as "Hello." may be put in any way.
    bool covers(const Gist& said, const Gist& wanted) const {
        const auto has_name = [&](const Words& name) {
            return count_among(name, said.all) + count_among(name, own_.all) > 0;
        };
        const auto has_number = [&](const std::string& number) {
            return std::ranges::count(said.numbers, number) > 0;
        };
        // A short denial is in its "no".
        const std::size_t own_words = wanted.telling.size() - count_among(wanted.telling, own_.telling);
        const std::size_t needed = wanted.denies && own_words <= 2 ? 0 : own_words / 2;
        return std::ranges::all_of(wanted.names, has_name) &&
               std::ranges::all_of(wanted.numbers, has_number) && (said.denies || !wanted.denies) &&
               count_among(wanted.telling, said.telling) >= needed;
    }

    const Script& script_;
    Line draft_line_;
    Stemmer stemmer_;
    std::vector<std::string> stop_words_;
    Gist own_;
    Gist draft_;
    Gist heard_;
    std::vector<std::string> drafted_;
    std::string earlier_;
};

} // namespace

Verdict vet(const Wording& wording, const Script& script) {
    Guard guard(wording, script);
    Verdict verdict;
    std::string so_far;
    for (const std::string& sentence : sentences_of(without_directions(wording.text), wording.is_last)) {
        if (guard.is_parroted(sentence, so_far))
            continue;
        (so_far += so_far.empty() ? "" : " ") += sentence;
        if (verdict.fault = guard.fault_in(sentence, so_far); !verdict.fault.empty())
            break;
        if (!guard.is_in_midst(so_far))
            verdict.passed = so_far;
    }
    verdict.is_over = wording.is_last || !verdict.fault.empty();
    if (verdict.is_over)
        verdict.rest = verdict.passed.empty() ? wording.draft : guard.left_unsaid(verdict.passed);
    if (verdict.is_over && verdict.fault.empty() && (verdict.passed != so_far || so_far.empty()))
        verdict.fault = "it leaves out what the draft says";
    return verdict;
}

} // namespace kith::prompting
