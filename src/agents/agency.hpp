/// Everything that the agents of one world are, by kind of state.
#pragma once

#include "agents/classes.hpp"
#include "world/life/outbox.hpp"

#include <deque>

namespace kith::agents {

using Searches = std::map<behaviour::Index, std::unique_ptr<behaviour::Search>>;

/// A spatial query as it was last run.
struct Survey {
    Handle person = no_handle;
    Tick tick = 0;
    std::string query;
    std::vector<behaviour::Candidate> points;
};

struct Expense {
    std::uint64_t ticks = 0; ///< Of the world's, in which any of the class was awake.
    std::uint64_t work = 0;
    std::uint64_t put_off = 0; ///< Those in which an agent had to wait.
    std::uint64_t timed = 0;
    double total_ms = 0;
};

struct Agency {
    World& world;
    Outbox& outbox;
    /// Whether another module moves them for good, as a class would.
    std::function<bool(PersonId)> is_spoken_for;

    // Given.
    AgentsPack pack;
    Repertoire rules;

    // Hashed.
    Cast cast;

    // Derived.
    std::map<PersonId, Searches> searches;

    // Within a tick.
    PersonId ticking;
    bool is_cut_short = false; ///< What the one who is ticking has done has halted them.

    // Diagnostic.
    std::deque<Survey> surveys;    ///< The latest is last.
    std::vector<Expense> expenses; ///< By class.
};

/// An agent with its class and its team. It lasts until any agent is added, halted or woken.
struct Member {
    std::size_t kind = 0;
    const ClassRule* rule = nullptr;
    Agent* agent = nullptr;
    Team* team = nullptr;
    bool is_awake = false;

    explicit operator bool() const { return agent != nullptr; }
    float& number(sensed::Number key) const { return agent->board.numbers[key]; }
    Spot& spot(sensed::Place key) const { return agent->board.spots[key]; }
    /// A vector or an object, by its index among the program's keys.
    Spot& spot_of(std::size_t key) const {
        const std::size_t own = rule->own.keys.size();
        return key < own ? agent->board.spots[rule->own.cells[key]]
                         : team->board.spots[rule->shared.cells[key - own]];
    }
};

Member member_of(Agency& agency, std::size_t kind, Agent& agent, bool is_awake = true);
/// False if the person is no agent.
Member find_member(Agency& agency, PersonId who);

/// Where someone's feet are.
Point position_of(const World& world, PersonId who);

/// Fills in all that a member's expressions read. `slots` has room for any program's.
void read_slots(const World& world, const Member& member, std::span<float> slots);
void write_slots(std::span<const float> slots, const Member& member);

using Slots = std::array<float, behaviour::Keys::most_slots>;

} // namespace kith::agents
