/// The one pool of people: who each is, and what each is in the middle of.
#pragma once

#include "decide/arbiter.hpp"
#include "space/crowd/crowd.hpp"
#include "world/state/tiers.hpp"
#include "world/view/ids.hpp"

namespace kith {

struct Person {
    PlaceId home;
    std::uint32_t bed_rank = 0; ///< Among the home's residents. It decides whose bed and chair is whose.
    PersonId next_kin;          ///< A household is a ring.
    PersonId partner;
    ObjectId post;
    SlotId post_slot;
    float speed_m_s = 1;
    JobId job;
    ScheduleId schedule;
    std::int16_t shift_minutes = 0; ///< How far ahead of their schedule they live.
    std::uint16_t commute_minutes = 0;
    std::uint16_t age = 0;
    std::uint16_t household = 1;
};

/// One run of an action: go to an object, then spend time there. With no action it is idling.
struct Task {
    ActionId action;
    bool is_travelling = false;
    bool is_planned =
        false; ///< It came from an itinerary, which has already weighed what might interrupt it.
    ObjectId from;
    ObjectId object;
    SlotId slot;
    PersonId companion;
    Commitment commitment;
    NavPoint origin; ///< Where someone with no body set out from, or stands, if that is not at an object.
    bool is_paid_for = false;
    Tick departs = 0; ///< With `arrives`, it places a traveller who has no body along the way from `from`.
    Tick arrives = 0; ///< Expected while travelling, and afterwards the tick of arrival.
    Tick duration = 0;
    Tick deadline = never;

    Tick ends() const { return is_travelling ? never : std::min(arrives + duration, deadline); }
};

/// A task that was interrupted, and will be finished.
struct Interrupted {
    Commitment commitment;
    Tick duration = 0; ///< What is left of it; 0 when there is none.
    Tick lapses = 0;
    bool is_paid_for = false;
};

struct Invitation {
    ActionId action;
    PersonId from;
    Tick until = 0;
};

/// The last trip's end, and the place that it failed to reach.
struct Setback {
    WalkResult result = WalkResult::arrived;
    PlaceId place;
    Tick avoided_until = 0;
};

struct Life {
    Task task;
    Interrupted interrupted;
    Invitation invitation;
    Setback setback;
    Tick settled = 0; ///< Their gauges, purse and task are true as of this tick.
    Tick wakes = never;
    BodyId body;
    float top_speed_m_s = 0;      ///< The fastest that they have set out.
    std::uint16_t legs_ahead = 0; ///< The last so many legs of their diary are an itinerary.
    Tier tier = itinerary_tier;
    bool is_pinned = false;
    bool is_stuck = false;
};

/// A task in twelve bytes, to the second: a line of a diary, or of an itinerary.
struct Leg {
    static constexpr std::uint16_t no_way = 0xffff;

    std::uint32_t begins_s = 0;
    ObjectId object;
    ActionId action;
    std::uint16_t travel_s = 0;

    Tick begins() const { return begins_s * ticks_per_second; }
};

struct People {
    std::vector<std::string> names;
    std::vector<Person> persons;
    std::vector<Life> lives;
    std::vector<std::vector<Leg>> diaries;
    /// For each person, the value of every gauge and then the waking hours that each has been urgent.
    std::vector<float> gauges;

    std::size_t size() const { return persons.size(); }
    /// By name, or else by number.
    PersonId find(std::string_view name) const;
};

void describe(Fields<Person>& fields);
void describe(Fields<Task>& fields);
void describe(Fields<Interrupted>& fields);
void describe(Fields<Invitation>& fields);
void describe(Fields<Setback>& fields);
void describe(Fields<Life>& fields);
void describe(Fields<Leg>& fields);
void describe(Fields<People>& fields);

} // namespace kith
