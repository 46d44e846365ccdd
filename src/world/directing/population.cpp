#include "world/directing/population.hpp"

#include "world/directing/housing.hpp"
#include "world/directing/sight.hpp"
#include "world/founding/founding.hpp"
#include "world/founding/hiring.hpp"
#include "world/life/acting.hpp"
#include "world/life/living.hpp"
#include "world/life/orders.hpp"
#include "world/life/tiering.hpp"
#include "world/life/whereabouts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

PersonId take_row(World& world) {
    People& people = world.people;
    if (!people.vacant.empty()) {
        const PersonId who = people.vacant.back();
        people.vacant.pop_back();
        Person& person = people.persons[who.index];
        person = {.generation = (person.generation + 1) % generation_count};
        return who;
    }
    people.names.emplace_back();
    people.persons.emplace_back();
    people.lives.emplace_back();
    people.diaries.emplace_back();
    people.gauges.resize(people.size() * 2 * world.rules.gauges.size());
    world.tiers.marks_m.emplace_back();
    world.ledger.add_person();
    return PersonId(people.size() - 1);
}

std::string make_name(const NameLists& names, PersonId who, Random& random) {
    if (names.given.empty())
        return fmt::format("Person {}", who.index);
    const std::string& given = names.given[random.below(names.given.size())];
    return names.family.empty() ? given : given + ' ' + names.family[random.below(names.family.size())];
}

void endow(World& world, PersonId who) {
    for (GoodId good(0); good.index < world.pack.goods.size(); ++good.index) {
        const Transfer transfer{good,
                                world.pack.goods[good.index].value.per_person,
                                Ledger::opening,
                                {Account::Holder::person, who.index}};
        world.ledger.settle({&transfer, 1});
    }
}

void enter(World& world, PersonId who, Control control, const Mark& mark, Outbox& outbox) {
    Life& life = world.people.lives[who.index];
    life = {.task = {.from = mark.near, .object = mark.near, .arrives = world.now},
            .settled = world.now,
            .placement = life.placement,
            .pin = life.pin,
            .control = control,
            .is_stuck = life.is_stuck};
    ++world.tiers.counts[life.tier];
    announce(world, who, {Event::Kind::spawned});
    set_down(world, who, mark, outbox);
}

void withdraw(World& world, PersonId who, Outbox& outbox) {
    set_down(world, who, {location_of(world, who), object_near(world, who)}, outbox);
    Life& life = world.people.lives[who.index];
    --world.tiers.counts[life.tier];
    life.control = Control::away;
    life.wakes = never;
    lose_sight_of(world, who);
    if (const Part* part = world.direction.find(who); part != nullptr && part->is_agent) {
        world.direction.part_of(who).is_agent = false;
        world.halt_behaviour(who);
    }
    std::erase(world.people.players, who);
    std::erase_if(world.tiers.observers, [&](const Observer& observer) { return observer.player == who; });
}

/// The hours that they have yet to live through were spent in the household as it is.
void rouse_household(World& world, PersonId of, Outbox& outbox) {
    const std::vector<Person>& persons = world.people.persons;
    for (PersonId kin = persons[of.index].next_kin; kin != of; kin = persons[kin.index].next_kin)
        rouse(world, kin, outbox);
}

void leave_household(World& world, PersonId who, Outbox& outbox) {
    std::vector<Person>& persons = world.people.persons;
    Person& leaver = persons[who.index];
    rouse_household(world, who, outbox);
    for (PersonId kin = leaver.next_kin; kin != who;) {
        Person& person = persons[kin.index];
        kin = person.next_kin;
        --person.household;
        if (kin == who)
            person.next_kin = leaver.next_kin;
    }
    leaver.next_kin = who;
    leaver.household = 1;
}

void join_household(World& world, PersonId who, PersonId host, Outbox& outbox) {
    std::vector<Person>& persons = world.people.persons;
    rouse(world, host, outbox);
    rouse_household(world, host, outbox);
    Person& joiner = persons[who.index];
    joiner.next_kin = std::exchange(persons[host.index].next_kin, who);
    joiner.household = persons[host.index].household + 1;
    for (PersonId kin = joiner.next_kin; kin != who; kin = persons[kin.index].next_kin)
        persons[kin.index].household = joiner.household;
}

void part_from_partner(World& world, PersonId who, Outbox& outbox) {
    if (const PersonId partner = std::exchange(world.people.persons[who.index].partner, {})) {
        rouse(world, partner, outbox);
        world.people.persons[partner.index].partner = {};
    }
}

