#include "cognition/reports.hpp"
#include "content/words.hpp"
#include "core/hash.hpp"
#include "mind/psyche/memories.hpp"
#include "world/state/wording.hpp"

#include <fmt/core.h>

#include <mutex>

namespace kith::cognition {
namespace {

struct MemoryReport {
    std::string id;
    std::string text;
    float score = 0;
    float recency = 0;
    float relevance = 0;
    int importance = 0;
    std::optional<std::string> kind;
    Source source = Source::lived;
    std::optional<Named> teller;
    float confidence = 0;
    int repeats = 0;
    std::string time;
    std::uint32_t fact = 0;
};

void describe(Fields<MemoryReport>& fields) {
    fields.add("id", &MemoryReport::id, "Its author's, or else made up.");
    fields.add("text", &MemoryReport::text, "It in words.");
    fields.add("score", &MemoryReport::score, "The weighted sum of the next three.");
    fields.add("recency", &MemoryReport::recency, "From 0 to 1.");
    fields.add("relevance", &MemoryReport::relevance, "To the question, against the best match.");
    fields.add("importance", &MemoryReport::importance, "From 1 to 10.");
    fields.add("kind", &MemoryReport::kind, "Of fact; null for free text.");
    fields.add("source", &MemoryReport::source, "How they know.");
    fields.add("teller", &MemoryReport::teller, "Who told them.");
    fields.add("confidence", &MemoryReport::confidence, "How far they believe it.");
    fields.add("repeats", &MemoryReport::repeats, "How many have merged into it.");
    fields.add("time", &MemoryReport::time, "When they learned it.");
    fields.add("fact", &MemoryReport::fact, "For `rumours/{fact}`.");
}

struct MemoriesReport {
    std::vector<MemoryReport> memories;
    std::size_t count = 0;
    std::uint32_t unreflected = 0;
};

void describe(Fields<MemoriesReport>& fields) {
    fields.add("memories", &MemoriesReport::memories, "Best first.");
    fields.add("count", &MemoriesReport::count, "How many they have in all.");
    fields.add("unreflected", &MemoriesReport::unreflected,
               "The importance of what is new since they reflected.");
}

/// Indexing a stream costs a hundred times what a question does, so the last is kept. It changes no answer.
class Indexer {
public:
    std::vector<float> relevance(const std::vector<Passage>& stream, const RelevanceTuning& tuning,
                                 std::string_view question, std::span<const float> similarities) {
        std::uint64_t hash = stream.size();
        for (const Passage& passage : stream)
            hash = hash_of(passage.entities, hash_of(passage.text, hash + passage.follows_on));
        const std::scoped_lock lock(mutex_);
        if (!index_ || std::exchange(hash_, hash) != hash)
            index_.emplace(stream, tuning);
        hash_ = hash;
        return index_->of(question, similarities);
    }

private:
    std::mutex mutex_;
    std::uint64_t hash_ = 0;
    std::optional<Relevance> index_;
};

std::vector<Passage> passages_of(const Folk& folk, const Inside& self) {
    constexpr float one_scene_hours = 0.25F;
    std::vector<Passage> stream;
    const Memory* last = nullptr;
    for (const Memory& memory : self.own().memories) {
        const Fact& fact = folk.psyches.lore[memory.lore].fact;
        const bool is_alike = last != nullptr && !fact.kind == !folk.psyches.lore[last->lore].fact.kind;
        Passage& passage = stream.emplace_back(Passage{
            text_of(folk, memory.lore),
            {},
            is_alike && (!fact.kind || std::abs(self.hours_since(last->learned) -
                                                self.hours_since(memory.learned)) < one_scene_hours)});
        for (const PersonId who : {fact.subject, fact.actor, memory.teller})
            if (who && who != self.who)
                passage.entities.push_back(folk.world.people.names[who.index]);
        if (fact.place)
            passage.entities.push_back(folk.world.places.name_of(fact.place));
        last = &memory;
    }
    return stream;
}

/// From numbers with commas between them. Nothing unless there are so many.
std::optional<std::vector<float>> read_similarities(std::string_view text, std::size_t count) {
    std::vector<float> numbers;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(','));
        const std::optional<double> number = read_number(part);
        if (!number || std::abs(*number) > 1e6)
            return std::nullopt;
        numbers.push_back(static_cast<float>(*number));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return numbers.size() == count ? std::optional(numbers) : std::nullopt;
}

Reply report_texts(const Folk& folk, const Inside& self) {
    std::vector<std::string> texts;
    for (const Memory& memory : self.own().memories)
        texts.push_back(text_of(folk, memory.lore));
    return Reply::of(Table<std::vector<std::string>>{{{"texts"}, std::move(texts)}});
}

Reply report_memories(const Folk& folk, const Inside& self, std::span<const float> relevance,
                      std::size_t most) {
    const World& world = folk.world;
    const Lorebook& book = folk.psyches.lore;
    MemoriesReport report{{}, self.own().memories.size(), self.own().unreflected};
    for (const Recollection& found : recall(self, relevance, most)) {
        const Memory& memory = self.own().memories[found.memory];
        const Lore& lore = book[memory.lore];
        const Label label = lore.label > 0 ? book.labels[lore.label - 1] : Label();
        report.memories.push_back(
            {label.id.empty() ? fmt::format("fact-{}", memory.lore.index) : label.id,
             text_of(folk, memory.lore), found.score, found.recency, found.relevance, memory.importance,
             lore.fact.kind ? std::optional(world.pack.facts[lore.fact.kind.index].name.text) : std::nullopt,
             memory.source, memory.teller ? std::optional(named(world, memory.teller)) : std::nullopt,
             static_cast<float>(memory.confidence) / 100, memory.repeats,
             lore.label > 0 ? label.time : when(world, Tick{memory.learned} * ticks_per_second),
             book.root_of(memory.lore).index});
    }
    return Reply::of(std::move(report));
}

struct BeliefReport : Citation {
    std::string kind;
    bool is_belief = false;
    std::string question;
};

void describe(Fields<BeliefReport>& fields) {
    fields.add("text", &Citation::text, "What they have concluded.");
    fields.add("kind", &BeliefReport::kind, "One of the pack's insights.");
    fields.add("belief", &BeliefReport::is_belief, "Whether it rests on other insights.");
    fields.add("question", &BeliefReport::question, "What they asked themselves.");
    fields.add("time", &Citation::time, "When.");
    fields.add("evidence", &Citation::evidence,
               "The memories that it came from, even if they have faded since.");
}

Reply report_beliefs(const Folk& folk, const Inside& self) {
    const World& world = folk.world;
    std::vector<BeliefReport> beliefs;
    for (const Memory& memory : self.own().memories)
        if (const Lore& lore = folk.psyches.lore[memory.lore];
            memory.source == Source::thought && lore.fact.kind)
            beliefs.push_back({cite(folk, memory.lore), world.pack.facts[lore.fact.kind.index].name.text,
                               lore.level > 1,
                               say(world, lore.fact.actor ? "question.person" : "question.anyone",
                                   {blank_for(world, "other", lore.fact.actor)})});
    return Reply::of(Table<std::vector<BeliefReport>>{{{"beliefs"}, std::move(beliefs)}});
}

struct StimulusReport {
    Named person;
    Stimulus stimulus;
};

void describe(Fields<StimulusReport>& fields) {
    fields.add("person", &StimulusReport::person, "Whom they attend to.");
    fields.add("why", &StimulusReport::stimulus, "The measures, and the score.");
}

Reply report_attention(const Folk& folk, const Inside& self) {
    std::vector<StimulusReport> stimuli;
    if (const auto focus = std::ranges::find(folk.upkeep.foci, self.who, &Focus::who);
        focus != folk.upkeep.foci.end())
        for (const Stimulus& stimulus : focus->stimuli)
            stimuli.push_back({named(folk.world, stimulus.person), stimulus});
    return Reply::of(Table<std::vector<StimulusReport>>{{{"attending"}, std::move(stimuli)}});
}

} // namespace

