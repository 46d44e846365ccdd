#include "prompting/portrait.hpp"

#include "cognition/reports.hpp"
#include "language/recalling.hpp"
#include "language/turn.hpp"
#include "mind/psyche/feelings.hpp"
#include "mind/psyche/gossip.hpp"
#include "mind/psyche/memories.hpp"
#include "mind/psyche/traits.hpp"
#include "world/life/itinerary.hpp"
#include "world/life/whereabouts.hpp"
#include "world/state/wording.hpp"

namespace kith::prompting {
namespace {

using Ranked = std::vector<std::pair<float, std::string>>;

/// The lowest first.
std::string first_of(Ranked ranked, std::size_t most) {
    std::ranges::sort(ranked);
    std::vector<std::string> words;
    for (std::size_t i = 0; i < std::min(most, ranked.size()); ++i)
        words.push_back(std::move(ranked[i].second));
    return joined(words, ", ");
}

std::string persona_of(const Script& script, const Inside& self) {
    constexpr float middle = 50;
    constexpr float marked = 10;
    const World& world = script.parlour.world;
    const PsychePack& pack = self.pack();
    const Person& person = world.people.persons[self.who.index];
    const Blank own = blank_for(world, "person", self.who);
    Ranked traits;
    Ranked values;
    for (TraitId id(0); id.index < self.nature.traits.size(); ++id.index) {
        const float over = trait_of(self, self.who, id) - middle;
        if (id.index >= self.nature.facets && over > marked)
            values.emplace_back(
                -over,
                say(world, "values." + pack.personality.values[id.index - self.nature.facets].name.text));
        else if (id.index < self.nature.facets && std::abs(over) > marked)
            traits.emplace_back(-std::abs(over), say(world,
                                                     "facets." + pack.personality.facets[id.index].name.text +
                                                         (over > 0 ? ".high" : ".low"),
                                                     {own}));
    }
    const AmbitionId ambition = self.own().plan.ambition;
    return fill_in(
        script.spec.persona.text,
        std::array<Blank, 6>{
            {own,
             blank_for("age", person.age),
             {"job",
              person.job ? say(world, "jobs." + world.pack.jobs[person.job.index].name.text, {own}) : ""},
             {"traits", first_of(std::move(traits), 4)},
             {"values", first_of(std::move(values), 2)},
             {"goal", ambition
                          ? say(world, "ambitions." + pack.plans.ambitions[ambition.index].name.text, {own})
                          : ""}}});
}

std::string needs_of(const Script& script, PersonId who) {
    constexpr float low = 0.45F;
    Outbox unsent;
    const Situation self = glimpse(script.parlour.world, who, unsent);
    Ranked needs;
    for (const auto& [gauge, feeling] : script.needs)
        if (self.applies[gauge] && self.gauge(gauge) < low)
            needs.emplace_back(self.gauge(gauge), feeling);
    return first_of(std::move(needs), 2);
}

/// Even one that they would confide is left out: it reaches a prompt only in a line that has told it.
std::vector<std::string> memories_of(const Parlour& parlour, const Inside& self, PersonId other,
                                     std::size_t most) {
    constexpr int worth_tokens = 3;
    const std::vector<Memory>& memories = self.own().memories;
    std::vector<float> relevance;
    for (const Memory& memory : memories) {
        const Fact& fact = self.all.lore[memory.lore].fact;
        relevance.push_back(other && (fact.subject == other || fact.actor == other) ? 1 : 0);
    }
    std::vector<std::string> texts;
    for (const Recollection& found : recall(self, relevance, memories.size()))
        if (const Memory& memory = memories[found.memory];
            texts.size() < most && memory.importance >= worth_tokens && !is_secret(self, memory.lore) &&
            would_tell(parlour, self.who, other ? other : self.who, memory))
            texts.push_back(text_of(parlour.folk, memory.lore));
    return texts;
}

} // namespace

Filling portray(const Script& script, const TemplateSpec& spec, PersonId who, PersonId other) {
    const Parlour& parlour = script.parlour;
    const World& world = parlour.world;
    const Inside self = parlour.folk.inside(who);
    Filling filling{{blank_for(world, "person", who)}, memories_of(parlour, self, other, spec.memories)};
    filling.add("persona", persona_of(script, self));
    filling.add("time", Clock::time_of_day(parlour.minute()));
    constexpr std::array quarters{"night", "morning", "afternoon", "evening"};
    filling.add("daytime", quarters[parlour.minute() % minutes_per_day * quarters.size() / minutes_per_day]);
    filling.add("place", world.places[world.places[object_near(world, who)].venue].name);
    filling.add("needs", needs_of(script, who));
    const EmotionId emotion = strongest_feeling(self).emotion;
    filling.add("feeling", emotion ? say(world, "emotions." + self.pack().emotions[emotion.index].name.text,
                                         {filling.blanks.front()})
                                   : "");

    const Dealings& dealings = parlour.dealings;
    const Parties parties = parlour.parties(who, other ? other : who);
    const auto talk = std::find(dealings.talks.begin(), dealings.talks.end(), parties);
    const ActionId doing = talk != dealings.talks.end() ? talk->was_doing : presence_of(world, who).action;
    filling.add("doing", doing ? label_of(world, doing) : "");
    if (other) {
        const auto tie = std::find(dealings.ties.begin(), dealings.ties.end(), parties);
        const Circumstances circumstances =
            circumstances_of(self, other, tie != dealings.ties.end() ? *tie : Tie());
        filling.blanks.push_back(blank_for(world, "other", other));
        filling.add("manner", std::string(manner_of(parlour, self, other, circumstances)));
    }
    return filling;
}

float importance_of(const Script& script, PersonId who) {
    constexpr double half_way_m = 5;
    const World& world = script.parlour.world;
    const Life& life = world.people.lives[who.index];
    const Point here = location_of(world, who).position;
    double nearness = 0;
    for (const Observer& observer : world.tiers.observers)
        nearness = std::max(nearness, half_way_m / (half_way_m + glm::distance(observer.position, here)));
    const bool is_companion = std::ranges::any_of(script.parlour.dealings.ties, [&](const Tie& tie) {
        return tie.is_companion && tie.person == world.people.handle_of(who);
    });
    const float attention = life.tier == 0 || is_companion ? 1 : life.sees ? 0.5F : 0;
    const ImportanceSpec& shares = script.spec.importance;
    return std::min(shares.distance * static_cast<float>(nearness) + shares.attention * attention +
                        shares.story * world.people.persons[who.index].importance,
                    1.0F);
}

} // namespace kith::prompting
