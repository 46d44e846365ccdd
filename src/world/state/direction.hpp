/// What the game has claimed or decreed: what it owns, whom it directs, and the story's settings.
#pragma once

#include "world/state/people.hpp"
#include "world/time/clock.hpp"

namespace kith {

/// What of a person is the game's to change, and not Kith's.
struct Ownership {
    bool body = false;
    bool actions = false;
    bool goods = false;
    std::vector<GaugeId> properties;
};

/// What a behaviour's ticket is about, beside its action.
struct Aim {
    Handle thing = no_handle; ///< A person or an object.
    std::optional<Point> position;
    std::string ports; ///< The leaf's numbers and words, as a JSON object.
};

/// Only those whom the game or a behaviour has singled out have one.
struct Part {
    PersonId who;
    std::optional<Ownership> owned; ///< Instead of everyone's.
    /// While they are taken: what they go back to, with `duration` cut to what is left. In a role: its task,
    /// whose time runs on. It holds no slot.
    Task suspended;
    std::optional<NavPoint> goal; ///< Where they were told to walk, beside their task's object.
    float pace = 1;               ///< Against their usual walk.
    bool has_order = false;       ///< The game has yet to hear how its last order ended.
    bool has_failed = false;      ///< A behaviour's last order did.
    bool is_agent = false;        ///< They have a class for good, and not only in a role.
    Aim aim;
};

/// A place that only its guests may use.
struct Booking {
    PlaceId place;
    std::vector<PersonId> guests;
};

/// Its past values are kept, since distant people live through their day after the event.
struct Variable {
    struct Change {
        Tick tick = 0;
        float value = 0;
    };

    VariableId id;
    std::vector<Change> changes; ///< Oldest first, and never empty.

    float at(Tick tick) const;
};

struct Direction {
    Ownership owned;
    bool owns_rays = false;
    std::vector<Part> parts;         ///< In order of person.
    std::vector<Booking> bookings;   ///< One for a place at most.
    std::vector<Variable> variables; ///< Those that have been set.
    std::vector<ClockSetting> clock; ///< `Rulebook::clock` follows these.
    Minute clock_drift = 0;          ///< How far it has been moved since people last made their plans afresh.
    std::uint32_t tickets_opened = 0;

    const Part* find(PersonId who) const;
    Part& part_of(PersonId who);      ///< Made if there is none.
    void drop_if_blank(PersonId who); ///< For someone who has their own mind back.
    const Ownership& ownership_of(PersonId who) const;
};

void describe(Fields<Ownership>& fields);
void describe(Fields<Aim>& fields);
void describe(Fields<Part>& fields);
void describe(Fields<Booking>& fields);
void describe(Fields<Variable::Change>& fields);
void describe(Fields<Variable>& fields);
void describe(Fields<Direction>& fields);

} // namespace kith
