#include "world/life/acting.hpp"

#include "world/life/itinerary.hpp"
#include "world/life/orders.hpp"
#include "world/life/profiles.hpp"
#include "world/life/senses.hpp"
#include "world/life/stations.hpp"
#include "world/life/tasks.hpp"
#include "world/life/tickets.hpp"
#include "world/life/whereabouts.hpp"
#include "world/state/doors.hpp"

#include <algorithm>
#include <cmath>

namespace kith {
namespace {

Walk walk_of(Situation& self) {
    constexpr float on_the_spot_m = 0.3F;
    constexpr float nearby_m = 1.5F;
    constexpr float standing_room_m = 0.45F;
    const Places& places = self.world.places;
    const Task& task = self.life.task;
    if (const Part* part = self.world.direction.find(self.who);
        part != nullptr && part->goal && self.life.control != Control::own_mind)
        return {part->aim.position.value_or(part->goal->position), self.set_out(),
                task.companion ? nearby_m : on_the_spot_m};
    if (task.companion && !task.slot && places[task.object].is_hidden)
        if (const BodyId other = self.world.people.lives[task.companion.index].body)
            return {self.world.crowd->location(other).position, self.set_out(), nearby_m};
    if (const NavPoint* spot = spot_for(self.world, self.who, task))
        return {spot->position, self.set_out(), on_the_spot_m};
    const Object& object = places[task.object];
    const float throng_m =
        object.is_hidden ? 0 : standing_room_m * std::sqrt(static_cast<float>(object.slot_count));
    return {places.site_of(task.object).position, self.set_out(), std::max(nearby_m, throng_m)};
}

/// Whom someone who stands is turned to: their companion, or a player whom they do something for.
void turn(World& world, const Life& life) {
    const Task& task = life.task;
    const bool is_for_player = task.action && !task.slot && life.sees;
    const PersonId other = task.companion ? task.companion : is_for_player ? life.sees : PersonId();
    if (const BodyId body = other ? world.people.lives[other.index].body : BodyId())
        world.crowd->face(life.body, Vec2(from_above(world.crowd->location(body).position -
                                                     world.crowd->location(life.body).position)));
}

/// Tells the game once an order of its own has come to an end.
void report_order(World& world, Situation& self) {
    Task& task = self.life.task;
    const Part* order = world.direction.find(self.who);
    if (order == nullptr || !order->has_order || task.is_travelling || task.action)
        return;
    const bool has_failed = self.life.setback.place || !self.unpaid.empty();
    if (order->goal && !has_failed && !self.life.body)
        task.origin = *order->goal;
    end_order(world, self.who, !has_failed);
}

void end_walk(World& world, Outbox& outbox, const WalkEnd& end) {
    Situation self = settle(world, PersonId(end.owner), outbox);
    const NavPoint at = location_of_body(world, self.life.body);
    if (end.result == WalkResult::arrived) {
        if (Leg& leg = world.people.diaries[end.owner].back(); !self.life.role)
            leg.travel_s = static_cast<std::uint16_t>(
                std::min<Tick>((world.now - leg.begins()) / ticks_per_second, Leg::no_way - 1));
        arrive(self);
    } else {
        fail_trip(self, end.result, object_near(world, self.who));
    }
    fit_body(world, self, at);
    commit(world, self);
    invite_companion(world, self);
}

} // namespace

Tick decision_period(const World& world, Tier tier) {
    return tier <= last_steered_tier ? world.pack.tiers.decision_ticks[tier] : ticks_per_second;
}

Tick next_decision(const World& world, PersonId who, const Life& life) {
    const Tick period = decision_period(world, life.tier);
    const Tick turn = world.now + period - (world.now + who.index) % period;
    const Tick ends = life.task.ends();
    return ends > world.now ? std::min(turn, ends) : turn;
}

void wake_at(World& world, PersonId who, Tick tick) {
    Life& life = world.people.lives[who.index];
    if (life.wakes != tick)
        world.sleepers.add(tick, who.index);
    life.wakes = tick;
    if (life.task.slot && life.tier != itinerary_tier) {
        Reservation& reservation = world.places.slots[life.task.slot.index];
        reservation = {std::max(reservation.expires, tick + decision_period(world, life.tier)), who};
    }
}

void note_gauges(World& world, PersonId who, Tick tick, std::span<const float> gauges) {
    constexpr float least_gap_minutes = 10;
    if (world.watch.covers(world.people, who))
        world.watch.note_gauges(world.people, who, tick, gauges.first(world.rules.gauges.size()),
                                world.rules.clock.ticks_in(least_gap_minutes));
}

Situation settle(World& world, PersonId who, Outbox& outbox) {
    Situation self = glimpse(world, who, outbox);
    note_gauges(world, who, self.now(), std::span(self.slots).subspan(slot::first_gauge));
    self.legs_dropped = std::exchange(self.life.legs_ahead, 0);
    if (Task& task = self.life.task; std::exchange(task.is_planned, false)) {
        Senses senses(self, Senses::Tense::present);
        task.commitment = task.action && world.decider != nullptr
                              ? world.decider->commit_to(task.action, senses)
                              : Commitment();
    }
    return self;
}

void take_slot(const World& world, Situation& self) {
    Task& task = self.life.task;
    if (task.slot && !world.places.slots[task.slot.index].is_free_for(self.who, world.now))
        task.slot = {};
    if (task.slot || !task.action)
        return;
    const Object& object = world.places[task.object];
    const bool is_post = task.object == self.person.post;
    if (!is_post && !(object.kind && world.rules.object_kinds[object.kind.index].offers(task.action)))
        return;
    const std::uint32_t rank = is_post ? self.person.post_slot.index - object.first_slot.index
                               : object.venue == world.places[self.person.home].venue ? self.person.bed_rank
                                                                                      : self.who.index;
    task.slot = free_slot(world, {&task.object, 1}, self.who, rank, world.now).second;
    if (!task.slot && world.rules[task.action].needs_object())
        task.duration = 0;
}

bool may_stand_at(const World& world, const Life& life, const Point& point) {
    return life.control == Control::player || world.mesh().is_loaded(point);
}

void note_tier(World& world, PersonId who, Tier tier) {
    Tier& held = world.people.lives[who.index].tier;
    --world.tiers.counts[held];
    ++world.tiers.counts[tier];
    std::vector<PersonId>& attentive = world.tiers.attentive;
    if (held <= last_attentive_tier && tier > last_attentive_tier)
        attentive.erase(std::ranges::lower_bound(attentive, who));
    if (held > last_attentive_tier && tier <= last_attentive_tier)
        attentive.insert(std::ranges::lower_bound(attentive, who), who);
    held = tier;
    announce(world, who, {.kind = Event::Kind::tier_changed, .amount = tier});
}

void commit(World& world, Situation& self) {
    const std::size_t row = self.who.index;
    Life& life = world.people.lives[row];
    // An itinerary reserves nothing, and nothing would free the slot when it led them elsewhere.
    if (const SlotId left = life.task.slot;
        left && (left != self.life.task.slot || self.life.tier == itinerary_tier)) {
        Reservation& reservation = world.places.slots[left.index];
        if (reservation.holder == self.who)
            reservation.expires =
                std::min(reservation.expires, world.now + 2 * decision_period(world, life.tier));
    }
    if (life.task.is_travelling != self.life.task.is_travelling && !world.tiers.observers.empty())
        world.tiers.marks_m[row] = 0; // They may have come out of a building, or gone in.

    if (life.role && !self.life.role) {
        world.halt_behaviour(self.who);
        end_order(world, self.who, false);
        world.direction.part_of(self.who).suspended = {};
        world.direction.drop_if_blank(self.who);
    }
    if (self.life.role)
        self.written.clear(); // The diary has the role, and not its every step.
    review_ticket(world, self);
    if (self.life.control != Control::own_mind)
        report_order(world, self);
    if (self.life.tier != life.tier)
        note_tier(world, self.who, self.life.tier);

    self.life.wakes = life.wakes;
    life = self.life;
    world.watch.lose_trace(self.who);
    self.store_gauges(world.people);
    note_gauges(world, self.who, self.now(), std::span(self.slots).subspan(slot::first_gauge));
    std::vector<Leg>& diary = world.people.diaries[row];
    diary.resize(diary.size() - std::exchange(self.legs_dropped, 0));
    if (!self.written.empty())
        write_diary(diary, self.written, world.now - world.rules.clock.ticks_in(minutes_per_day),
                    world.pack.limits.diary);
    strike_out(diary, self.unpaid);
    self.written.clear();
    self.unpaid.clear();
    post(*self.outbox, world);
    wake_at(world, self.who,
            life.tier <= last_steered_tier ? next_decision(world, self.who, life) : next_change(self));
}

void commit_and_rouse(World& world, Situation& self) {
    commit(world, self);
    wake_at(world, self.who, world.now + 1);
}

void rouse(World& world, PersonId who, Outbox& outbox) {
    Situation self = settle(world, who, outbox);
    commit_and_rouse(world, self);
}

bool start(World& world, Situation& self, const std::optional<Intent>& intent, ObjectId here) {
    if (intent && intent->offer.slot &&
        !world.places.slots[intent->offer.slot.index].is_free_for(self.who, world.now))
        return false;
    const NavPoint origin = origin_of(self);
    if (self.life.role && intent)
        leave_role(self);
    change_task(self, intent, here);
    set_off(world, self, here, origin);
    return true;
}

NavPoint origin_of(const Situation& self) {
    const Task& task = self.life.task;
    return !self.life.body && (task.is_travelling || task.origin.polygon) ? location_of(self.world, self.who)
                                                                          : NavPoint();
}

void set_off(World& world, Situation& self, ObjectId here, const NavPoint& origin) {
    Life& life = self.life;
    const Station* station =
        station_for(world, {self.who, here, world.people.lives[self.who.index].task.action});
    const NavPoint& at = origin.polygon       ? origin
                         : station != nullptr ? station->at
                                              : world.places.site_of(here);
    life.task.origin = origin;
    // Someone who is pinned may come out of a building whose region has since been unloaded.
    if (life.tier <= last_steered_tier && !life.body && !may_stand_at(world, life, at.position)) {
        life.tier = timed_tier;
        world.tiers.look_again_at(self.who.index);
    }
    const bool is_steered = life.tier <= last_steered_tier;
    const bool stays_inside =
        !life.body && station == nullptr && world.places[here].site == world.places[life.task.object].site;
    if (life.task.is_travelling && (!is_steered || stays_inside)) {
        if (is_cut_off(world, self.who, origin, life.task))
            fail_trip(self, WalkResult::unreachable, here);
        else
            time_trip(self);
    }
    if (is_steered)
        fit_body(world, self, at);
    commit(world, self);
    invite_companion(world, self);
}

void halt(World& world, Situation& self) {
    const ObjectId here = self.life.task.is_travelling ? object_near(world, self.who) : self.life.task.object;
    start(world, self, std::nullopt, here);
}

Driver driver_of(const World& world, PersonId who, const Life& life) {
    if (!world.direction.ownership_of(who).body)
        return Driver::crowd;
    return life.control == Control::player ? Driver::player : Driver::game;
}

void fit_body(World& world, Situation& self, const NavPoint& at) {
    Crowd& crowd = *world.crowd;
    BodyId& body = self.life.body;
    Task& task = self.life.task;
    if (self.life.tier > last_steered_tier ||
        (!task.is_travelling && world.places.is_out_of_sight(task.object))) {
        if (body) {
            crowd.remove(body);
            announce(world, self.who, {Event::Kind::body_removed});
        }
        body = {};
        self.life.sees = {};
        return;
    }
    if (!body || task.is_travelling)
        take_station(world, {self.who, task.object, task.action});
    if (!body) {
        body = crowd.add(self.who.index, world.rules.profile, at);
        ++self.life.placement;
        announce(world, self.who, {Event::Kind::body_added});
    }
    if (self.life.control != Control::behaviour)
        walk_as(world, self.life, world.rules.profile);
    crowd.drive(body, driver_of(world, self.who, self.life));
    task.origin = {};
    if (task.is_travelling) {
        task.arrives = never;
        Walk walk = walk_of(self);
        walk.keys = keys_of(world, self.who);
        crowd.walk(body, walk);
    } else if (task.slot && spot_for(world, self.who, task) != nullptr) {
        crowd.rest(body);
    } else {
        crowd.stand(body);
        turn(world, self.life);
    }
}

void end_order(World& world, PersonId who, bool is_done) {
    if (const Part* part = world.direction.find(who); part == nullptr || !part->has_order)
        return;
    Part& part = world.direction.part_of(who);
    part.goal.reset();
    part.pace = 1;
    part.has_order = false;
    part.aim = {};
    if (world.people.lives[who.index].control == Control::behaviour)
        part.has_failed = !is_done;
    else
        announce(world, who, {is_done ? Event::Kind::order_done : Event::Kind::order_failed});
}

void invite_companion(World& world, const Situation& self) {
    const Task& task = self.life.task;
    if (!task.companion || !task.action || task.is_travelling)
        return;
    Life& other = world.people.lives[task.companion.index];
    if (other.tier == itinerary_tier || other.control != Control::own_mind ||
        other.task.action == task.action || other.task.is_travelling ||
        !world.rules[task.action].spec->is_mutual)
        return;
    other.invitation = {task.action, self.who, task.ends()};
    if (other.wakes > world.now + 1)
        wake_at(world, task.companion, world.now + 1);
}

void move_bodies(World& world, Outbox& outbox, const Jobs& jobs) {
    if (world.crowd->is_idle())
        return;
    const std::span<const WalkEnd> ended = world.crowd->step(world.now, jobs);
    for (const WalkEnd& end : Recycled<WalkEnd>(ended.begin(), ended.end()))
        end_walk(world, outbox, end);
}

} // namespace kith
