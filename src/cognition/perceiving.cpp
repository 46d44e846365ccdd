#include "cognition/perceiving.hpp"

#include "cognition/bystanders.hpp"
#include "cognition/minding.hpp"
#include "cognition/talking.hpp"
#include "mind/psyche/appraisal.hpp"
#include "mind/psyche/bonds.hpp"
#include "mind/psyche/memories.hpp"
#include "mind/psyche/plans.hpp"
#include "world/life/whereabouts.hpp"

#include <numeric>

namespace kith::cognition {
namespace {

bool is_within_sight(const Folk& folk, const Bystander& looker, const Point& point) {
    const double reach_m = folk.pack.attention.sight_m * folk.world.locality.sight_at(point);
    return glm::dot(point - looker.position, point - looker.position) <= reach_m * reach_m;
}

bool can_see(const Folk& folk, const Bystander& looker, const Point& point) {
    const Point eye(0, folk.world.pack.sight.eye_height_m, 0);
    return is_within_sight(folk, looker, point) && !is_asleep(folk.world, looker.who) &&
           folk.world.is_in_sight(looker.position + eye, point + eye);
}

/// How far someone bears on what a person is doing, or means to.
float bearing_of(const Folk& folk, PersonId who, PersonId other) {
    const Life& life = folk.world.people.lives[who.index];
    const Life& theirs = folk.world.people.lives[other.index];
    const bool is_awaited = life.task.companion == other ||
                            std::ranges::count(folk.world.agenda.of(who), other, &Engagement::host) > 0;
    return is_awaited ? 1 : life.intended && life.intended == theirs.task.action ? 0.5F : 0;
}

Stimulus stimulus_of(const Folk& folk, const Inside& self, const Bystander& looker, const Bystander& other) {
    constexpr float running_m_s = 3;
    const Life& life = folk.world.people.lives[other.who.index];
    return {.person = other.who,
            .action = life.task.is_travelling ? ActionId() : life.action(),
            .motion = life.body
                          ? std::min(glm::length(folk.world.crowd->velocity(life.body)) / running_m_s, 1.0F)
                          : 0,
            .emotion = charge_of(bond_with(self, other.who)),
            .goal = bearing_of(folk, self.who, other.who),
            .nearness = std::max(1 - static_cast<float>(glm::distance(looker.position, other.position)) /
                                         (folk.pack.attention.sight_m + 1),
                                 0.0F)};
}

/// A new fact, with where it stirred if it did.
struct Happening {
    LoreId lore;
    const Stir* stir = nullptr;
};

void send_word(Folk& folk, LoreId lore) {
    constexpr std::size_t most_workers = 64;
    const Fact fact = folk.psyches.lore[lore].fact;
    const MeaningSpec& spec = *folk.nature[fact.kind].spec;
    const Memory lived{.lore = lore, .learned = second_of(fact.tick)};
    for (const PersonId who : {fact.subject, fact.actor != fact.subject ? fact.actor : PersonId()})
        if (who && is_party_to(folk.nature, fact, who))
            take_in(folk, who, lived);
    Recycled<PersonId> others = spec.reaches_workers && fact.place
                                    ? folk.workers_at(fact.place, most_workers, 0)
                                    : Recycled<PersonId>();
    const std::vector<Person>& persons = folk.world.people.persons;
    if (spec.reaches_kin && fact.subject)
        for (PersonId kin = persons[fact.subject.index].next_kin; kin != fact.subject;
             kin = persons[kin.index].next_kin)
            others.push_back(kin);
    for (const PersonId who : others)
        take_in(folk, who, {.lore = lore, .learned = second_of(folk.world.now), .source = Source::heard});
}

/// At tiers 0 and 1 facts compete with whoever has the witness's attention.
void witness(Folk& folk, const Bystander& looker, std::span<const Happening> happenings) {
    const AttentionSpec& spec = folk.pack.attention;
    const bool is_attentive = folk.world.people.lives[looker.who.index].tier <= last_attentive_tier;
    Recycled<Stimulus> stimuli;
    Recycled<Source> sources(happenings.size());
    for (std::uint32_t i = 0; i < happenings.size(); ++i) {
        const auto [lore, stir] = happenings[i];
        const Fact& fact = folk.psyches.lore[lore].fact;
        const Meaning& meaning = folk.nature[fact.kind];
        if (stir == nullptr || is_party_to(folk.nature, fact, looker.who) ||
            (!is_attentive && meaning.importance < spec.from_afar))
            continue;
        const bool is_seen = can_see(folk, looker, stir->position);
        const double carries_m = spec.hearing_m * meaning.loudness;
        const double apart_m = glm::distance(looker.position, stir->position);
        if (!is_seen && apart_m >= carries_m / 2)
            continue;
        Stimulus stimulus = stimulus_of(folk, folk.inside(looker.who), looker, {stir->maker, stir->position});
        stimulus.loudness = carries_m > apart_m ? static_cast<float>(1 - apart_m / carries_m) : 0;
        stimulus.novelty = 1;
        stimulus.emotion = std::max(stimulus.emotion, static_cast<float>(meaning.importance) / 10);
        stimulus.is_surprise = meaning.importance >= spec.surprise;
        stimulus.fact = i + 1;
        stimuli.push_back(stimulus);
        sources[i] = is_seen ? Source::saw : Source::heard;
    }
    if (stimuli.empty())
        return;
    if (const auto focus = std::ranges::find(folk.upkeep.foci, looker.who, &Focus::who);
        focus != folk.upkeep.foci.end())
        stimuli.insert(stimuli.end(), focus->stimuli.begin(), focus->stimuli.end());
    attend(spec, stimuli, [](const Stimulus&) { return true; });
    for (const Stimulus& stimulus : stimuli)
        if (stimulus.fact > 0)
            take_in(folk, looker.who,
                    {.lore = happenings[stimulus.fact - 1].lore,
                     .learned = second_of(folk.world.now),
                     .source = sources[stimulus.fact - 1]});
}

void notice(Folk& folk, const Bystander& looker, const Stimulus& seen) {
    const World& world = folk.world;
    const Inside self = folk.inside(looker.who);
    const Life& life = world.people.lives[seen.person.index];
    if (folk.nature.kinds.saw && seen.action)
        learn_privately(self,
                        {folk.nature.kinds.saw, world.now, looker.who, seen.person,
                         world.places[life.task.object].venue,
                         "actions." + world.pack.actions[seen.action.index].name.text + ".label"},
                        Source::lived);
    if (self.own().unreflected >= folk.pack.memory.reflects_at)
        reflect(folk, looker.who);
}

void look_at(const Folk& folk, const Bystander& looker, std::span<const Bystander> near, Focus& focus) {
    const Inside self = folk.inside(looker.who);
    const std::span<const Stimulus> before = focus.stimuli;
    Recycled<Stimulus> stimuli;
    for (const Bystander& other : near) {
        if (other.who == looker.who || !is_within_sight(folk, looker, other.position))
            continue;
        Stimulus& stimulus = stimuli.emplace_back(stimulus_of(folk, self, looker, other));
        const auto known = std::ranges::find(before, other.who, &Stimulus::person);
        stimulus.novelty = known == before.end() || known->action != stimulus.action;
        stimulus.is_surprise = known == before.end() && folk.is_player(other.who);
    }
    const auto is_seen = [&](const Stimulus& one) {
        return can_see(folk, looker,
                       std::ranges::lower_bound(near, one.person, {}, &Bystander::who)->position);
    };
    attend(folk.pack.attention, stimuli, std::cref(is_seen));
    focus.stimuli.assign(stimuli.begin(), stimuli.end());
}

void mind_needs(const Folk& folk, PersonId who) {
    const Rulebook& rules = folk.world.rules;
    const std::span<const float> gauges =
        std::span(folk.world.people.gauges).subspan(who.index * 2 * rules.gauges.size());
    const float look_hours = rules.clock.hours_in(folk.pack.attention.period_ticks);
    for (std::size_t i = 0; i < rules.gauges.size(); ++i)
        if (const float urgent_hours = gauges[rules.gauges.size() + i];
            urgent_hours > 0 && urgent_hours < 2 * look_hours)
            revise(folk.inside(who), Revision::need);
}

/// People look round in shifts, so many ticks apart, so that no tick bears them all.
Tick ticks_between_shifts(const Folk& folk) {
    constexpr Tick most = 6;
    return std::gcd<Tick>(folk.pack.attention.period_ticks, most);
}

bool is_on_shift(const Folk& folk, PersonId who) {
    return (folk.world.now + who.index * ticks_between_shifts(folk)) % folk.pack.attention.period_ticks == 0;
}

std::vector<Focus>::iterator place_of_focus(Folk& folk, PersonId who) {
    return std::ranges::lower_bound(folk.upkeep.foci, who, {}, &Focus::who);
}

/// Of those on this shift, just the lookers are left with one.
void renew_foci(Folk& folk, std::span<const Bystander> lookers) {
    std::vector<Focus>& foci = folk.upkeep.foci;
    std::erase_if(foci, [&](const Focus& focus) {
        return is_on_shift(folk, focus.who) &&
               !std::ranges::binary_search(lookers, focus.who, {}, &Bystander::who);
    });
    for (const Bystander& looker : lookers)
        if (const auto place = place_of_focus(folk, looker.who);
            place == foci.end() || place->who != looker.who)
            foci.insert(place, {looker.who});
}

} // namespace

bool is_asleep(const World& world, PersonId who) {
    const Task& task = world.people.lives[who.index].task;
    return task.action && !task.is_travelling && world.rules[task.action].spec->is_asleep;
}

void take_facts_round(Folk& folk, std::span<const Stir> stirs) {
    const Facts& facts = folk.world.facts;
    const std::uint64_t end = facts.recorded;
    Recycled<Happening> happenings;
    Recycled<Point> centres;
    float loudest = 0;
    // Someone who is leaving cannot wait for the next tick.
    const Recycled<Stir> pending(facts.stirs.begin(),
                                 stirs.empty() ? facts.stirs.end() : facts.stirs.begin());
    stirs = stirs.empty() ? pending : stirs;
    for (std::uint64_t number = std::max(std::exchange(folk.upkeep.facts_seen, end), facts.oldest());
         number < end; ++number) {
        if (!facts.holds(number) || folk.world.pack.facts[facts[number].kind.index].value.importance == 0)
            continue;
        const auto stir = std::ranges::lower_bound(stirs, number, {}, &Stir::fact);
        happenings.push_back({folk.psyches.lore.add({facts[number]}),
                              stir != stirs.end() && stir->fact == number ? &*stir : nullptr});
        if (happenings.back().stir != nullptr) {
            centres.push_back(stir->position);
            loudest = std::max(loudest, folk.nature[facts[number].kind].loudness);
        }
    }
    const AttentionSpec& spec = folk.pack.attention;
    if (!centres.empty())
        for (const Bystander& looker :
             bystanders(folk.world, centres, std::max(spec.sight_m, spec.hearing_m * loudest)))
            witness(folk, looker, happenings);
    for (const Happening& happening : happenings) {
        send_word(folk, happening.lore);
        folk.psyches.lore.release(happening.lore);
    }
}

Tick next_look(const Folk& folk) {
    const World& world = folk.world;
    const Tick period = ticks_between_shifts(folk);
    const bool is_anyone_attentive =
        world.tiers.counts[0] + world.tiers.counts[1] > 0 || !folk.upkeep.foci.empty();
    return is_anyone_attentive ? world.now + period - world.now % period : never;
}

void look_round(Folk& folk, const Jobs& jobs) {
    const World& world = folk.world;
    if (world.now % ticks_between_shifts(folk) != 0 || next_look(folk) == never)
        return;
    Recycled<Bystander> lookers;
    Recycled<Point> centres;
    for (const PersonId who : world.tiers.attentive)
        if (const BodyId body = world.people.lives[who.index].body;
            body && is_on_shift(folk, who) && !folk.is_player(who) && !is_asleep(world, who)) {
            centres.push_back(world.crowd->location(body).position);
            lookers.push_back({who, centres.back()});
        }
    renew_foci(folk, lookers);
    if (lookers.empty())
        return;
    const Recycled<Bystander> near = bystanders(world, centres, folk.pack.attention.sight_m);
    jobs.for_chunks(lookers.size(), 1, [&](std::size_t i, std::size_t, std::size_t) {
        look_at(folk, lookers[i], near, *place_of_focus(folk, lookers[i].who));
    });
    for (const Bystander& looker : lookers) {
        mind_needs(folk, looker.who);
        for (const Stimulus& seen : place_of_focus(folk, looker.who)->stimuli) {
            if (seen.novelty > 0)
                notice(folk, looker, seen);
            talk_in_passing(folk, looker.who, seen.person);
        }
    }
}

} // namespace kith::cognition