void hand_goods_to_game(World& world, PersonId who) {
    const Account purse{Account::Holder::person, who.index};
    for (GoodId good(0); good.index < world.pack.goods.size(); ++good.index)
        world.ledger.set_balance(purse, good, 0);
}

/// Frees the rows of those whom no fact tells of. It visits everyone, so it waits until several have gone.
void forget_the_departed(World& world) {
    constexpr std::size_t batch = 32;
    People& people = world.people;
    if (people.departed.size() % batch != 0)
        return;
    std::vector<bool> is_told_of(people.size());
    for (const Fact& fact : world.facts.ring)
        for (const PersonId who : {fact.subject, fact.actor})
            if (who)
                is_told_of[who.index] = true;
    for (const Life& life : people.lives)
        for (const PersonId who :
             {life.task.companion, life.invitation.until > world.now ? life.invitation.from : PersonId()})
            if (who)
                is_told_of[who.index] = true;
    if (world.inner != nullptr)
        world.inner->mark_remembered(is_told_of);
    std::erase_if(people.departed, [&](PersonId who) {
        if (is_told_of[who.index])
            return false;
        people.names[who.index].clear();
        people.vacant.push_back(who);
        return true;
    });
}

} // namespace

bool has_room_for_newcomer(const People& people) {
    return people.size() < most_people || !people.vacant.empty();
}

PersonId add_person(World& world, const Newcomer& newcomer, const Mark& mark, Outbox& outbox) {
    const bool is_player = newcomer.control == Control::player;
    const PersonId parent = newcomer.born_to;
    const Lodging lodging =
        is_player ? Lodging{world.places[mark.near].venue}
        : parent  ? lodge_among(world, world.people.persons[parent.index].home, newcomer.residents)
                  : lodge_newcomer(world, newcomer.home, mark);
    const PersonId who = take_row(world);
    Person& person = world.people.persons[who.index];
    Random random(world.seed, who.index, "newcomer", person.generation);
    const auto [youngest, oldest] = world.pack.census.adult_ages;
    person.home = lodging.home;
    person.bed_rank = lodging.bed_rank;
    person.next_kin = who;
    person.age = static_cast<std::uint16_t>(
        newcomer.age.value_or(youngest + static_cast<int>(random.below((oldest - youngest) * 2 / 3 + 1))));
    world.people.names[who.index] = newcomer.name.value_or(make_name(world.pack.names, who, random));
    set_hours(world, who);
    draw_gauges(world, who);
    if (!parent)
        endow(world, who);
    world.tally.births += static_cast<bool>(parent);
    world.people.lives[who.index] = {};
    if (world.inner != nullptr)
        world.inner->welcome(who);
    if (!is_player && world.pack.tiers.pin)
        world.people.lives[who.index].pin = *world.pack.tiers.pin;
    if (world.civil != nullptr)
        world.civil->welcome(who);
    enter(world, who, newcomer.control, mark, outbox);
    if (parent)
        join_household(world, who, parent, outbox);
    return who;
}

bool remove_person(World& world, PersonId who, std::optional<Fate> fate, Outbox& outbox) {
    People& people = world.people;
    if (fate && people.persons[who.index].is_protected_from(*fate))
        return false;
    if (fate == Fate::death && people.lives[who.index].is_present()) {
        Situation self = settle(world, who, outbox);
        emit(self, world.rules.died);
        commit(world, self);
    }
    if (world.civil != nullptr)
        world.civil->see_off(who, fate);
    if (world.inner != nullptr)
        world.inner->see_off(who);
    world.agenda.drop(who, std::numeric_limits<Minute>::max());
    if (people.lives[who.index].is_present())
        send_away(world, who, outbox);
    world.tally.deaths += fate == Fate::death;
    leave_household(world, who, outbox);
    part_from_partner(world, who, outbox);
    Person& leaver = people.persons[who.index];
    leaver = {
        .home = leaver.home, .next_kin = who, .schedule = leaver.schedule, .generation = leaver.generation};
    hand_goods_to_game(world, who);
    std::erase_if(world.direction.parts, [&](const Part& part) { return part.who == who; });
    for (Booking& booking : world.direction.bookings)
        std::erase(booking.guests, who);

    const ObjectId door = world.places[people.persons[who.index].home].door;
    people.lives[who.index] = {
        .task = {.from = door, .object = door}, .settled = world.now, .control = Control::gone};
    people.diaries[who.index] = std::vector<Leg>();
    people.departed.push_back(who);
    forget_the_departed(world);
    return true;
}

