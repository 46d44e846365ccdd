#include "world/life/tiering.hpp"

#include "core/prefetch.hpp"
#include "world/life/acting.hpp"
#include "world/life/orders.hpp"
#include "world/life/stations.hpp"
#include "world/life/tasks.hpp"
#include "world/life/whereabouts.hpp"
#include "world/state/doors.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kith {
namespace {

constexpr double far_away = std::numeric_limits<double>::infinity();
constexpr std::size_t lap_ticks = ticks_per_second / 2;

struct Sighting {
    double distance_m = far_away;
    bool is_hidden = false;
    bool is_loaded = true;
};

double distance_from_observers_m(const World& world, const Point& position) {
    double square = far_away;
    for (const Observer& observer : world.tiers.observers)
        square = std::min(square, glm::dot(observer.position - position, observer.position - position));
    return std::sqrt(square);
}

/// By how far they can have come from one end of their trip, or have left to go to the other.
double least_distance_m(const World& world, const Life& life, const Presence& trip) {
    const double m_per_tick = std::max(life.top_speed_m_s, world.pack.walking.speed_m_s[1]) *
                              world.links().haste() / ticks_per_second;
    const auto by_way_of = [&](ObjectId end, Tick ticks) {
        return distance_from_observers_m(world, world.places.site_of(end).position) -
               m_per_tick * static_cast<double>(ticks);
    };
    return std::max(by_way_of(trip.from, world.now - trip.departs),
                    by_way_of(trip.object, trip.arrives - world.now)) -
           world.links().longest_m();
}

Sighting sight(const World& world, PersonId who) {
    if (world.tiers.observers.empty())
        return {};
    const Presence presence = presence_of(world, who);
    const double nearer = 1 + world.pack.tiers.importance * world.people.persons[who.index].importance;
    // Finding someone along their route is dear, and needless if they are certain to be far off.
    if (const Life& life = world.people.lives[who.index];
        life.tier == itinerary_tier && presence.is_travelling && presence.origin == nullptr)
        if (const double least_m = least_distance_m(world, life, presence) / nearer;
            least_m > 2 * std::ranges::max(world.tiers.reach_m))
            return {least_m};
    const Point position = rough_position_of(world, who, presence);
    return {distance_from_observers_m(world, position) / nearer,
            !presence.is_travelling && world.places.is_out_of_sight(presence.object),
            world.mesh().is_loaded(position)};
}

double edge_m(const World& world, Tier tier, Tier held) {
    return world.tiers.reach_m[tier] * (held <= tier ? 1 + world.pack.tiers.hysteresis : 1);
}

/// Those whom the game directs or plays are steered wherever they are, and never draw an itinerary.
std::optional<Tier> pin_of(const Life& life) {
    if (life.control == Control::behaviour && !life.role && life.pin)
        return std::min(*life.pin, timed_tier);
    return life.control <= Control::behaviour ? life.pin : std::min(life.pin.value_or(1), timed_tier);
}

/// Nobody inside a sealed place is steered, however near.
Tier earned(const World& world, const Sighting& sighting, Tier held) {
    if (world.tiers.observers.empty())
        return timed_tier;
    Tier tier = sighting.is_hidden ? timed_tier : 0;
    while (tier < itinerary_tier && sighting.distance_m >= edge_m(world, tier, held))
        ++tier;
    return tier;
}

/// Some of tier 3 is kept for those who walk out of sight, who would otherwise fall straight to tier 4.
std::uint32_t room_in(const World& world, Tier tier, Tier held) {
    const std::uint32_t cap = world.pack.tiers.cap[tier];
    return tier == timed_tier && held == itinerary_tier && !world.tiers.observers.empty() ? cap - cap / 100
                                                                                          : cap;
}

double odometer_m(const World& world) {
    return world.tiers.odometer_extra_m +
           static_cast<double>(world.now) * world.pack.walking.speed_m_s[1] / ticks_per_second;
}

/// True if the person changed tier. If they `may_wait`, a change between tiers 3 and 4 is left for the next
/// lap.
bool review(World& world, PersonId who, const Sighting& sighting, bool may_wait, Outbox& outbox) {
    Tiers& tiers = world.tiers;
    const Life& life = world.people.lives[who.index];
    const Tier held = life.tier;
    if (const std::optional<Tier> pin = life.is_present() ? pin_of(life) : held) {
        change_tier(world, who, *pin, outbox);
        tiers.marks_m[who.index] = life.tier == *pin ? far_away : 0;
        tiers.lap_moved = tiers.lap_moved || life.tier != *pin; // They wait for their region.
        return life.tier != held;
    }
    const Tier wanted = earned(world, sighting, held);
    if (may_wait && life.control == Control::own_mind && wanted != held &&
        std::min(wanted, held) > last_steered_tier) {
        tiers.marks_m[who.index] = 0;
        tiers.lap_moved = true;
        return false;
    }
    Tier tier = sighting.is_loaded ? wanted : std::max(wanted, timed_tier);
    while (tier != held && tier < itinerary_tier && tiers.counts[tier] >= room_in(world, tier, held))
        ++tiers.turned_away[tier++];
    change_tier(world, who, tier, outbox);
    tier = life.tier;

    // Someone at tier 3 who comes out of a building is looked at then; an itinerary gives no such notice.
    double slack_m = tier == wanted ? far_away : 0;
    for (Tier edge = sighting.is_hidden && tier == timed_tier ? timed_tier : 0; edge < itinerary_tier; ++edge)
        slack_m = std::min(slack_m, std::abs(sighting.distance_m - edge_m(world, edge, tier)));
    const float haste = std::max(life.top_speed_m_s / world.pack.walking.speed_m_s[1], 1.0F);
    const MeshLinks& links = world.links();
    tiers.marks_m[who.index] =
        odometer_m(world) + std::max(slack_m - links.longest_m(), 0.0) / (haste * links.haste());
    return tier != held;
}

/// A tier that turned people away draws in, so that its farthest make room for nearer ones; one with room to
/// spare lets out again.
void adjust_reaches(World& world) {
    constexpr float gain = 0.1F;
    constexpr float most = 0.1F;
    Tiers& tiers = world.tiers;
    for (Tier tier = 0; tier < itinerary_tier; ++tier) {
        const auto room = static_cast<float>(room_in(world, tier, itinerary_tier));
        const float pressure = tiers.turned_away[tier] > 0
                                   ? static_cast<float>(tiers.turned_away[tier])
                                   : std::min(static_cast<float>(tiers.counts[tier]) - room, 0.0F);
        const float full = world.pack.tiers.reach_m[tier];
        const float change = std::clamp(-gain * pressure / std::max(room, 1.0F), -most, most);
        const float reach = std::clamp(tiers.reach_m[tier] * (1 + change), std::min(full, 1.0F), full);
        tiers.odometer_extra_m += std::abs(reach - tiers.reach_m[tier]) * (1 + world.pack.tiers.hysteresis);
        tiers.reach_m[tier] = reach;
    }
}

void end_lap(World& world) {
    Tiers& tiers = world.tiers;
    if (!tiers.observers.empty())
        adjust_reaches(world);
    tiers.is_settled = tiers.observers.empty() && !tiers.lap_moved;
    if (!std::exchange(tiers.lap_roused, false))
        tiers.rouses_before = 0;
    tiers.lap_moved = false;
    tiers.turned_away = {};
    tiers.cursor = 0;
}

/// While time is skipped nobody changes tier, but plans may still have to be made afresh.
bool is_sweeping(const Tiers& tiers) {
    return tiers.rouses_before != 0 || (!tiers.is_settled && tiers.skips_until == 0);
}

void follow_player(const World& world, Observer& observer) {
    const BodyId body = world.people.lives[observer.player.index].body;
    const Point position =
        body ? world.crowd->position_at(body, world.now)
             : rough_position_of(world, observer.player, presence_of(world, observer.player));
    observer.moved_m += glm::distance(observer.position, position);
    observer.position = observer.towards = position;
}

/// True if the person's plans were older than the game's last word.
bool rouse_if_stale(World& world, PersonId who, Outbox& outbox) {
    const Life& life = world.people.lives[who.index];
    if (life.settled >= world.tiers.rouses_before || !life.is_present())
        return false;
    rouse(world, who, outbox);
    world.tiers.lap_roused = world.tiers.lap_moved = true;
    return true;
}

/// For two laps, since those who are left behind may hold all of the places in the first.
void hurry(World& world) {
    world.tiers.hurried = world.tiers.observers.empty() ? 0 : 2 * world.people.size();
}

void move_observers(World& world, Tick ticks) {
    double longest_m = 0;
    for (Observer& observer : world.tiers.observers) {
        if (observer.player)
            follow_player(world, observer);
        const double left_m = glm::distance(observer.position, observer.towards);
        const double step_m =
            std::min(left_m, static_cast<double>(observer.speed_m_s * ticks) / ticks_per_second);
        if (step_m > 0)
            observer.position += (observer.towards - observer.position) * (step_m / left_m);
        longest_m = std::max(longest_m, observer.moved_m + step_m);
        observer.moved_m = 0;
    }
    world.tiers.odometer_extra_m += longest_m;
    if (longest_m > world.pack.tiers.reach_m[last_steered_tier] / 2)
        hurry(world);
}

/// A small world is swept in a few batches, so that the ticks between can be skipped.
std::size_t batch_size(const World& world) {
    constexpr std::size_t least = 256;
    return std::min<std::size_t>(std::max(world.people.size() / lap_ticks + 1, least),
                                 world.pack.tiers.checks_per_tick);
}

Tick sweep_interval(const World& world) {
    return static_cast<Tick>(
        std::max<std::size_t>(lap_ticks / (world.people.size() / batch_size(world) + 1), 1));
}

/// Where the next few who are due a look are. Finding that is most of a sweep's work, and only reads.
class Lookout {
public:
    Lookout(const World& world, const Jobs& jobs, std::size_t end)
        : world_(world), jobs_(jobs), end_(end), reading_m_(odometer_m(world)) {}

