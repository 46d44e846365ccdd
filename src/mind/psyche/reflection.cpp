#include "mind/psyche/reflection.hpp"

#include "mind/psyche/appraisal.hpp"
#include "mind/psyche/memories.hpp"

#include <map>

namespace kith::psyche {
namespace {

bool bears_on(const Inside& self, const Memory& memory, const Insight& insight, PersonId about) {
    constexpr int doubted_below = 40;
    const Fact& fact = self.all.lore[memory.lore].fact;
    const PersonId doer = doer_of(self.nature, fact);
    return memory.confidence >= doubted_below && std::ranges::count(insight.from, fact.kind) > 0 &&
           doer != self.who && (!about || doer == about) &&
           (!insight.spec->is_first_hand || (undergoer_of(self.nature, fact) == self.who && !memory.teller));
}

bool has_concluded(const Inside& self, const Insight& insight, PersonId about) {
    return std::ranges::any_of(self.own().memories, [&](const Memory& memory) {
        const Fact& fact = self.all.lore[memory.lore].fact;
        return memory.source == Source::thought && fact.kind == insight.kind && fact.actor == about;
    });
}

} // namespace

std::vector<PersonId> pose_questions(const Inside& self) {
    constexpr std::size_t most_questions = 3;
    Psyche& own = self.own();
    std::map<PersonId, int> weights;
    for (const Memory& memory : own.memories)
        if (const PersonId doer = doer_of(self.nature, self.all.lore[memory.lore].fact);
            doer && doer != self.who && memory.recalled >= own.reflected)
            weights[doer] += memory.importance * memory.importance;
    std::vector<PersonId> questions;
    questions.reserve(weights.size() + 1);
    for (const auto& [doer, weight] : weights)
        questions.push_back(doer);
    std::ranges::stable_sort(questions, std::greater(), [&](PersonId doer) { return weights[doer]; });
    questions.resize(std::min(questions.size(), most_questions));
    questions.emplace_back();
    own.unreflected = 0;
    own.reflected = second_of(self.now);
    return questions;
}

std::vector<Conclusion> consider(const Inside& self, PersonId about) {
    constexpr std::size_t most_cited = 16;
    const std::vector<Memory>& stream = self.own().memories;
    std::vector<Conclusion> conclusions;
    std::vector<float> relevance(stream.size());
    for (const Insight& insight : self.nature.insights) {
        if (insight.spec->is_about_anyone == static_cast<bool>(about))
            continue;
        std::uint32_t support = 0;
        for (std::size_t i = 0; i < stream.size(); ++i) {
            relevance[i] = bears_on(self, stream[i], insight, about);
            support += relevance[i] > 0 ? stream[i].repeats : 0;
        }
        if (support < insight.spec->at_least || has_concluded(self, insight, about))
            continue;
        Conclusion& conclusion = conclusions.emplace_back(Conclusion{&insight});
        for (const Recollection& found : recall(self, relevance, stream.size()))
            if (found.relevance > 0 && conclusion.evidence.size() < most_cited)
                conclusion.evidence.push_back(stream[found.memory].lore);
    }
    std::ranges::stable_sort(conclusions, std::greater(),
                             [](const Conclusion& one) { return one.evidence.size(); });
    return conclusions;
}

void conclude(const Inside& self, PersonId about, const Conclusion& conclusion) {
    Lorebook& book = self.all.lore;
    int level = 1;
    for (const LoreId cited : conclusion.evidence) {
        level = std::max(level, book[cited].level + 1);
        memory_of(self, cited)->recalled = second_of(self.now);
    }
    if (level > std::numeric_limits<std::uint8_t>::max())
        return;
    const LoreId lore = book.add({.fact = {conclusion.insight->kind, self.now, self.who, about},
                                  .level = static_cast<std::uint8_t>(level),
                                  .evidence = conclusion.evidence});
    learn(self, {.lore = lore, .learned = second_of(self.now), .source = Source::thought});
    book.release(lore);
}

} // namespace kith::psyche
