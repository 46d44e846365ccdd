/// The one pool of people: who each is, and what each is in the middle of.
#pragma once

#include "decide/arbiter.hpp"
#include "space/crowd/crowd.hpp"
#include "world/state/tiers.hpp"
#include "world/view/ids.hpp"

namespace kith {

/// What the game can protect someone from.
enum class Fate : std::uint8_t { death, leaving, jail, job_change };

constexpr std::array<std::string_view, 4> choices_of(Fate) {
    return {"death", "leaving", "jail", "job_change"};
}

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
    float importance = 0; ///< To the story, from 0 to 1.
    std::uint32_t generation = 0;
    std::uint8_t protections = 0; ///< A bit for each Fate.

    bool is_protected_from(Fate fate) const { return (protections >> static_cast<int>(fate) & 1) != 0; }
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
    bool is_declined = false; ///< The game handed its ticket back.
    std::uint32_t ticket =
        0;            ///< The serial number of its open ticket, or 0. Only someone with a body has one.
    Tick grace = 0;   ///< How long past its duration an open ticket may run.
    Tick departs = 0; ///< With `arrives`, it places a traveller who has no body along the way from `from`.
    Tick arrives = 0; ///< Expected while travelling, and afterwards the tick of arrival.
    Tick duration = 0;
    Tick deadline = never;

    Tick usual_end() const { return arrives + duration; } ///< Once they have arrived.
    Tick time_left(Tick now) const { return is_travelling ? duration : usual_end() - now; }
    Tick ends() const { return is_travelling ? never : std::min(usual_end() + grace, deadline); }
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
    ActionId action; ///< If the game failed its ticket, only this is avoided there.
    PlaceId place;
    Tick avoided_until = 0;
};

/// Who says what a person does.
enum class Control : std::uint8_t {
    own_mind,
    behaviour, ///< An agent's, which gives them orders.
    director,  ///< The game has taken them, and gives them orders.
    player,
    away, ///< A player who has left. Time stands still for them.
    gone, ///< Removed. The row keeps their name while a fact tells of them.
};

constexpr std::array<std::string_view, 6> choices_of(Control) {
    return {"own_mind", "behaviour", "director", "player", "away", "gone"};
}

struct Life {
    Task task;
    Interrupted interrupted;
    Invitation invitation;
    Setback setback;
    Tick settled = 0; ///< Their gauges, purse and task are true as of this tick.
    Tick wakes = never;
    BodyId body;
    std::uint32_t placement = 0;  ///< How many bodies they have been given.
    float top_speed_m_s = 0;      ///< The fastest that they have set out.
    std::uint16_t legs_ahead = 0; ///< The last so many legs of their diary are an itinerary.
    ActionId
        role; ///< An action that runs a behaviour. Their task is a part of it, and their mind may end it.
    ActionId intended; ///< On the way to a goal. Beginning it strikes it off.
    Tier tier = itinerary_tier;
    std::optional<Tier> pin;
    Control control = Control::own_mind;
    bool is_stuck = false;
    PersonId sees;       ///< The player whom their last ray found in sight.
    Tick looks_next = 0; ///< `never` while they wait for a ray.

    /// Those who are not have no body, slot or alarm, and are in no tier's count.
    bool is_present() const { return control < Control::away; }
    bool follows_own_mind() const { return control == Control::own_mind || role; }
    /// What they would be said to be doing, or going to do.
    ActionId action() const { return task.action ? task.action : role; }
};

/// Diaries count seconds in 32 bits.
constexpr Tick last_tick = Tick{4'000'000'000} * ticks_per_second;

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

    std::vector<PersonId> departed; ///< Gone, and perhaps still told of.
    std::vector<PersonId> vacant;   ///< Gone and forgotten; the last is used next.
    std::vector<PersonId> players;  ///< Those who are present, in order of joining.

    std::size_t size() const { return persons.size(); } ///< In rows, used or not.
    Handle handle_of(PersonId who) const {
        return who ? make_handle(HandleKind::person, who.index, persons[who.index].generation) : no_handle;
    }
    /// Nobody who is gone is found.
    PersonId find(Handle handle) const;
    /// By handle, or else by name. A player comes before a namesake.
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
