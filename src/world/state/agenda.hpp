/// Appointments. Each takes the place of its person's schedule for a while, at every tier.
#pragma once

#include "world/time/clock.hpp"

namespace kith {

struct Engagement {
    PersonId who;
    PersonId host;
    PlaceId place;
    ActivityId activity;
    ActionId action;   ///< The only one that it is for, if any is.
    Minute leaves = 0; ///< Early enough to be there on time.
    Minute from = 0;
    Minute to = 0;
};

struct Agenda {
    std::vector<Engagement> engagements; ///< By person, and then by time.

    std::span<const Engagement> of(PersonId who) const;
    /// The first that is not over; null if there is none.
    const Engagement* next(PersonId who, Minute minute) const;
    void add(const Engagement& engagement);
    /// Those of someone's that end by a minute.
    void drop(PersonId who, Minute ended_by);
};

void describe(Fields<Engagement>& fields);
void describe(Fields<Agenda>& fields);

} // namespace kith
