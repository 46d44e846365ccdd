#include "world/life/thinking.hpp"

#include "core/prefetch.hpp"
#include "world/life/acting.hpp"
#include "world/life/itinerary.hpp"
#include "world/life/orders.hpp"
#include "world/life/senses.hpp"
#include "world/life/tasks.hpp"
#include "world/life/tickets.hpp"
#include "world/life/whereabouts.hpp"
#include "world/view/instinctive.hpp"

#include <algorithm>
#include <list>

namespace kith {
namespace {

using Thought = Thoughts::Thought;

constexpr std::size_t people_per_chunk = 24;

/// The object that an idle player is now nearest to, if that has changed. It says what place they are in.
ObjectId strayed_to(const Situation& self) {
    const Task& task = self.life.task;
    if (self.life.control != Control::player || !self.life.body || task.action || task.is_travelling)
        return {};
    const World& world = self.world;
    const ObjectId near = world.adverts.nearest_object(location_of(world, self.who), world.mesh());
    return near && world.places[near].place != world.places[task.object].place ? near : ObjectId();
}

std::unique_ptr<Decision> decision_of(const Situation& self, Senses& senses, const Intent& intent) {
    const World& world = self.world;
    if (!world.watch.covers(world.people, self.who))
        return nullptr;
    const ActionId running = !senses.running  ? ActionId()
                             : self.life.role ? self.life.role
                                              : self.life.task.action;
    return std::make_unique<Decision>(Decision{world.now, world.pack.actions[intent.action.index].name.text,
                                               running ? world.pack.actions[running.index].name.text : "",
                                               intent.resumes, intent.is_advised,
                                               world.decider->explain(senses)});
}

/// What comes before any decision.
std::optional<Thought> upshot_of(const Situation& self) {
    const Life& life = self.life;
    if (life.task.is_travelling && self.now() >= life.task.arrives)
        return Thought{Thought::Kind::arrive};

    if (life.task.ticket != 0 && self.now() >= life.task.usual_end() + life.task.grace)
        return Thought{Thought::Kind::time_out};
    if (const ObjectId near = strayed_to(self))
        return Thought{.kind = Thought::Kind::change, .here = near};
    return std::nullopt;
}

Thought thought_of(Situation& self, Senses& senses, const std::optional<Intent>& intent) {
    const Life& life = self.life;
    if (const Task* role = role_of(self.world, self.who, life);
        life.role && !intent && (role == nullptr || self.now() >= role->ends()))
        return {Thought::Kind::end_role};
    if (intent || self.now() >= life.task.ends())
        return {.kind = Thought::Kind::change,
                .here = senses.here(),
                .intent = intent,
                .decision = intent ? decision_of(self, senses, *intent) : nullptr};
    if (life.tier > last_steered_tier)
        return {.wakes = next_change(self)};
    const bool changes_speed = life.task.is_travelling && !self.world.rules.speed_factors.empty();
    return {.wakes = next_decision(self.world, self.who, life),
            .speed_m_s = changes_speed ? self.speed_m_s() : 0};
}

/// Someone at tier 2 with a choice to make, who waits to be asked with the rest of their chunk.
struct Waverer {
    Waverer(Situation&& situation, Thought& to_set)
        : self(std::move(situation)), senses(self, Senses::Tense::present), thought(to_set) {}

