#include "language/mentions.hpp"

#include "content/words.hpp"
#include "mind/psyche/bonds.hpp"
#include "words/stemming.hpp"
#include "world/life/whereabouts.hpp"

namespace kith::language {
namespace {

/// Where a run of words first stands in the line.
std::optional<std::size_t> find_run(const Line& line, std::span<const WrittenWord> run) {
    const auto found =
        std::search(line.words.begin(), line.words.end(), run.begin(), run.end(),
                    [](const auto& one, const auto& other) { return one.folded == other.folded; });
    return run.empty() || found == line.words.end() ? std::nullopt
                                                    : std::optional<std::size_t>(found - line.words.begin());
}

/// "1,000", "7pm", "twenty five" or "two hundred". A fraction is dropped.
std::optional<Mention> number_at(const Line& line, std::size_t first, const Table<std::int64_t>& names) {
    constexpr std::int64_t ten = 10;
    constexpr std::int64_t hundred = 100;
    Mention number{Mention::Kind::number, first, first};
    const auto add_digits = [&](const std::string& word) {
        for (std::size_t i = 0; i < word.size() && is_digit(word[i]); ++i)
            number.value = std::min(number.value * ten + (word[i] - '0'), most_spoken);
    };
    const auto goes_on = [&](std::string_view gap) {
        return number.end < line.words.size() && line.gap_after(number.end - 1) == gap;
    };
    if (is_digit(line.words[first].folded.front())) {
        do
            add_digits(line.words[number.end++].folded);
        while (goes_on(",") && line.words[number.end].folded.size() == 3 &&
               is_digits(line.words[number.end].folded));
        number.end += (goes_on(".") || goes_on(":")) && is_digit(line.words[number.end].folded.front());
        return number;
    }
    for (; number.end == first || goes_on(" ") || goes_on("-"); ++number.end) {
        const std::int64_t* value = lookup(names, line.words[number.end].folded);
        if (value == nullptr)
            break;
        number.value = std::min(*value >= hundred ? std::max<std::int64_t>(number.value, 1) * *value
                                                  : number.value + *value,
                                most_spoken);
    }
    return number.end > first ? std::optional(number) : std::nullopt;
}

class MentionFinder {
public:
    MentionFinder(Line& line, const Referents& referents, const Parlour& parlour)
        : line_(line), referents_(referents), parlour_(parlour), world_(parlour.world),
          stop_words_(stop_words_for(parlour.folk.pack.memory.text.stemmer,
                                     parlour.folk.pack.memory.text.stop_words)) {
        for (std::size_t at = 0; at < line.words.size(); ++at)
            if (is_telling(line.words[at]))
                note_telling(line.between(at, at + 1));
    }

    void find_all() {
        const WordsSpec& words = parlour_.spec().words;
        for (std::size_t at = 0; at < line_.words.size(); ++at) {
            const std::string& word = line_.words[at].folded;
            if (line_.mention_at(at, Mention::Kind::number) == nullptr)
                if (const std::optional<Mention> number = number_at(line_, at, words.numbers))
                    line_.mentions.push_back(*number);
            if (is_among(words.hedges, word))
                line_.mentions.push_back({Mention::Kind::hedge, at, at + 1});
            if (const PersonId who = is_among(words.speaker, word)  ? referents_.speaker
                                     : is_among(words.hearer, word) ? referents_.hearer
                                     : is_among(words.third, word)  ? referents_.third
                                                                    : PersonId())
                line_.mentions.push_back({Mention::Kind::pronoun, at, at + 1, who.index});
        }
        for (std::size_t i = 0; i < parlour_.customs.wares.size(); ++i)
            for (const Text& name : parlour_.customs.wares[i].entry->value.names)
                add_run(split_into_words(name.text), Mention::Kind::ware, i);
        find_places();
        find_people();
        // To call the hearer by name is only to say "you".
        for (Mention& mention : line_.mentions)
            if (mention.kind == Mention::Kind::person && PersonId(mention.value) == referents_.hearer)
                mention.kind = Mention::Kind::pronoun;
        std::ranges::stable_sort(line_.mentions, {}, &Mention::first);
    }

private:
    static constexpr std::size_t letters = 32; ///< The low bits of a letter are the same in either case.

    bool add_run(std::span<const WrittenWord> run, Mention::Kind kind, std::size_t index,
                 bool is_sure = true) {
        const std::optional<std::size_t> at = find_run(line_, run);
        if (!at || line_.mention_at(*at, kind) != nullptr)
            return false;
        line_.mentions.push_back({kind, *at, *at + run.size(), static_cast<std::int64_t>(index), is_sure});
        return true;
    }

    bool is_telling(const WrittenWord& word) const {
        return !std::ranges::binary_search(stop_words_, word.folded) && !is_digits(word.folded);
    }