void add_memory_queries(const Folk& folk, std::vector<QueryPath>& queries) {
    using Arguments = std::span<const std::string>;
    const auto recall_for = [&folk, indexer = std::make_shared<Indexer>()](const Inside& self,
                                                                           Arguments arguments) -> Reply {
        const std::optional<std::size_t> most = read_exactly<std::size_t>(arguments[0]);
        if (!most)
            return {Outcome::malformed,
                    fmt::format("{} is not a count; give a whole number", in_quotes(arguments[0]))};
        const std::optional<std::vector<float>> similarities =
            arguments.size() > 2 ? read_similarities(arguments[2], self.own().memories.size())
                                 : std::vector<float>();
        if (!similarities)
            return {Outcome::malformed,
                    "give a similarity for each of their `memory_texts`, with commas between"};
        return report_memories(
            folk, self,
            indexer->relevance(passages_of(folk, self), folk.pack.memory.text, arguments[1], *similarities),
            *most);
    };
    queries.push_back(about_someone(
        folk, "people/{person}/memories", "All that they remember, by recency and importance.",
        [&folk](const Inside& self, Arguments) {
            return report_memories(folk, self, std::vector<float>(self.own().memories.size()), SIZE_MAX);
        }));
    queries.push_back(about_someone(folk, "people/{person}/recall/{most}/{question}",
                                    "What comes to mind when they are asked something.", recall_for));
    queries.push_back(about_someone(
        folk, "people/{person}/recall/{most}/{question}/{similarities}",
        "The same, with the question's similarity to each of their `memory_texts` fused in.", recall_for));
    queries.push_back(
        about_someone(folk, "people/{person}/memory_texts", "All that they remember, oldest first.",
                      [&folk](const Inside& self, Arguments) { return report_texts(folk, self); }));
    queries.push_back(
        about_someone(folk, "people/{person}/beliefs", "What they have concluded, and from what.",
                      [&folk](const Inside& self, Arguments) { return report_beliefs(folk, self); }));
    queries.push_back(
        about_someone(folk, "people/{person}/attention", "At tiers 0 and 1, whom they are attending to.",
                      [&folk](const Inside& self, Arguments) { return report_attention(folk, self); }));
}

} // namespace kith::cognition
