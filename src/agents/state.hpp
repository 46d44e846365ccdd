/// Every agent and every team, as they are saved.
#pragma once

#include "core/fields.hpp"
#include "world/view/ids.hpp"

namespace kith::agents {

/// A vector or an object. Of a person it holds where they were last perceived.
struct Spot {
    Point position{};
    Handle thing = no_handle;
    bool is_known = false;

    static Spot at(const Point& position, Handle thing = no_handle) { return {position, thing, true}; }
};

struct Board {
    std::vector<float> numbers;
    std::vector<Spot> spots;
};

/// Every agent's board begins with these, which Kith writes.
namespace sensed {
enum Number : std::uint8_t { threat, alert, sees_target, searching, hurt, job, group_threat, group_jobs };
enum Place : std::uint8_t { target, last_known, post, job_site, group_alarm };
} // namespace sensed

struct Agent {
    static constexpr std::uint16_t no_leaf = 0xffff;

    PersonId who;
    Tick due = 0;
    Tick ticked = 0;
    Tick looks = 0;
    Tick search_ends = 0;
    Tick retries = 0;       ///< Until then a walk to `heading_for`, which has just failed, fails unsought.
    std::uint32_t team = 0; ///< Within its class's group.
    std::uint16_t leaf = no_leaf;    ///< The node that has the body.
    std::uint16_t waiting = no_leaf; ///< The one that is to have it next.
    Point heading_for{};             ///< Where that last sent it.
    std::optional<Point> first_look; ///< What it turns to whenever it is steered anew.
    std::vector<std::uint8_t> nodes;
    Board board;
};

/// The agents of one class. Each list is in order of person.
struct Troop {
    std::string name;
    std::uint64_t fingerprint = 0;
    std::vector<std::string> keys;
    std::vector<Agent> awake;
    std::vector<Agent> dormant; ///< Those who have the class for good, and are not steered.
    std::uint32_t cursor = 0;   ///< Who is first in line for the budget.
    std::uint32_t debt = 0;     ///< Work beyond the budget, which the next ticks make up for.
};

struct Threat {
    Point position{};
    Tick marked = 0;
};

struct Chore {
    std::string job;
    Spot site;
    PersonId taker;
};

struct Team {
    std::string name;
    Board board;
    std::vector<Threat> threats; ///< The latest is last.
    std::vector<Chore> queue;
};

struct Band {
    std::string name; ///< Of the group.
    std::vector<std::string> keys;
    std::vector<Team> teams;
};

struct Cast {
    std::vector<Troop> troops; ///< By class.
    std::vector<Band> bands;   ///< By group.
};

void describe(Fields<Spot>& fields);
void describe(Fields<Board>& fields);
void describe(Fields<Agent>& fields);
void describe(Fields<Troop>& fields);
void describe(Fields<Threat>& fields);
void describe(Fields<Chore>& fields);
void describe(Fields<Team>& fields);
void describe(Fields<Band>& fields);
void describe(Fields<Cast>& fields);

} // namespace kith::agents
