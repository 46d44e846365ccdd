#include "mind/psyche/gossip.hpp"

#include "mind/psyche/memories.hpp"

namespace kith::psyche {
namespace {

constexpr float dullest = 0.004F; ///< Of interest.

/// A gathering is news until it is over, however old.
float freshness_of(const Inside& self, const Lore& lore, std::int64_t minute) {
    constexpr float stale = 12; // Half-lives, after which it is far below the dullest.
    if (lore.to > 0)
        return static_cast<float>(minute < lore.to);
    const float age =
        self.hours_since(second_of(std::max<Tick>(lore.fact.tick, 0))) / self.pack().talk.stale_hours;
    return age < stale ? halved(age) : 0;
}

float interest_of(const Inside& self, const Memory& memory, const Occasion& occasion) {
    const Lore& lore = self.all.lore[memory.lore];
    const TalkSpec& talk = self.pack().talk;
    const bool is_theirs = is_party_to(self.nature, lore.fact, occasion.hearer);
    if (memory.confidence < repeated_from || memory.learned > second_of(occasion.tick) || is_theirs)
        return 0;
    const bool is_own = doer_of(self.nature, lore.fact) == self.who;
    const Meaning& meaning = self.nature[lore.fact.kind];
    // Nobody boasts of what others would hold against them.
    const bool is_shameful =
        is_own && std::ranges::any_of(meaning.values, [](const auto& value) { return value.second < 0; });
    return is_shameful ? 0
                       : meaning.spec->interest * freshness_of(self, lore, occasion.minute) *
                             (is_own ? talk.own_news : 1);
}

Utterance slander(const Inside& self, const Occasion& occasion, Random& random) {
    const std::vector<Bond>& bonds = self.own().bonds;
    const auto worst =
        std::ranges::max_element(bonds, {}, [](const Bond& bond) { return bond[Regard::grievance]; });
    const FactKindId kind = self.nature.kinds.lie;
    if (!kind || worst == bonds.end() || (*worst)[Regard::grievance] == 0 ||
        worst->other == occasion.hearer || !random.chance(self.weigh(self.nature.lies, worst->other)))
        return {};
    Fact fact{kind, occasion.tick, self.who, worst->other, occasion.place};
    if (self.nature[kind].spec->doer == Doer::subject)
        std::swap(fact.subject, fact.actor);
    return {self.all.lore.add({.fact = fact, .is_false = true, .liar = self.who}), 100};
}

LoreId as_told(const Inside& self, const Memory& memory, Random& random) {
    Lorebook& book = self.all.lore;
    const Lore& lore = book[memory.lore];
    const FactKindId grown = self.nature[lore.fact.kind].grows_into;
    if (!grown || !memory.teller || !random.chance(self.weigh(self.nature.distorts))) {
        book.hold(memory.lore);
        return memory.lore;
    }
    Lore version{lore.fact,     book.root_of(memory.lore), {}, lore.from, lore.to, 0, lore.is_false,
                 lore.is_secret};
    version.fact.kind = grown;
    return book.add(std::move(version));
}

} // namespace

bool has_news(const Inside& self, std::int64_t minute) {
    return std::ranges::any_of(self.own().memories, [&](const Memory& memory) {
        const Lore& lore = self.all.lore[memory.lore];
        const float interest = self.nature[lore.fact.kind].spec->interest;
        return interest > 0 && interest * freshness_of(self, lore, minute) >= dullest;
    });
}

bool is_secret(const Inside& self, LoreId lore) {
    return self.all.lore[lore].is_secret || self.nature[self.all.lore[lore].fact.kind].spec->is_secret;
}

Utterance bring_up(const Inside& self, const Occasion& occasion,
                   const std::function<bool(LoreId)>& has_heard) {
    Random random = self.random("talk", occasion.hearer.index);
    if (const Utterance lie = slander(self, occasion, random); lie.lore)
        return lie;
    // Each piece of news has its own chance of coming up, and the likeliest of those that do is told.
    std::optional<float> openness;
    Memory* best = nullptr;
    float most = 0;
    for (Memory& memory : self.own().memories) {
        if (self.nature[self.all.lore[memory.lore].fact.kind].spec->interest == 0)
            continue;
        const float interest = interest_of(self, memory, occasion);
        if (interest < dullest)
            continue;
        openness = openness ? *openness : self.weigh(self.nature.openness, occasion.hearer);
        if (!random.chance(interest * *openness * occasion.talks) || interest <= most ||
            has_heard(memory.lore) ||
            (is_secret(self, memory.lore) && self.weigh(self.nature.confides, occasion.hearer) == 0))
            continue;
        best = &memory;
        most = interest;
    }
    if (best == nullptr)
        return {};
    best->recalled = std::max(best->recalled, second_of(occasion.tick));
    return {as_told(self, *best, random), best->confidence};
}

LoreId accusation_against(const Inside& self, PersonId hearer) {
    for (const Memory& memory : self.own().memories)
        if (const Lore& lore = self.all.lore[memory.lore];
            memory.teller && memory.confidence >= repeated_from && lore.is_false &&
            doer_of(self.nature, lore.fact) == hearer)
            return memory.lore;
    return {};
}

} // namespace kith::psyche
