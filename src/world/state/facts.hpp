/// The record of the latest facts, and the running totals of a run.
#pragma once

#include "world/view/fact.hpp"

namespace kith {

/// A fact that has just happened where people are steered, and may be seen or heard.
struct Stir {
    std::uint64_t fact = 0;
    Point position{}; ///< Of its actor at the time, or else of its subject.
    PersonId maker;   ///< Whichever that was.
};

/// The latest facts, numbered from 0 in the order in which they were recorded.
struct Facts {
    std::uint64_t recorded = 0;
    std::vector<Fact> ring;
    std::vector<Stir> stirs; ///< Since the last tick began.

    void record(Fact fact, std::size_t cap);
    bool erase(std::uint64_t number); ///< False if it is not kept.
    std::uint64_t oldest() const { return recorded - ring.size(); }
    bool holds(std::uint64_t number) const {
        return number >= oldest() && number < recorded && (*this)[number].kind;
    }
    const Fact& operator[](std::uint64_t number) const { return ring[number % ring.size()]; }
};

/// Running totals, for the account of a run.
struct Tally {
    std::vector<Tick> time_use;          ///< By activity.
    std::vector<std::uint64_t> started;  ///< By action.
    std::vector<std::uint64_t> payments; ///< By the name of the transfer.
    std::vector<std::int64_t> paid;
    std::uint64_t refused_deals = 0;
    std::uint64_t failed_trips = 0;
    std::uint64_t births = 0;
    std::uint64_t deaths = 0;
};

void describe(Fields<Stir>& fields);
void describe(Fields<Facts>& fields);
void describe(Fields<Tally>& fields);

} // namespace kith
