#include "world/life/itinerary.hpp"

#include "world/life/living.hpp"
#include "world/life/routine.hpp"
#include "world/life/senses.hpp"
#include "world/life/tasks.hpp"
#include "world/life/whereabouts.hpp"

#include <algorithm>

namespace kith {
namespace {

/// Everyone's hour is different, so that the drawing is spread over the day.
Tick own_hour_after(const Situation& self) {
    const Minute own = Random(self.world.seed, self.who.index, "own hour").below(minutes_per_day);
    const Minute ahead = (own - self.minute % minutes_per_day + minutes_per_day - 1) % minutes_per_day + 1;
    return self.world.rules.clock.tick_at(self.minute + ahead, self.now());
}

void follow_own_mind(Situation& future, Tick horizon, std::size_t most_legs) {
    const Task& task = future.life.task;
    for (Tick at = future.now();; at = next_change(future)) {
        live_until(future, whole_second_from(task.is_travelling ? task.arrives : at));
        future.outbox->clear();
        if (task.is_travelling) {
            arrive(future);
            continue;
        }
        const bool is_over = future.now() >= task.ends();
        if (is_over && (future.now() >= horizon || future.written.size() + 2 > most_legs) &&
            !future.written.empty())
            break;
        Senses senses(future, Senses::Tense::future);
        const std::optional<Intent> intent = senses.decide();
        if (!intent && !is_over)
            continue;
        if (future.written.size() + 2 > most_legs)
            break;
        change_task(future, intent, task.object);
        if (task.is_travelling)
            time_trip(future);
    }
}

} // namespace

void catch_up(Situation& self, Tick until) {
    const std::vector<Leg>& diary = self.world.people.diaries[self.who.index];
    Life& life = self.life;
    const auto begins = [&](std::size_t ahead) { return diary[diary.size() - ahead].begins(); };
    while (true) {
        const Tick next_leg = life.legs_ahead > 0 ? begins(life.legs_ahead) : never;
        if (life.tier == itinerary_tier && life.task.is_travelling &&
            life.task.arrives <= std::min(until, next_leg)) {
            live_until(self, life.task.arrives);
            arrive(self);
        } else if (next_leg <= until) {
            live_until(self, next_leg);
            const Leg& leg = diary[diary.size() - life.legs_ahead--];
            follow_leg(self, leg, life.legs_ahead > 0 ? begins(life.legs_ahead) : life.wakes);
        } else {
            return live_until(self, until);
        }
    }
}

Situation glimpse(const World& world, PersonId who, Outbox& unsent) {
    Situation self(world, who, unsent);
    if (self.life.is_present()) {
        catch_up(self, world.now);
        follow_clock(self);
    }
    return self;
}

Amount purse_of(const Situation& self, GoodId good) {
    Amount held = self.world.ledger.balance({Account::Holder::person, self.who.index}, good);
    for (const Transfer& transfer : self.outbox->transfers) {
        if (transfer.good == good && transfer.from.holder == Account::Holder::person)
            held = std::max<Amount>(held - transfer.amount, 0);
        if (transfer.good == good && transfer.to.holder == Account::Holder::person)
            held += transfer.amount;
    }
    return held;
}

void draw_itinerary(Situation& self, std::optional<Tick> length) {
    // An itinerary begins at an object, so whoever is shut away from theirs waits where they are.
    if (const Task& own = self.life.task;
        own.origin.polygon && is_cut_off(self.world, self.who, own.origin, own)) {
        self.written.clear();
        self.life.legs_ahead = 0;
        self.life.wakes =
            self.now() + 1 + self.world.rules.clock.ticks_in(self.world.pack.limits.retry_minutes);
        return;
    }
    Outbox unsent;
    Situation future = self;
    future.outbox = &unsent;
    const Tick horizon = length ? self.now() + *length : own_hour_after(self);
    const std::size_t most_legs = self.world.pack.limits.diary;
    future.written.reserve(most_legs);

    (self.is_abridged() ? follow_routine : follow_own_mind)(future, horizon, most_legs);

    self.written = std::move(future.written);
    self.life.legs_ahead = static_cast<std::uint16_t>(self.written.size());
    self.life.interrupted = {};
    self.life.top_speed_m_s = future.life.top_speed_m_s;
    self.life.wakes =
        future.now() + self.who.index % ticks_per_second; // Legs are whole seconds; ticks are not.
}

void strike_out(std::span<Leg> diary, std::span<const Leg> arrivals) {
    for (const Leg& arrival : arrivals) {
        const auto leg = std::find_if(diary.rbegin(), diary.rend(), [&](const Leg& other) {
            return other.begins_s <= arrival.begins_s && other.action == arrival.action;
        });
        if (leg != diary.rend())
            leg->action = {};
    }
}

void write_diary(std::vector<Leg>& diary, std::span<const Leg> legs, Tick keep_from, std::size_t cap) {
    std::size_t stale = 0;
    while (stale + 1 < diary.size() && (diary[stale + 1].begins() <= keep_from || diary.size() - stale > cap))
        ++stale;
    diary.erase(diary.begin(), diary.begin() + static_cast<std::ptrdiff_t>(stale));
    // Doubling would waste more than the rest of a distant person weighs.
    constexpr std::size_t spare = 4;
    if (diary.size() + legs.size() > diary.capacity())
        diary.reserve(diary.size() + legs.size() + spare);
    diary.insert(diary.end(), legs.begin(), legs.end());
}

} // namespace kith
