#include "cognition/folk.hpp"

#include "cognition/minding.hpp"
#include "cognition/perceiving.hpp"
#include "core/prefetch.hpp"
#include "mind/psyche/feelings.hpp"
#include "mind/psyche/memories.hpp"
#include "mind/psyche/traits.hpp"
#include "world/life/acting.hpp"
#include "world/life/living.hpp"

namespace kith::cognition {

void describe(Fields<Focus>& fields) {
    fields.add("who", &Focus::who, "Whose it is.").required();
    fields.add("stimuli", &Focus::stimuli, "Those whom they attend to.");
}

void describe(Fields<Upkeep>& fields) {
    fields.add("facts_seen", &Upkeep::facts_seen, "How many facts have been taken to those whom they reach.");
    fields.add("cursor", &Upkeep::cursor, "Who is next in the daily round.");
    fields.add("next_round", &Upkeep::next_round, "When.").unit("ticks");
    fields.add("has_gone_round", &Upkeep::has_gone_round, "Whether the first round is over.");
    fields.add("foci", &Upkeep::foci, "Of those at tiers 0 and 1.");
}

Inside Folk::inside(PersonId who, Tick tick, PersonId sees) const {
    const Clock& clock = world.rules.clock;
    return {const_cast<Psyches&>(psyches),
            nature,
            *this,
            who,
            world.seed,
            tick,
            clock.hours_in(1),
            Clock::day_of(clock.minute_at(tick)),
            std::clamp(world.people.persons[who.index].importance, 0.0F, 1.0F),
            sees};
}

bool Folk::has_own_life(PersonId who) const {
    const Life& life = world.people.lives[who.index];
    return life.follows_own_mind() || life.control == Control::director;
}

void Folk::announce(PersonId subject, FactKindId kind, PersonId actor, std::string detail) {
    if (!kind || !world.people.lives[subject.index].is_present())
        return;
    Situation self = settle(world, subject, outbox);
    emit(self, kind, std::move(detail), actor);
    commit(world, self);
}

Recycled<PersonId> Folk::workers_at(PlaceId venue, std::size_t most, std::uint32_t start) const {
    constexpr std::size_t slots_a_worker = 8;
    const Place& place = world.places[venue];
    Recycled<PersonId> workers;
    for (std::size_t i = 0;
         i < std::min<std::size_t>(place.slot_count, most * slots_a_worker) && workers.size() < most; ++i) {
        const SlotId slot(place.first_slot.index + (start + i) % place.slot_count);
        if (const PersonId who = slot.index < last_at_post.size() ? last_at_post[slot.index] : PersonId();
            who && world.people.persons[who.index].post && world.people.persons[who.index].post_slot == slot)
            workers.push_back(who);
    }
    return workers;
}

void Folk::list_posts() {
    last_at_post.assign(world.places.slots.size(), {});
    for (PersonId who(0); who.index < world.people.size(); ++who.index)
        if (const Person& person = world.people.persons[who.index]; person.post)
            last_at_post[person.post_slot.index] = who;
}

void Folk::sense(PersonId who, Tick tick, PersonId sees, bool with_traits, std::span<float> slots) const {
    if (nature.sensed.empty())
        return;
    const Psyche& own = psyches.rows[who.index];
    // What is felt now says nothing of hours that a distant person has yet to live through.
    const bool is_unmoved = (own.feelings.empty() && own.mood == 0) || tick < own.felt - ticks_per_second;
    if (!with_traits && is_unmoved)
        return;
    const Inside self = inside(who, tick, sees);
    for (const SlotIndex slot : nature.sensed)
        if (const bool is_feeling = slot >= nature.slots.emotions && slot <= nature.slots.mood;
            is_feeling ? !is_unmoved : with_traits)
            slots[slot] = self.slot(slot);
}

void Folk::expect(PersonId who) const {
    prefetch(psyches.rows[who.index]);
}

Cue Folk::cue_of(PersonId who) const {
    const Inside self = inside(who);
    const Feeling feeling = strongest_feeling(self);
    return {feeling.emotion ? pack.emotions[feeling.emotion.index].name.text.c_str() : "", feeling.level,
            mood_of(self)};
}

Counsel Folk::counsel_for(PersonId who, Tick task_ends) const {
    for (const Leaning& leaning : advice.leanings)
        if (leaning.who == who && leaning.task_ends == task_ends)
            return {leaning.action, advice_tuning.least_share};
    return {};
}

void Folk::welcome(PersonId who) {
    psyches.rows.resize(world.people.size());
    psyches.rows[who.index] = {.postings_read = psyches.posted,
                               .first_job = world.people.persons[who.index].job};
    project(inside(who));
}

void Folk::note_job(PersonId who) {
    const Person& person = world.people.persons[who.index];
    last_at_post.resize(world.places.slots.size());
    if (person.post)
        last_at_post[person.post_slot.index] = who;
}

void Folk::see_off(PersonId who) {
    take_facts_round(*this, {});
    if (!world.agenda.engagements.empty())
        call_off_gatherings(*this, who);
    forget_if(inside(who), [](const Memory&) { return true; });
    psyches.rows[who.index] = {};
    std::erase_if(upkeep.foci, [&](const Focus& focus) { return focus.who == who; });
    std::erase_if(advice.waiting, [&](const Request& request) { return request.who == who; });
}

void Folk::mark_remembered(std::vector<bool>& rows) const {
    const auto mark = [&](PersonId who) {
        if (who)
            rows[who.index] = true;
    };
    for (const Lore& lore : psyches.lore.all()) {
        mark(lore.fact.subject);
        mark(lore.fact.actor);
        mark(lore.liar);
        for (const Telling& telling : lore.tellings) {
            mark(telling.teller);
            mark(telling.hearer);
        }
    }
    for (const Psyche& psyche : psyches.rows) {
        std::ranges::for_each(psyche.memories, mark, &Memory::teller);
        std::ranges::for_each(psyche.bonds, mark, &Bond::other);
    }
    std::ranges::for_each(psyches.postings, mark, &Posting::by);
    std::ranges::for_each(world.agenda.engagements, mark, &Engagement::host);
}

void Folk::sense_body(PersonId who, std::span<float> slots) const {
    Outbox unsent;
    Situation self(world, who, unsent);
    self.life.settled = world.now;
    self.sense_time();
    std::copy_n(self.slots.begin(), nature.slots.traits, slots.begin());
}

bool Folk::are_kin(PersonId one, PersonId other) const {
    const std::vector<Person>& persons = world.people.persons;
    if (world.civil != nullptr && world.civil->are_family(one, other))
        return true;
    if (persons[one.index].home != persons[other.index].home)
        return false;
    for (PersonId kin = persons[one.index].next_kin; kin != one; kin = persons[kin.index].next_kin)
        if (kin == other)
            return true;
    return false;
}

bool Folk::is_player(PersonId who) const {
    const Control control = world.people.lives[who.index].control;
    return control == Control::player || control == Control::away;
}

} // namespace kith::cognition