    Situation self;
    Senses senses;
    Thought& thought;
};

using Waverers = std::list<Waverer, Recycler<Waverer>>;

void think_about(Situation&& self, const Instinctive* instinctive, Thought& thought, Waverers& waverers) {
    if (std::optional<Thought> upshot = upshot_of(self)) {
        thought = std::move(*upshot);
        return;
    }
    Senses senses(self, Senses::Tense::present);
    const bool is_free = instinctive != nullptr && self.has_own_mind() && !self.life.role;
    if (is_free && self.life.tier == last_steered_tier && instinctive->has_instinct()) {
        if (instinctive->carries_on(senses))
            thought = thought_of(self, senses, std::nullopt);
        else
            waverers.emplace_back(std::move(self), thought);
        return;
    }
    const std::optional<Intent> intent = senses.decide();
    if (is_free && self.life.tier < last_steered_tier && instinctive->is_learning())
        instinctive->learn_from(senses, intent);
    thought = thought_of(self, senses, intent);
}

void follow_instinct(const Instinctive& instinctive, Waverers& waverers) {
    Recycled<Hunch> hunches;
    hunches.reserve(waverers.size());
    for (Waverer& waverer : waverers)
        hunches.push_back({&waverer.senses});
    instinctive.decide_together(hunches);
    auto hunch = hunches.begin();
    for (auto& [self, senses, thought] : waverers) {
        thought = thought_of(self, senses, hunch->intent);
        if (hunch->renewed && thought.kind == Thought::Kind::carry_on)
            thought.intent = {self.life.task.action, {}, *hunch->renewed};
        ++hunch;
    }
}

void prefetch_rows(const World& world, PersonId who) {
    const People& people = world.people;
    const std::size_t gauges = 2 * world.rules.gauges.size();
    prefetch(people.persons[who.index]);
    prefetch(people.lives[who.index]);
    prefetch_all(std::span(people.gauges).subspan(who.index * gauges, gauges));
    prefetch_all(world.ledger.row_of(who));
    if (world.inner != nullptr)
        world.inner->expect(who);
}

/// Takes the person's legs from the front of `legs`.
void adopt(World& world, PersonId who, const Thoughts::Drawn& drawn, std::span<const Leg>& legs) {
    Life& life = world.people.lives[who.index];
    const bool is_stuck = life.is_stuck;
    if (drawn.life.top_speed_m_s > std::max(life.top_speed_m_s, world.pack.walking.speed_m_s[1]))
        world.tiers.marks_m[who.index] = 0;
    strike_out(world.people.diaries[who.index], legs.subspan(drawn.legs, drawn.unpaid));
    life = drawn.life;
    world.watch.lose_trace(who);
    life.is_stuck = is_stuck;
    world.sleepers.add(life.wakes, who.index);

    // An alibi reaches back to midnight, or to the evening for someone who is asked in the small hours.
    constexpr Minute least_recalled = 6 * 60;
    const Minute minute = world.rules.clock.minute_at(world.now);
    const Minute recalled = std::max(minute % minutes_per_day, least_recalled);
    write_diary(world.people.diaries[who.index], legs.first(drawn.legs),
                world.rules.clock.tick_at(minute - recalled, world.now), world.pack.limits.diary);
    legs = legs.subspan(drawn.legs + drawn.unpaid);
}

void act_on(World& world, PersonId who, Thought& thought, Outbox& outbox) {
    note_gauges(world, who, world.now,
                std::span(world.people.gauges).subspan(who.index * 2 * world.rules.gauges.size()));
    if (thought.kind == Thought::Kind::carry_on) {
        if (thought.intent)
            world.people.lives[who.index].task.commitment = thought.intent->commitment;
        if (thought.speed_m_s > 0)
            world.crowd->set_speed(world.people.lives[who.index].body, thought.speed_m_s);
        return wake_at(world, who, thought.wakes);
    }
    if (thought.kind == Thought::Kind::end_role)
        return break_off_behaviour(world, who, outbox);
    Situation self(world, who, outbox);
    if (thought.kind == Thought::Kind::arrive) {
        arrive(self);
        commit(world, self);
        invite_companion(world, self);
    } else if (thought.kind == Thought::Kind::time_out) {
        time_out(world, self);
    } else if (!start(world, self, thought.intent, thought.here)) {
        wake_at(world, who, world.now + 1);
    } else if (thought.decision) {
        world.watch.note_decision(world.people, who, std::move(*thought.decision));
    }
}

} // namespace

void wake_sleepers(World& world, Thoughts& thoughts) {
    std::vector<std::uint32_t>& due = thoughts.due;
    due.clear();
    world.sleepers.take(world.now, due);
    std::sort(due.begin(), due.end());
    due.erase(std::unique(due.begin(), due.end()), due.end());
    std::erase_if(due, [&](std::uint32_t id) { return world.people.lives[id].wakes != world.now; });
}

void think(World& world, Thoughts& thoughts, const Jobs& jobs) {
    thoughts.thoughts.resize(thoughts.due.size());
    const std::size_t chunks = Jobs::chunk_count(thoughts.due.size(), people_per_chunk);
    thoughts.chunks.resize(std::max(chunks, thoughts.chunks.size()));
    const auto* instinctive = dynamic_cast<const Instinctive*>(world.decider);
    jobs.for_chunks(thoughts.due.size(), people_per_chunk,
                    [&](std::size_t index, std::size_t begin, std::size_t end) {
                        Thoughts::Chunk& chunk = thoughts.chunks[index];
                        Waverers waverers;
                        for (std::size_t i = begin; i < end; ++i) {
                            if (i + 1 < end)
                                prefetch_rows(world, PersonId(thoughts.due[i + 1]));
                            Situation self = glimpse(world, PersonId(thoughts.due[i]), chunk.outbox);
                            self.store_gauges(world.people);
                            // An itinerary begins at an object, so anyone at tier 4 who is at none decides as
                            // at tier 3.
                            if (const Task& task = self.life.task;
                                self.life.tier == itinerary_tier && !task.is_travelling &&
                                !(task.origin.polygon && has_strayed(world, self.who))) {
                                draw_itinerary(self);
                                thoughts.thoughts[i] = {Thought::Kind::itinerary};
                                chunk.drawn.push_back({self.life, self.written.size(), self.unpaid.size()});
                                chunk.legs.insert(chunk.legs.end(), self.written.begin(), self.written.end());
                                chunk.legs.insert(chunk.legs.end(), self.unpaid.begin(), self.unpaid.end());
                            } else {
                                think_about(std::move(self), instinctive, thoughts.thoughts[i], waverers);
                            }
                        }
                        if (!waverers.empty())
                            follow_instinct(*instinctive, waverers);
                    });
}

void act(World& world, Thoughts& thoughts) {
    for (std::size_t first = 0; first < thoughts.due.size(); first += people_per_chunk) {
        Thoughts::Chunk& chunk = thoughts.chunks[first / people_per_chunk];
        post(chunk.outbox, world);
        auto drawn = chunk.drawn.begin();
        std::span<const Leg> legs = chunk.legs;
        for (std::size_t i = first; i < std::min(first + people_per_chunk, thoughts.due.size()); ++i) {
            const PersonId who(thoughts.due[i]);
            if (thoughts.thoughts[i].kind == Thought::Kind::itinerary)
                adopt(world, who, *drawn++, legs);
            else
                act_on(world, who, thoughts.thoughts[i], thoughts.outbox);
        }
        chunk.drawn.clear();
        chunk.legs.clear();
    }
}

} // namespace kith
