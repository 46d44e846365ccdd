#include "mind/psyche/memories.hpp"

namespace kith::psyche {
namespace {

constexpr int unforgettable = 10;

bool never_fades(const Inside& self, const Memory& memory) {
    return memory.source == Source::authored || memory.importance == unforgettable ||
           (memory.source == Source::thought && self.all.lore[memory.lore].level > 1);
}

float weight_of(const Memory& memory) {
    return static_cast<float>(memory.importance * memory.importance + memory.repeats - 1);
}

float days_out_of_mind(const Inside& self, const Memory& memory) {
    return self.hours_since(memory.recalled) / 24;
}

/// In a full stream the least gives way. A trifle must not push out what matters, nor old news keep out new.
std::tuple<bool, bool, float> worth_of(const Inside& self, const Memory& memory) {
    return {memory.source == Source::authored, never_fades(self, memory),
            weight_of(memory) / (1 + days_out_of_mind(self, memory))};
}

bool is_repeat(const Lore& old, const Lore& fresh) {
    return old.fact.kind == fresh.fact.kind && old.fact.subject == fresh.fact.subject &&
           old.fact.actor == fresh.fact.actor && old.fact.detail == fresh.fact.detail && old.to == fresh.to &&
           old.is_false == fresh.is_false;
}

} // namespace

Memory* memory_of(const Inside& self, LoreId lore) {
    const Lorebook& book = self.all.lore;
    const LoreId root = book.root_of(lore);
    for (Memory& memory : self.own().memories)
        if (memory.lore == root || book[memory.lore].origin == root)
            return &memory;
    return nullptr;
}

bool keep(const Inside& self, Memory memory) {
    Psyche& own = self.own();
    std::vector<Memory>& stream = own.memories;
    Lorebook& book = self.all.lore;
    memory.recalled = memory.learned;
    if (memory.source != Source::authored) {
        own.unreflected += memory.source != Source::thought ? memory.importance : 0;
        for (Memory& old : stream)
            if (memory.importance <= self.pack().memory.merges_up_to && old.source == memory.source &&
                is_repeat(book[old.lore], book[memory.lore])) {
                old.repeats += old.repeats < std::numeric_limits<std::uint8_t>::max();
                old.recalled = std::max(old.recalled, memory.learned);
                return false;
            }
    }
    book.hold(memory.lore);
    // Doubling would waste much of what a distant person weighs.
    if (stream.size() == stream.capacity())
        stream.reserve(stream.size() + 2 + stream.size() / 4);
    stream.push_back(memory);
    const auto is_counted = [](const Memory& one) { return one.source != Source::authored; };
    while (is_counted(memory) && static_cast<std::size_t>(std::ranges::count_if(stream, is_counted)) >
                                     self.cap(self.pack().memory.most)) {
        const auto least =
            std::ranges::min_element(stream, {}, [&](const Memory& one) { return worth_of(self, one); });
        book.release(least->lore);
        stream.erase(least);
    }
    return true;
}

void forget_if(const Inside& self, const std::function<bool(const Memory&)>& is_forgotten) {
    std::vector<Memory>& stream = self.own().memories;
    std::erase_if(stream, [&](const Memory& memory) {
        const bool goes = is_forgotten(memory);
        if (goes)
            self.all.lore.release(memory.lore);
        return goes;
    });
    if (stream.size() < stream.capacity() / 2)
        stream.shrink_to_fit();
}

void let_fade(const Inside& self) {
    forget_if(self, [&](const Memory& memory) {
        return !never_fades(self, memory) &&
               days_out_of_mind(self, memory) > self.pack().memory.lasts_days * weight_of(memory);
    });
}

std::vector<Recollection> recall(const Inside& self, std::span<const float> relevance, std::size_t most) {
    const MemorySpec& spec = self.pack().memory;
    std::vector<Recollection> found;
    for (const Memory& memory : self.own().memories) {
        Recollection one{found.size(), halved(self.hours_since(memory.recalled) / spec.half_life_hours),
                         static_cast<float>(memory.importance) / unforgettable, relevance[found.size()]};
        one.score =
            spec.recency * one.recency + spec.importance * one.importance + spec.relevance * one.relevance;
        found.push_back(one);
    }
    std::ranges::sort(found, std::greater(),
                      [](const Recollection& one) { return std::pair(one.score, one.memory); });
    found.resize(std::min(found.size(), most));
    return found;
}

PersonId doer_of(const Nature& nature, const Fact& fact) {
    return nature[fact.kind].spec->doer == Doer::actor ? fact.actor : fact.subject;
}

bool is_party_to(const Nature& nature, const Fact& fact, PersonId who) {
    return who == doer_of(nature, fact) ||
           (who == undergoer_of(nature, fact) && !nature[fact.kind].spec->is_unbeknown);
}

PersonId undergoer_of(const Nature& nature, const Fact& fact) {
    return nature[fact.kind].spec->doer == Doer::actor ? fact.subject : fact.actor;
}

} // namespace kith::psyche