    bool is_due(std::size_t row) const {
        return world_.tiers.marks_m[row] <= reading_m_ && world_.tiers.skips_until == 0;
    }

    /// To be asked in order of id, of those who are due, and of no more than `most` from now on.
    const Sighting& sighting_of(PersonId who, std::size_t most) {
        while (next_ < count_ && people_[next_] < who)
            ++next_;
        if (next_ == count_ || people_[next_] != who)
            look_from(who, std::min(most, at_once));
        return sightings_[next_];
    }

private:
    static constexpr std::size_t at_once = 128;
    static constexpr std::size_t looks_per_chunk = 32;

    void look_from(PersonId who, std::size_t most) {
        for (next_ = count_ = 0; who.index < end_ && count_ < most; ++who.index)
            if (is_due(who.index))
                people_[count_++] = who;
        jobs_.for_chunks(count_, looks_per_chunk, [&](std::size_t, std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                prefetch(world_.people.lives[people_[i].index], world_.people.persons[people_[i].index],
                         world_.people.diaries[people_[i].index]);
            for (std::size_t i = begin; i < end; ++i) {
                const Life& life = world_.people.lives[people_[i].index];
                sightings_[i] = life.is_present() && !pin_of(life) ? sight(world_, people_[i]) : Sighting();
            }
        });
    }

