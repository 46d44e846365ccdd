#include "language/rewording.hpp"

#include "language/line.hpp"
#include "words/message.hpp"

namespace kith::language {
namespace {

struct Swap {
    std::vector<WrittenWord> from;
    bool opens_sentence = false;
    std::string_view to;
};

void add_swaps(std::vector<Swap>& swaps, const Rewordings& pairs, std::span<const Blank> names) {
    for (const auto& [from, to] : pairs)
        swaps.push_back(
            {split_into_words(render(from.text, names, {})), from.text.starts_with('^'), to.text});
}

/// The longest, and of those the first.
const Swap* swap_at(const Line& line, std::size_t at, std::span<const Swap> swaps) {
    const Swap* best = nullptr;
    for (const Swap& swap : swaps)
        if (swap.from.size() > (best != nullptr ? best->from.size() : 0) &&
            at + swap.from.size() <= line.words.size() &&
            (!swap.opens_sentence || line.words[at].opens_sentence) &&
            std::ranges::equal(swap.from, std::span(line.words).subspan(at, swap.from.size()), {},
                               &WrittenWord::folded, &WrittenWord::folded))
            best = &swap;
    return best;
}

} // namespace

std::string capitalised(std::string_view text) {
    std::string made(text);
    if (!made.empty() && made.front() >= 'a' && made.front() <= 'z')
        made.front() = static_cast<char>(made.front() - 'a' + 'A');
    return made;
}

std::string in_first_person(std::string_view text, std::string_view me, std::string_view you,
                            bool is_free_text, const WordsSpec& words) {
    const Line line(text);
    const std::array<Blank, 2> names{{{"me", std::string(me)}, {"you", std::string(you)}}};
    std::vector<Swap> swaps;
    add_swaps(swaps, words.pronouns, names);
    const bool is_in_first_person = std::ranges::any_of(
        line.words, [&](const WrittenWord& word) { return is_among(words.speaker, word.folded); });
    if (is_free_text && !is_in_first_person)
        add_swaps(swaps, words.second_person, names);

    std::string said;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < line.words.size(); ++at) {
        const std::size_t begins = line.words[at].begins;
        const bool is_quoted = std::ranges::count(text.substr(0, begins), '"') % 2 == 1;
        if (const Swap* swap = is_quoted || begins < copied ? nullptr : swap_at(line, at, swaps)) {
            said.append(text.substr(copied, begins - copied))
                .append(line.words[at].opens_sentence ? capitalised(swap->to) : std::string(swap->to));
            copied = line.words[at + swap->from.size() - 1].ends;
        }
    }
    said.append(text.substr(copied));
    if (!line.words.empty() && line.words.back().ends == text.size())
        said += '.';
    return said;
}

} // namespace kith::language
