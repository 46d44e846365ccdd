/// What is kept of the people whom someone watches. It is diagnostic: nothing in the simulation reads it.
#pragma once

#include "decide/choice.hpp"
#include "world/state/people.hpp"

#include <deque>
#include <map>

namespace kith {

struct Reading {
    Tick tick = 0;
    std::vector<float> gauges;
};

/// A choice as it stood when it was made.
struct Decision {
    Tick tick = 0;
    std::string action;
    std::string cut_short; ///< The action that was running, if it had not ended.
    bool resumes = false;
    Choice options;
};

struct Watch {
    /// A decision takes about 20 KB.
    static constexpr std::size_t small_world = 500;
    static constexpr std::size_t most_chosen = 16;

    struct Record {
        Handle person = no_handle;
        std::deque<Reading> readings;
        std::deque<Decision> decisions;
    };

    bool times_phases = false;
    bool covers_small_world = false;
    std::vector<Handle> chosen;              ///< The latest is last.
    std::map<std::uint32_t, Record> records; ///< By row.

    bool covers(const People& people, PersonId who) const {
        return (covers_small_world && people.size() <= small_world) ||
               (!chosen.empty() && is_chosen(people, who));
    }
    /// Null if nothing is kept of them.
    const Record* find(const People& people, PersonId who) const;

    void choose(const People& people, PersonId who);
    /// A reading that says little is passed over, unless `least_gap` ticks have gone by since the last.
    void note_gauges(const People& people, PersonId who, Tick tick, std::span<const float> gauges,
                     Tick least_gap);
    void note_decision(const People& people, PersonId who, Decision decision);

private:
    bool is_chosen(const People& people, PersonId who) const;
    Record& record_of(const People& people, PersonId who);
};

} // namespace kith