    const World& world_;
    const Jobs& jobs_;
    std::size_t end_;
    double reading_m_;
    std::array<PersonId, at_once> people_;
    std::array<Sighting, at_once> sightings_;
    std::size_t next_ = 0;
    std::size_t count_ = 0;
};

void assign_all(World& world, Outbox& outbox) {
    const std::size_t count = world.people.size();
    std::vector<Sighting> sightings(count);
    std::vector<std::uint32_t> nearest_first;
    nearest_first.reserve(count);
    std::array<std::uint32_t, tier_count> counts{};
    for (PersonId who(0); who.index < count; ++who.index) {
        const Life& life = world.people.lives[who.index];
        if (!life.is_present())
            continue;
        if (const std::optional<Tier> pin = pin_of(life)) {
            change_tier(world, who, *pin, outbox);
            ++counts[life.tier];
        } else {
            sightings[who.index] = sight(world, who);
            nearest_first.push_back(who.index);
        }
    }
    std::stable_sort(nearest_first.begin(), nearest_first.end(), [&](std::uint32_t a, std::uint32_t b) {
        return sightings[a].distance_m < sightings[b].distance_m;
    });

    world.tiers.reach_m = world.pack.tiers.reach_m;
    for (const std::uint32_t id : nearest_first) {
        Tier tier = std::max(earned(world, sightings[id], itinerary_tier),
                             sightings[id].is_loaded ? Tier{0} : timed_tier);
        for (; tier < itinerary_tier && counts[tier] >= room_in(world, tier, itinerary_tier); ++tier)
            world.tiers.reach_m[tier] =
                static_cast<float>(std::min<double>(world.tiers.reach_m[tier], sightings[id].distance_m));
        ++counts[tier];
        change_tier(world, PersonId(id), tier, outbox);
    }
}

/// What has been planned one way is lived that way, up to now.
void abridge(World& world, bool is_abridged, Outbox& outbox) {
    if (world.tiers.is_abridged == is_abridged)
        return;
    for (PersonId who(0); who.index < world.people.size(); ++who.index)
        if (const Life& life = world.people.lives[who.index];
            life.is_present() && life.tier == itinerary_tier)
            rouse(world, who, outbox);
    world.tiers.is_abridged = is_abridged;
}

/// The rest of a steered walk becomes a timed one.
void time_rest_of_walk(const World& world, Situation& self) {
    Task& task = self.life.task;
    const ObjectId near = object_near(world, self.who);
    const std::optional<float> from_near_m = walk_between(
        world, world.places[near].site, world.places[task.object].site, keys_of(world, self.who));
    if (!from_near_m || is_cut_off(world, self.who, task.origin, task))
        return fail_trip(self, WalkResult::unreachable, near);
    const float left_m = world.crowd->remaining_m(self.life.body).value_or(*from_near_m);
    task.from = near;
    task.departs = world.now;
    task.arrives = world.now + 1 + static_cast<Tick>(left_m * ticks_per_second / self.set_out());
}

} // namespace

