/// Everyone's inner life, as it is saved. A fact is stored once, and a memory refers to it.
#pragma once

#include "world/view/fact.hpp"

#include <span>

namespace kith::psyche {

using LoreId = Id<struct LoreTag>;
using TraitId = Id<struct TraitTag, std::uint16_t>; ///< A facet, or after those a value.
using EmotionId = Id<struct EmotionTag, std::uint16_t>;
using AmbitionId = Id<struct AmbitionTag, std::uint16_t>;

using SkillId = Id<struct SkillTag, std::uint16_t>;
using Second = std::uint32_t; ///< Of the world's ticks.

constexpr Second second_of(Tick tick) {
    return static_cast<Second>(tick / ticks_per_second);
}

struct Telling {
    PersonId teller;
    PersonId hearer;
    PlaceId place;
    Second second = 0;
};

/// A fact that someone remembers. With no kind it is free text, in its `detail`.
struct Lore {
    Fact fact;
    LoreId origin;          ///< What it is a distortion of.
    LoreId refutes;         ///< The lie that it exposes.
    std::uint32_t from = 0; ///< Of a gathering, in minutes of the calendar.
    std::uint32_t to = 0;
    std::uint32_t label = 0; ///< Of what is authored, from 1.
    bool is_false = false;
    bool is_secret = false;
    std::uint8_t level = 0; ///< 1 for an insight, and above that a belief.
    std::vector<LoreId> evidence;
    std::vector<Telling> tellings; ///< The first so many. A distortion's are with its origin.
    PersonId liar;                 ///< Who made it up, if anyone is known to have.
};

struct Label {
    std::string id;
    std::string time;
};

class Lorebook {
public:
    const Lore& operator[](LoreId id) const { return rows_[id.index]; }
    Lore& operator[](LoreId id) { return rows_[id.index]; }
    std::span<const Lore> all() const { return rows_; }
    LoreId root_of(LoreId id) const { return rows_[id.index].origin ? rows_[id.index].origin : id; }
    bool is_held(LoreId id) const { return id.index < holds_.size() && holds_[id.index] > 0; }

    /// It is held once, for the caller to release. References to other lore do not outlast this.
    LoreId add(Lore lore);
    void hold(LoreId id) { ++holds_[id.index]; }
    /// What nothing holds any more is gone.
    void release(LoreId id);

    /// After a load: counts what lore holds of other lore, and what is in `held`. False if that cannot be so.
    bool recount(std::span<const LoreId> held);

    std::vector<Label> labels;

    friend void describe(Fields<Lorebook>& fields);

private:
    std::vector<Lore> rows_;
    std::vector<LoreId> vacant_;
    std::vector<std::uint32_t> holds_; ///< Derived.
};

enum class Source : std::uint8_t { lived, saw, heard, told, overheard, shared, thought, authored, informed };

constexpr std::array<std::string_view, 9> choices_of(Source) {
    return {"lived", "saw", "heard", "told", "overheard", "shared", "thought", "authored", "informed"};
}

struct Memory {
    LoreId lore;
    PersonId teller;
    Second learned = 0;
    Second recalled = 0;
    std::uint8_t importance = 1;
    std::uint8_t confidence = 100; ///< In hundredths.
    std::uint8_t repeats = 1;
    Source source = Source::lived;
};

enum class Regard : std::uint8_t { familiarity, trust, affinity, grievance };

constexpr std::array<std::string_view, 4> choices_of(Regard) {
    return {"familiarity", "trust", "affinity", "grievance"};
}

struct Bond {
    PersonId other;
    std::array<std::int8_t, 4> regard{}; ///< By Regard, up to 100. Trust and affinity go as far below zero.
    std::uint16_t meetings = 0;
    std::uint16_t last_day = 0;

    int operator[](Regard part) const { return regard[static_cast<std::size_t>(part)]; }
};

/// What has been done to a trait since it was drawn.
struct Shift {
    TraitId trait;
    float set = 0; ///< By the pack or the game.
    float drift = 0;
};

struct Practice {
    SkillId skill;
    float hours = 0;
};

struct Feeling {
    EmotionId emotion;
    float level = 0;
};

enum class Revision : std::uint8_t { none, surprise, need, company, appointment, blocked };

constexpr std::array<std::string_view, 6> choices_of(Revision) {
    return {"none", "surprise", "need", "company", "appointment", "blocked"};
}

struct Plan {
    AmbitionId ambition;
    std::uint8_t stage = 0;
    std::uint8_t done = 0; ///< Of that stage.
    std::uint8_t done_this_week = 0;
    std::uint8_t days_waited = 0; ///< For the step that is intended; 0 if none is.
    std::uint8_t day_of_week = 0;
    Revision revision = Revision::none;
    Second revised = 0;
};

struct Psyche {
    std::vector<Memory> memories; ///< In order of learning.
    std::vector<Bond> bonds;
    std::vector<Shift> shifts;
    std::vector<Feeling> feelings;
    std::vector<Practice> practice;
    Tick felt = 0; ///< Feelings and mood are as of this tick.
    float mood = 0;
    Plan plan;
    std::uint32_t unreflected = 0;
    Second reflected = 0;
    std::uint32_t postings_read = 0;
    JobId first_job;
    std::array<std::uint8_t, 5> big_five{};
    bool is_native = false; ///< Born while the world ran, so that they have no backstory.
};

struct Posting {
    std::string circle;
    LoreId lore;
    PersonId by;
    std::uint8_t confidence = 100;
};

struct Psyches {
    std::vector<Psyche> rows; ///< By person.
    Lorebook lore;
    std::vector<Posting> postings; ///< The latest of all circles'.
    std::uint32_t posted = 0;
};

void describe(Fields<Telling>& fields);
void describe(Fields<Lore>& fields);
void describe(Fields<Label>& fields);
void describe(Fields<Memory>& fields);
void describe(Fields<Bond>& fields);
void describe(Fields<Shift>& fields);
void describe(Fields<Practice>& fields);
void describe(Fields<Feeling>& fields);
void describe(Fields<Plan>& fields);
void describe(Fields<Psyche>& fields);
void describe(Fields<Posting>& fields);
void describe(Fields<Psyches>& fields);

} // namespace kith::psyche