    static std::size_t letter_of(char letter) { return static_cast<unsigned char>(letter) % letters; }

    void note_telling(std::string_view word) {
        telling_.push_back(word);
        second_letters_[letter_of(word[0])] |= word.size() > 1 ? 1U << letter_of(word[1]) : ~0U;
    }

    /// A city has too many names to split them all, and few have any word of the line.
    bool may_be_named(std::string_view name) const {
        const auto is_same = [](char one, char other) { return (one | ' ') == (other | ' '); };
        for (std::size_t at = 0; at < name.size(); ++at)
            if ((second_letters_[letter_of(name[at])] >>
                     letter_of(at + 1 < name.size() ? name[at + 1] : ' ') &
                 1) != 0 &&
                (at == 0 || static_cast<unsigned char>(name[at - 1]) < 'A' || name[at - 1] == '_'))
                for (const std::string_view word : telling_)
                    if (is_same(name[at], word.front()) &&
                        std::ranges::equal(name.substr(at, word.size()), word, is_same))
                        return true;
        return false;
    }

    /// By its whole name, or else the nearest by its kind or by either end of its name.
    void find_places() {
        const Point here = location_of(world_, referents_.hearer).position;
        std::vector<std::pair<double, PlaceId>> likely;
        for (PlaceId id(0); id.index < world_.places.places.size(); ++id.index)
            if (const Place& place = world_.places[id];
                place.venue == id && (may_be_named(place.name) || may_be_named(kind_of(place))))
                likely.emplace_back(glm::distance(place.position, here), id);
        std::ranges::sort(likely);
        for (const auto& [distance, id] : likely)
            if (const std::vector<WrittenWord> name = split_into_words(world_.places[id].name);
                name.size() > 1)
                add_run(name, Mention::Kind::place, id.index);
        for (const auto& [distance, id] : likely) {
            const Place& place = world_.places[id];
            const std::vector<WrittenWord> name = split_into_words(place.name);
            if (name.empty() || world_.rules[place.kind].is_home)
                continue;
            add_run(split_into_words(kind_of(place)), Mention::Kind::place, id.index, false);
            for (const WrittenWord* word : {&name.front(), &name.back()})
                if (is_telling(*word))
                    add_run({word, 1}, Mention::Kind::place, id.index, false);
        }
    }

    std::string kind_of(const Place& place) const {
        std::string kind = place.kind ? world_.pack.places[place.kind.index].name.text : "";
        std::ranges::replace(kind, '_', ' ');
        return kind;
    }

    /// By their whole name, or else the best known by their given name.
    void find_people() {
        const Inside hearer = parlour_.folk.inside(referents_.hearer);
        std::vector<std::pair<int, PersonId>> likely;
        for (PersonId who(0); who.index < world_.people.size(); ++who.index)
            if (may_be_named(world_.people.names[who.index]) && world_.people.lives[who.index].is_present())
                likely.emplace_back(who == referents_.hearer || who == referents_.speaker
                                        ? std::numeric_limits<int>::min()
                                        : -bond_with(hearer, who)[Regard::familiarity],
                                    who);
        std::ranges::sort(likely);
        for (const auto& [strangeness, who] : likely)
            if (const std::vector<WrittenWord> name = split_into_words(world_.people.names[who.index]);
                name.size() > 1)
                add_run(name, Mention::Kind::person, who.index);
        const bool has_capitals = std::ranges::any_of(line_.words, &WrittenWord::has_capital);
        for (const auto& [strangeness, who] : likely) {
            const std::vector<WrittenWord> name = split_into_words(world_.people.names[who.index]);
            const std::span given = std::span(name).first(std::min<std::size_t>(name.size(), 1));
            const std::optional<std::size_t> at = find_run(line_, given);
            const Mention* place = at ? line_.mention_at(*at, Mention::Kind::place) : nullptr;
            // Rose and Bill are names only with their capitals, from anyone who uses those.
            if (at && is_telling(line_.words[*at]) && (line_.words[*at].has_capital || !has_capitals) &&
                (place == nullptr || !place->is_sure))
                add_run(given, Mention::Kind::person, who.index);
        }
    }

    Line& line_;
    const Referents& referents_;
    const Parlour& parlour_;
    const World& world_;
    std::vector<std::string> stop_words_;
    std::vector<std::string_view> telling_; ///< The words that could be part of a name, as they were written.
    std::array<std::uint32_t, letters>
        second_letters_{}; ///< By the first of one of those: a bit for its second.
};

} // namespace

Line read_line(std::string_view text, const Referents& referents, const Parlour& parlour) {
    Line line(text);
    MentionFinder(line, referents, parlour).find_all();
    return line;
}

} // namespace kith::language
