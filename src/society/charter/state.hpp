/// What is saved of a society. Whoever may outlast their row is named by a handle.
#pragma once

#include "world/state/ledger.hpp"
#include "world/state/people_specs.hpp"
#include "world/time/clock.hpp"

namespace kith::society {

using GoalId = Id<struct GoalTag, std::uint16_t>;
using GroupKindId = Id<struct GroupKindTag, std::uint16_t>;
using FactionId = Id<struct FactionTag, std::uint16_t>;
using CrimeId = Id<struct CrimeTag, std::uint16_t>;

/// The society's own count, from its founding. It goes by ticks, whatever the game does to the clock.
using Day = std::int32_t;
/// Of an event or a group. They count from 1, so 0 is none.
using Serial = std::uint32_t;

enum class Relation : std::uint8_t { spouse, child, sibling, parent, former_spouse };

constexpr std::array<std::string_view, 5> choices_of(Relation) {
    return {"spouse", "child", "sibling", "parent", "former_spouse"};
}

struct Kin {
    Handle who = no_handle;
    Relation relation = Relation::spouse; ///< What they are to whoever has this.
};

/// A goal, a group or a happening that has come up lately.
struct Rest {
    std::uint32_t key = 0; ///< Of its name.
    Day until = 0;
    Day forgotten = 0;
    std::uint32_t second = 0; ///< What they had learned by then prompts it no more.
};

struct Citizen {
    std::vector<Kin> kin;
    std::vector<Rest> rests;
    Minute confined_until = 0;
    Day born = 0;
    float reputation = 0;
    Serial group = 0;
    FactionId faction;
    std::uint16_t idle_days = 0;
    std::uint16_t homes = 0; ///< That they own.
    std::uint16_t firms = 0;
    std::uint8_t convictions = 0;
    Gender gender = Gender::other;
};

/// Someone who has died or left.
struct Departed {
    Handle who = no_handle;
    std::string name;
    std::vector<Kin> kin;
    Day born = 0;
    Day went = 0;
    Gender gender = Gender::other;
    bool is_dead = false;
};

/// A good that a firm keeps in hand.
struct Shelf {
    GoodId good;
    Amount left = 0; ///< At the end of its last day.
    float use = 0;   ///< A day, lately.
};

struct Firm {
    PlaceId place;
    Handle owner = no_handle; ///< Nobody's is the town's.
    bool is_shut = false;
    std::uint32_t openings = 0;
    float profit = 0; ///< A day, lately.
    Amount left = 0;  ///< Its money at the end of its last day.
    Day since = 0;
    Serial annal = 0; ///< Of its opening.
    std::vector<Shelf> shelves;
};

struct Home {
    PlaceId place;
    Handle owner = no_handle;
};

struct Ware {
    GoodId good;
    float price = 1;
    float opening_price = 1;
    float demand = 0; ///< A day, lately.
    Amount asked = 0; ///< Today.
    Amount imported = 0;
    Amount exported = 0;
};

/// A goal that someone has.
struct Pursuit {
    PersonId who;
    GoalId goal;
    Handle other = no_handle;
    PlaceId place; ///< Of the memory that it came from.
    JobId job;     ///< That the memory named.
    Serial group = 0;
    std::uint32_t step = 0;
    std::uint32_t done = 0;
    Day began = 0;
    Day waits_until = 0;
    PlaceId errand; ///< Where they have undertaken to be, if anywhere.
    Minute due = 0; ///< When it is seen whether they are.
    Serial annal = 0;
    std::string why;
};

struct Member {
    Handle who = no_handle;
    std::string why;
};

struct Group {
    Serial number = 0;
    GroupKindId kind;
    std::vector<Member> members; ///< The leader first.
    Handle foe = no_handle;
    Day formed = 0;
    Serial annal = 0;
};

/// A group that waits for an adviser. Its members are all who might join.
struct Proposal {
    Group group;
    std::uint64_t request = 0;
    std::vector<std::uint32_t> rosters; ///< By option, a bit for each member.
};

struct Feud {
    std::array<std::vector<Handle>, 2> sides; ///< Whoever began it first.
    Day began = 0;
    Day stirred = 0;
    Serial annal = 0; ///< Its last deed.
};

struct Testimony {
    Handle witness = no_handle;
    float weight = 0;
    bool is_evidence = false;
    bool is_first_hand = false;
};

enum class Stage : std::uint8_t { unknown, open, remanded, convicted, acquitted };

constexpr std::array<std::string_view, 5> choices_of(Stage) {
    return {"unknown", "open", "remanded", "convicted", "acquitted"};
}

/// What the law has against someone for one deed. While it is `unknown` there is only evidence lying about.
struct Case {
    CrimeId crime;
    FactKindId kind;
    Tick happened = 0;
    Handle accused = no_handle;
    Handle victim = no_handle;
    PlaceId place;
    bool is_false = false;
    bool has_traces = false;
    Stage stage = Stage::unknown;
    Day due = 0; ///< Of the trial, once there is an arrest.
    std::vector<Testimony> testimonies;
    Serial annal = 0;
};

struct Candidate {
    Handle who = no_handle;
    FactionId faction;
    float claim = 0;
    std::uint32_t votes = 0;
};

enum class Campaign : std::uint8_t { none, nominating, voting };

constexpr std::array<std::string_view, 3> choices_of(Campaign) {
    return {"none", "nominating", "voting"};
}

struct Office {
    Handle holder = no_handle;
    Day since = 0;
    Campaign campaign = Campaign::none;
    std::vector<Candidate> candidates; ///< Of the last campaign, while there is none.
    Serial annal = 0;
};

/// An event of the chronicle.
struct Annal {
    Serial number = 0;
    Day day = 0;
    FactKindId kind;
    Tick happened = 0;
    Handle subject = no_handle;
    Handle actor = no_handle;
    PlaceId place;
    std::string detail;
    std::vector<Handle> others;
    std::array<Serial, 2> causes{};
    std::string why;
    bool is_rumour = false; ///< It was only said to have happened.
    bool is_unjust = false; ///< It befell someone for what they had not done.
};

struct Times {
    bool are_on = false;
    Serial annal = 0;
};

struct Census {
    std::uint32_t people = 0;
    std::uint32_t adults = 0;
    Table<double> sums;
};

struct History {
    std::uint32_t every_days = 7;
    std::vector<Day> days;
    Table<std::vector<float>> series;
};

struct Records {
    bool is_founded = false;
    Day day = 0;
    Minute founded = 0;
    Tick next_round = 0;
    std::uint32_t turn = 0; ///< Of those that today's round is made in.
    std::uint32_t turns = 0;
    std::uint32_t cursor = 0; ///< Among people.
    std::uint32_t firm_cursor = 0;
    std::uint64_t room = 0; ///< In homes.
    std::uint64_t emigrants = 0;

    std::vector<Citizen> citizens;  ///< By person.
    std::vector<float> opinions;    ///< By person, then policy.
    std::vector<Departed> departed; ///< In order of handle.
    std::vector<Home> homes;        ///< In order of place, as firms are.
    std::vector<Firm> firms;
    std::vector<Ware> wares;       ///< In the pack's order, as the tables below are.
    std::vector<Pursuit> pursuits; ///< In order of person.
    std::vector<Group> groups;     ///< In order of number.
    std::vector<Proposal> proposals;
    std::vector<Feud> feuds;
    std::vector<Case> cases;
    Table<float> policies;
    Table<Office> offices;
    Table<float> figures;
    Table<Times> times;
    std::vector<Rest> rests; ///< The town's own.
    Census census;
    Census counting;
    float luck = 0;
    std::uint32_t year = 0;
    std::uint32_t shut_firms = 0;
    Amount treasury = 0; ///< As the day began.

    std::vector<Annal> annals;         ///< In order of number.
    std::vector<std::uint64_t> counts; ///< Of all that were ever recorded, by kind of fact.
    Serial last_annal = 0;
    Serial last_group = 0;
    History history;
};

void describe(Fields<Records>& fields);

} // namespace kith::society