void change_tier(World& world, PersonId who, Tier tier, Outbox& outbox) {
    Life& life = world.people.lives[who.index];
    const Tier held = life.tier;
    if (world.tiers.skips_until != 0)
        tier =
            world.tiers.is_abridged && life.follows_own_mind() ? itinerary_tier : std::max(tier, timed_tier);
    if (life.control == Control::behaviour && !life.role) // An itinerary would carry them off to an object.
        tier = std::min(tier, timed_tier);
    if (tier == held)
        return;
    if (std::max(tier, held) <= last_steered_tier) {
        note_tier(world, who, tier);
        if (const Tick turn = next_decision(world, who, life); turn < life.wakes)
            wake_at(world, who, turn);
        return;
    }

    if (held <= last_steered_tier)
        break_off_behaviour(world, who, outbox);
    const NavPoint at = tier <= last_steered_tier ? location_of(world, who) : NavPoint();
    if (tier <= last_steered_tier && !may_stand_at(world, life, at.position))
        return change_tier(world, who, timed_tier, outbox);
    Situation self = settle(world, who, outbox);
    self.life.tier = tier;
    if (held == itinerary_tier)
        take_slot(world, self);
    if (const Task& task = self.life.task; self.life.body && (task.is_travelling || !task.slot))
        self.life.task.origin = location_of(world, who);
    if (self.life.body && self.life.task.is_travelling)
        time_rest_of_walk(world, self);
    const NavPoint* spot = self.life.task.slot ? spot_for(world, who, self.life.task) : nullptr;
    fit_body(world, self, spot != nullptr && !self.life.task.is_travelling ? *spot : at);
    commit(world, self);
}