void move_house(World& world, PersonId who, PlaceId home, PersonId joins, std::span<const PersonId> residents,
                Outbox& outbox) {
    rouse(world, who, outbox);
    leave_household(world, who, outbox);
    if (world.people.persons[who.index].home != home) {
        const Lodging lodging = lodge_among(world, home, residents);
        world.people.persons[who.index].home = lodging.home;
        world.people.persons[who.index].bed_rank = lodging.bed_rank;
        set_hours(world, who);
    }
    if (joins)
        join_household(world, who, joins, outbox);
}

void set_partners(World& world, PersonId one, PersonId other, Outbox& outbox) {
    rouse(world, one, outbox);
    part_from_partner(world, one, outbox);
    if (!other)
        return;
    rouse(world, other, outbox);
    part_from_partner(world, other, outbox);
    world.people.persons[one.index].partner = other;
    world.people.persons[other.index].partner = one;
}

PersonId find_player(const World& world, std::string_view name) {
    for (const Part& part : world.direction.parts)
        if (const Control control = world.people.lives[part.who.index].control;
            (control == Control::player || control == Control::away) &&
            world.people.names[part.who.index] == name)
            return part.who;
    return {};
}

void seat_player(World& world, PersonId who, const Mark& mark, Outbox& outbox) {
    world.people.players.push_back(who);
    world.tiers.observers.push_back({.name = world.people.names[who.index],
                                     .position = mark.at.position,
                                     .towards = mark.at.position,
                                     .player = who});
    review_tier(world, who, outbox);
    reconsider_tiers(world, outbox);
}

void send_away(World& world, PersonId who, Outbox& outbox) {
    const bool was_observed_from = world.people.lives[who.index].control == Control::player;
    withdraw(world, who, outbox);
    announce(world, who, {Event::Kind::removed});
    if (was_observed_from)
        reconsider_tiers(world, outbox);
}

void bring_back(World& world, PersonId who, const Mark& mark, Outbox& outbox) {
    enter(world, who, Control::player, mark, outbox);
}

std::optional<Appointment> find_post(const World& world, PersonId who, JobId job, PlaceId workplace) {
    const Places& places = world.places;
    std::vector<bool> is_filled(places.slots.size());
    for (PersonId other(0); other.index < world.people.size(); ++other.index)
        if (const Person& person = world.people.persons[other.index]; person.post && other != who)
            is_filled[person.post_slot.index] = true;

    const Job& trade = world.rules.jobs[job.index];
    const NavPoint& home = places.site_of(places[world.people.persons[who.index].home].door);
    std::optional<Appointment> nearest;
    double least_m = ruled_out;
    for (ObjectId id(0); trade.uses && id.index < places.objects.size(); ++id.index) {
        const Object& object = places[id];
        if (object.kind != trade.uses || !(workplace ? places.is_within(object.place, workplace)
                                                     : trade.is_done_at(places[object.venue].kind)))
            continue;
        const NavPoint& site = places.site_of(id);
        const double apart_m = glm::distance(home.position, site.position);
        if (world.mesh().island_of(site.polygon) != world.mesh().island_of(home.polygon))
            continue;
        for (std::uint32_t i = 0; i < object.slot_count && apart_m < least_m; ++i)
            if (const SlotId slot(object.first_slot.index + i); !is_filled[slot.index]) {
                nearest = {job, id, slot};
                least_m = apart_m;
            }
    }
    return nearest;
}

bool change_job(World& world, PersonId who, const Appointment& appointment, Outbox& outbox) {
    Person& person = world.people.persons[who.index];
    if (person.is_protected_from(Fate::job_change))
        return false;
    const bool is_present = world.people.lives[who.index].is_present();
    if (is_present) {
        if (world.people.lives[who.index].role)
            break_off_behaviour(world, who, outbox);
        Situation self = settle(world, who, outbox);
        // The shift so far is paid at the old wage.
        if (const Task& task = self.life.task;
            task.action && task.object == person.post && self.life.control == Control::own_mind)
            halt(world, self);
        commit_and_rouse(world, self);
    }
    if (const Part* part = world.direction.find(who);
        part != nullptr && part->suspended.object == person.post)
        world.direction.part_of(who).suspended = {};
    person.job = appointment.job;
    person.post = appointment.post;
    person.post_slot = appointment.slot;
    person.schedule = {};
    if (const std::vector<ScheduleId>* shifts =
            person.job ? &world.rules.jobs[person.job.index].schedules : nullptr;
        shifts != nullptr && !shifts->empty())
        person.schedule = (*shifts)[person.post_slot.index % shifts->size()];
    set_hours(world, who);
    if (world.inner != nullptr)
        world.inner->note_job(who);
    if (world.civil != nullptr)
        world.civil->note_job(who);
    return true;
}

} // namespace kith
