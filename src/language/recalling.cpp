#include "language/recalling.hpp"

#include "cognition/reports.hpp"
#include "cognition/talking.hpp"
#include "language/rewording.hpp"
#include "language/understanding.hpp"
#include "mind/psyche/gossip.hpp"
#include "mind/psyche/memories.hpp"
#include "words/stemming.hpp"

#include <set>

namespace kith::language {
namespace {

using Stems = std::set<std::string>;

/// Reduces words to what they are matched by.
class Sieve {
public:
    explicit Sieve(const Parlour& parlour)
        : stemmer_(parlour.folk.pack.memory.text.stemmer),
          stop_words_(stop_words_for(parlour.folk.pack.memory.text.stemmer,
                                     parlour.folk.pack.memory.text.stop_words)) {
        const WordsSpec& words = parlour.spec().words;
        for (const Text& word : words.filler)
            filler_.insert(stemmer_.stem(word.text));
        for (const auto& [word, others] : words.synonyms)
            for (const Text& other : others)
                synonyms_[stemmer_.stem(other.text)] = stemmer_.stem(word.text);
    }

    /// Empty for a word that says nothing.
    std::string stem_of(const WrittenWord& word) {
        std::string stem = stemmer_.stem(word.folded);
        if (const auto synonym = synonyms_.find(stem); synonym != synonyms_.end())
            return synonym->second;
        return std::ranges::binary_search(stop_words_, word.folded) || filler_.contains(stem) ? "" : stem;
    }

    Stems stems_of(std::string_view text) {
        Stems stems;
        for (const WrittenWord& word : split_into_words(text))
            stems.insert(stem_of(word));
        return stems;
    }

private:
    Stemmer stemmer_;
    std::vector<std::string> stop_words_;
    Stems filler_;
    std::map<std::string, std::string> synonyms_;
};

struct Question {
    Stems names; ///< A word for each person and place. An answer must have them all, and more besides.
    Stems words;
    PersonId person;
    PlaceId place;
};

Question question_in(const Line& line, const Referents& referents, const World& world, Sieve& sieve) {
    Question question;
    for (std::size_t at = 0; at < line.words.size(); ++at) {
        const Mention* person = line.mention_at(at, Mention::Kind::person);
        const Mention* pronoun = line.mention_at(at, Mention::Kind::pronoun);
        const Mention* place = line.mention_at(at, Mention::Kind::place);
        if (const Mention* who = person != nullptr ? person : pronoun) {
            const PersonId id(who->value);
            const std::vector<WrittenWord> name = split_into_words(world.people.names[id.index]);
            if (id != referents.hearer && id != referents.speaker && !name.empty()) {
                question.person = id;
                question.names.insert(sieve.stem_of(name.front()));
            }
        } else if (place != nullptr && place->is_sure) {
            question.place = PlaceId(place->value);
            question.names.insert(sieve.stem_of(line.words[at]));
        } else {
            question.words.insert(sieve.stem_of(line.words[at]));
        }
    }
    question.names.erase("");
    question.words.erase("");
    return question;
}

std::size_t count_shared(const Stems& asked, const Stems& known) {
    return std::ranges::count_if(asked, [&](const std::string& stem) { return known.contains(stem); });
}

auto weight_of(const Memory& memory) {
    return std::pair(memory.importance, memory.learned);
}

} // namespace

bool would_tell(const Parlour& parlour, PersonId person, PersonId player, const Memory& memory) {
    const Inside self = parlour.folk.inside(person);
    const Fact& fact = self.all.lore[memory.lore].fact;
    // Only what was written into it is looked at, since the rest depends on the language.
    const Line detail(fact.detail);
    return memory.confidence >= repeated_from &&
           (!is_secret(self, memory.lore) || self.weigh(self.nature.confides, player) != 0) &&
           !is_forbidden(fact, parlour) &&
           !is_forbidden(detail, std::array{person, player, fact.subject, fact.actor}, parlour);
}

void search_memory(Speech& question, const Line& line, const Referents& referents, const Parlour& parlour) {
    const Folk& folk = parlour.folk;
    Sieve sieve(parlour);
    const Question asked = question_in(line, referents, parlour.world, sieve);
    if (asked.words.empty() && !asked.place) {
        if (asked.person) {
            question.about = Matter::person;
            question.person = std::to_string(parlour.world.people.handle_of(asked.person));
        }
        return;
    }
    question.about = Matter::unknown;
    std::tuple<bool, std::size_t, std::uint8_t, Second> best{};
    for (const Memory& memory : folk.psyches.rows[referents.hearer.index].memories) {
        const Stems known = sieve.stems_of(text_of(folk, memory.lore));
        const std::size_t words = count_shared(asked.words, known);
        const bool has_names = count_shared(asked.names, known) == asked.names.size();
        const bool is_answer = has_names && (2 * words > asked.words.size() || asked.words.empty());
        // Only news is worth bringing up when it is not quite what was asked.
        const bool is_news = folk.nature[folk.psyches.lore[memory.lore].fact.kind].spec->interest > 0;
        if (const std::tuple rank{is_answer, words, memory.importance, memory.learned};
            (is_answer || (is_news && words > 0)) && rank > best &&
            would_tell(parlour, referents.hearer, referents.speaker, memory)) {
            best = rank;
            question.about = Matter::anything;
            question.memory = memory.lore.index;
            question.is_aside = !is_answer;
        }
    }
}

std::optional<Memory> best_memory(const Turn& turn,
                                  const std::function<bool(const Memory&, const Lore&)>& counts) {
    std::optional<Memory> best;
    for (const Memory& memory : turn.self.own().memories)
        if ((!best || weight_of(memory) > weight_of(*best)) &&
            counts(memory, turn.self.all.lore[memory.lore]) &&
            would_tell(turn.parlour, turn.person, turn.player, memory))
            best = memory;
    return best;
}

std::string retold(const Turn& turn, const Memory& memory) {
    const World& world = turn.world;
    const Fact& fact = turn.self.all.lore[memory.lore].fact;
    std::string text = text_of(turn.folk, memory.lore);
    if (!world.watch.language.empty())
        return text;
    return in_first_person(text, world.people.names[turn.person.index], world.people.names[turn.player.index],
                           !fact.kind, turn.parlour.spec().words);
}

void disclose(Turn& turn, const Memory& memory) {
    constexpr int sure = 70;
    const Lore lore = turn.self.all.lore[memory.lore];
    turn.answer.action = Response::inform;
    if (is_secret(turn.self, memory.lore))
        turn.speak("in_confidence");
    turn.speak_words(retold(turn, memory));
    const PersonId doer = doer_of(turn.folk.nature, lore.fact);
    if (memory.teller == turn.player && doer != turn.player)
        turn.speak("heard_from_you");
    else if (memory.teller && memory.teller != turn.player)
        turn.speak(memory.confidence >= sure ? LineKey("heard_from") : LineKey("unsure"),
                   {turn.other(memory.teller)});
    if (lore.to > turn.parlour.minute() && doer != turn.person &&
        std::ranges::count(turn.world.agenda.of(turn.person), Minute{lore.from}, &Engagement::from) > 0)
        turn.speak("going");

    if (Talk* talk = turn.parlour.talk_between(turn.parties)) {
        talk->topic = memory.lore.index;
        if (doer && doer != turn.person && doer != turn.player)
            talk->third = turn.world.people.handle_of(doer);
    }
    if (Memory* own = memory_of(turn.self, memory.lore))
        own->recalled = second_of(turn.world.now);
    if (lore.fact.kind)
        tell(turn.folk, turn.person, turn.player, memory.lore, memory.confidence);
}

} // namespace kith::language