void pin_tier(World& world, PersonId who, std::optional<int> tier, Outbox& outbox) {
    Life& life = world.people.lives[who.index];
    life.pin = tier;
    if (const std::optional<Tier> pin = pin_of(life))
        change_tier(world, who, *pin, outbox);
    world.tiers.look_again_at(who.index);
}

void review_tier(World& world, PersonId who, Outbox& outbox) {
    for (Observer& observer : world.tiers.observers)
        if (observer.player == who)
            follow_player(world, observer);
    review(world, who, sight(world, who), false, outbox);
    world.tiers.look_again_at(who.index);
}

void begin_skip(World& world, Tick ticks, bool is_abridged, Outbox& outbox) {
    abridge(world, is_abridged, outbox);
    world.tiers.skips_until = world.now + ticks;
    for (PersonId who(0); who.index < world.people.size(); ++who.index)
        if (const Life& life = world.people.lives[who.index];
            life.tier <= last_steered_tier || (is_abridged && life.is_present()))
            change_tier(world, who, timed_tier, outbox);
}

void assign_tiers(World& world, Outbox& outbox, const Jobs& jobs) {
    if (world.tiers.skips_until == world.now) {
        abridge(world, false, outbox);
        world.tiers.skips_until = 0;
        move_observers(world, 0);
        assign_all(world, outbox);
        return reconsider_tiers(world, outbox);
    }
    Tiers& tiers = world.tiers;
    if (!is_sweeping(tiers) || world.now % sweep_interval(world) != 0)
        return;
    move_observers(world, sweep_interval(world));
    const std::uint32_t first = tiers.cursor;
    const std::size_t end = std::min(first + batch_size(world), world.people.size());
    Lookout lookout(world, jobs, end);
    std::size_t looks_left = tiers.hurried > 0 ? batch_size(world) : world.pack.tiers.looks_per_tick;
    std::uint32_t moves_left = world.pack.tiers.moves_per_tick;
    const std::uint32_t kept_for_bodies = moves_left - moves_left / 4;
    for (; tiers.cursor < end && looks_left > 0 && moves_left > 0; ++tiers.cursor) {
        if (tiers.rouses_before != 0 && rouse_if_stale(world, PersonId(tiers.cursor), outbox)) {
            --moves_left;
            continue;
        }
        if (!lookout.is_due(tiers.cursor))
            continue;
        const PersonId who(tiers.cursor);
        const bool may_wait = tiers.hurried > 0 && moves_left <= kept_for_bodies;
        if (review(world, who, lookout.sighting_of(who, looks_left--), may_wait, outbox)) {
            --moves_left;
            tiers.lap_moved = true;
        }
    }
    tiers.hurried -= std::min(tiers.hurried, tiers.cursor - first);
    if (tiers.cursor == world.people.size())
        end_lap(world);
}

Tick next_sweep(const World& world) {
    const Tick interval = sweep_interval(world);
    return std::min(is_sweeping(world.tiers) ? world.now + interval - world.now % interval : never,
                    world.tiers.skips_until != 0 ? world.tiers.skips_until : never);
}

void reconsider_tiers(World& world, Outbox& outbox) {
    if (world.now == 0)
        assign_all(world, outbox);
    else
        hurry(world);
    world.tiers.marks_m.assign(world.people.size(), 0);
    world.tiers.resume_sweep();
}

void list_attentive(World& world) {
    world.tiers.attentive.clear();
    for (PersonId who(0); who.index < world.people.lives.size(); ++who.index)
        if (const Life& life = world.people.lives[who.index];
            life.is_present() && life.tier <= last_attentive_tier)
            world.tiers.attentive.push_back(who);
}

void reconsider_plans(World& world) {
    world.tiers.rouses_before = world.now + 1;
    world.tiers.lap_roused = true;
}

} // namespace kith
