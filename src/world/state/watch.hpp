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
    bool is_advised = false;
    Choice options;
};

/// Where someone was last found, and how soon and how fast they can have left. It lets a view of the level
/// pass over nearly everyone without looking at them.
struct Trace {
    Vec2 at{};
    float speed_m_s = -1; ///< Below zero if nothing is known.
    std::uint32_t stays_until_s = 0;
    PlaceId inside; ///< The sealed place that they stay in.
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

    std::string language; ///< Empty for the pack's own.
    bool times_phases = false;
    bool covers_small_world = false;
    std::vector<Handle> chosen;              ///< The latest is last.
    std::map<std::uint32_t, Record> records; ///< By row.

    /// By row. Only queries fill and read them, and answer the same without them.
    mutable std::vector<Trace> traces;

    /// For whenever someone's plans change.
    void lose_trace(PersonId who) {
        if (who.index < traces.size())
            traces[who.index] = {};
    }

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
