#include "mind/psyche/appraisal.hpp"

#include "mind/psyche/bonds.hpp"
#include "mind/psyche/feelings.hpp"
#include "mind/psyche/gossip.hpp"
#include "mind/psyche/memories.hpp"
#include "mind/psyche/traits.hpp"

#include <utility>

namespace kith::psyche {
namespace {

float approval_of(const Inside& self, const Meaning& meaning) {
    // Few are against a value outright, so indifference lies well below the middle.
    constexpr float indifferent = 30;
    float approval = 0;
    for (const auto& [value, weight] : meaning.values)
        approval += weight * (trait_of(self, self.who, value) - indifferent) / (100 - indifferent);
    return approval * self.pack().relationships.approval;
}

void share(const Inside& self, const Memory& memory, const Meaning& meaning) {
    constexpr std::size_t most_postings = 64;
    Psyches& all = self.all;
    for (const std::size_t circle : meaning.circles) {
        const std::string& name = self.pack().circles[circle].name.text;
        const auto is_same = [&](const Posting& old) {
            return old.circle == name && all.lore.root_of(old.lore) == all.lore.root_of(memory.lore);
        };
        if (std::ranges::any_of(all.postings, is_same) || self.weigh(self.nature.circles[circle]) == 0)
            continue;
        all.lore.hold(memory.lore);
        all.postings.push_back({name, memory.lore, self.who, memory.confidence});
        ++all.posted;
        if (all.postings.size() > most_postings) {
            all.lore.release(all.postings.front().lore);
            all.postings.erase(all.postings.begin());
        }
    }
}

} // namespace

const Reaction& reaction_to(const Inside& self, const Memory& memory) {
    const Fact& fact = self.all.lore[memory.lore].fact;
    const Meaning& meaning = self.nature[fact.kind];
    const PersonId undergoer = undergoer_of(self.nature, fact);
    if (self.who == doer_of(self.nature, fact))
        return meaning.doing;
    if (self.who == undergoer)
        return meaning.undergoing;
    const bool has_word_for_kin = !meaning.kin.feelings.empty() || !meaning.kin.regard.empty();
    if (has_word_for_kin && undergoer && self.surroundings.are_kin(self.who, undergoer))
        return meaning.kin;
    return memory.source == Source::saw || memory.source == Source::heard ? meaning.seeing : meaning.hearing;
}

bool is_judged(const Inside& self, const Memory& memory) {
    const Fact& fact = self.all.lore[memory.lore].fact;
    const PersonId doer = doer_of(self.nature, fact);
    return memory.source == Source::saw && doer && self.surroundings.is_player(doer) &&
           !self.nature[fact.kind].values.empty();
}

void disbelieve(const Inside& self, LoreId lie) {
    Memory* memory = memory_of(self, lie);
    if (memory == nullptr || memory->confidence == 0)
        return;
    const float belief = static_cast<float>(std::exchange(memory->confidence, 0)) / 100;
    if (const PersonId accused = doer_of(self.nature, self.all.lore[memory->lore].fact))
        for (const auto& [part, amount] : reaction_to(self, *memory).regard)
            add_regard(self, accused, part, -belief * self.weigh(amount, accused));
}

Upshot learn(const Inside& self, Memory memory) {
    if (memory_of(self, memory.lore) != nullptr)
        return {};
    const Lore& lore = self.all.lore[memory.lore];
    const Meaning& meaning = self.nature[lore.fact.kind];
    const PersonId doer = doer_of(self.nature, lore.fact);
    const Reaction& reaction = reaction_to(self, memory);
    const bool is_personal = &reaction != &meaning.seeing && &reaction != &meaning.hearing;
    const float belief = static_cast<float>(memory.confidence) / 100;
    // Others' affairs matter less, and hearsay less again.
    memory.importance =
        static_cast<std::uint8_t>(std::max(meaning.importance - (is_personal                    ? 0
                                                                 : &reaction == &meaning.seeing ? 1
                                                                                                : 2),
                                           1));
    Upshot upshot{keep(self, memory)};
    // Hearsay that finds no room would be news again at every telling.
    if (upshot.is_new && memory.teller && memory_of(self, memory.lore) == nullptr)
        return {};

    for (const auto& [emotion, formula] : reaction.feelings)
        if (const float amount = belief * self.weigh(formula, doer); amount != 0) {
            feel(self, emotion, amount);
            upshot.strongest_feeling = std::max(upshot.strongest_feeling, amount);
        }
    for (const auto& [part, amount] : reaction.regard)
        if (doer)
            add_regard(self, doer, part, belief * self.weigh(amount, doer));
    if (is_judged(self, memory)) {
        upshot.approval = approval_of(self, meaning);
        add_regard(self, doer, Regard::affinity, upshot.approval);
    }
    if (&reaction != &meaning.hearing && &reaction != &meaning.doing &&
        memory.importance >= self.pack().personality.strong)
        for (const auto& [facet, by] : meaning.shifts)
            drift_trait(self, facet, by);
    if (lore.refutes)
        disbelieve(self, lore.refutes);
    if (memory.confidence > 0 && self.pack().talk.is_on && !is_secret(self, memory.lore))
        share(self, memory, meaning);
    return upshot;
}

void learn_privately(const Inside& self, Fact fact, Source source) {
    const LoreId lore = self.all.lore.add({std::move(fact)});
    learn(self, {.lore = lore, .learned = second_of(self.now), .source = source});
    self.all.lore.release(lore);
}

} // namespace kith::psyche
