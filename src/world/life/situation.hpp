/// A working copy of one person, with the slots that expressions read. Every tier lives through this, so a
/// day that is drawn ahead, settled late or watched second by second follows the same rules. It only reads
/// the world; what it would change goes to an outbox.
#pragma once

#include "world/life/outbox.hpp"

namespace kith {

struct Situation {
    Situation(const World& of_world, PersonId person_id, Outbox& to_outbox);

    const World& world;
    const Person& person;
    PersonId who;
    Life life;
    Outbox* outbox;
    std::span<const GaugeId> owned; ///< Gauges that only the game changes.
    std::uint16_t legs_dropped = 0; ///< Of an itinerary that is given up.
    Recycled<Leg> written;          ///< New lines for the diary.
    Recycled<Leg> unpaid;           ///< Arrivals at actions that could not be paid for after all.

    Minute minute = -1;
    Tick block_ends = never; ///< When the schedule next calls for something else.
    // Only as much of these is set as the rulebook uses.
    std::array<float, most_slots> slots;
    std::array<float, most_gauges> urgent_hours;
    std::array<bool, most_gauges> applies;

    Tick now() const { return life.settled; }
    float& gauge(std::size_t index) { return slots[slot::first_gauge + index]; }
    float gauge(std::size_t index) const { return slots[slot::first_gauge + index]; }
    bool is_owned(std::size_t index) const {
        return std::find(owned.begin(), owned.end(), GaugeId(index)) != owned.end();
    }
    void set_gauge(std::size_t index, float value); ///< Unless the game owns it.
    /// Otherwise they do only what they are told, and are never counted as stuck for a need.
    bool has_own_mind() const { return life.follows_own_mind() && world.decider != nullptr; }
    /// They follow the routine, and their needs stand still.
    bool is_abridged() const { return world.tiers.is_abridged && life.tier == itinerary_tier; }
    float evaluate(const Expression& expression) const { return expression.evaluate(slots); }
    bool is_scheduled(ActivityId activity) const {
        return slots[slot::scheduled] == static_cast<float>(activity.index);
    }

    float speed_m_s() const;
    /// The same, noted as the speed of a trip.
    float set_out();

    /// Brings the slots up to date after time has passed, or after the task has changed.
    void sense_time();
    void sense_task();

    /// Writes back the gauges alone, which nobody else reads.
    void store_gauges(People& people) const;

private:
    void sense_direction();
    void sense_conditions();
};

/// What a person's schedule calls for at a minute, in the world's own minutes.
ScheduleBlock scheduled_for(const Person& person, Minute minute, const Rulebook& rules);

} // namespace kith
