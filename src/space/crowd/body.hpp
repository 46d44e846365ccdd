/// The crowd's state. A body is split in two so that all can move at once: while they do, each reads
/// the `Body` of its neighbours, and writes only its own `Walker`.
#pragma once

#include "space/crowd/crowd.hpp"

namespace kith::crowd {

/// A body moves once in this many ticks, on its turn.
constexpr int turn_count = 6;
constexpr float turn_s = float{turn_count} / ticks_per_second;

constexpr float fastest_m_s = 20;

constexpr std::uint8_t turn_at(Tick now) {
    return static_cast<std::uint8_t>(static_cast<std::uint64_t>(now) % turn_count);
}

/// From 0 to 5.
constexpr int ticks_between(std::uint8_t from_turn, std::uint8_t to_turn) {
    return to_turn < from_turn ? to_turn + turn_count - from_turn : to_turn - from_turn;
}

enum class Stance : std::uint8_t {
    absent,   ///< The row is free.
    resting,  ///< Nobody sees it.
    crossing, ///< On a link, where nobody sees it either.
    asleep,   ///< Standing, and taking no turns until someone comes near.
    standing, ///< Also while it waits for its first route.
    walking,
};

constexpr std::array<std::string_view, 6> choices_of(Stance) {
    return {"absent", "resting", "crossing", "asleep", "standing", "walking"};
}

constexpr bool takes_room(Stance stance) {
    return stance >= Stance::asleep;
}

constexpr bool takes_turns(Stance stance) {
    return stance >= Stance::standing;
}

/// Right of way. Each walk draws a ticket and the earliest goes first. A body that is in a walker's way
/// borrows its claim, so that whoever is in that body's way makes room too.
struct Claim {
    static constexpr std::uint8_t none = 0xff;
    static constexpr std::uint16_t ever = 0xffff;

    std::uint32_t ticket = 0;
    std::uint16_t stalled = 0;   ///< Turns since its line of people last gained ground.
    std::uint8_t lenders = none; ///< How many bodies it has passed through.
    std::uint8_t urgency = 0;    ///< How much the walker who asks for room has been hindered.

    /// Tickets may wrap round.
    bool beats(const Claim& other) const {
        if (lenders == none || other.lenders == none || ticket == other.ticket)
            return lenders < other.lenders;
        return static_cast<std::int32_t>(ticket - other.ticket) < 0;
    }
};

enum class Mood : std::uint8_t {
    easy,
    queueing,   ///< Waiting behind someone who goes the same way.
    slipping,   ///< Held up for too long, and brushing past whoever is in the way.
    pressing,   ///< Held up, and asking for room.
    giving_way, ///< Making room, and asking for it in turn.
};

constexpr std::array<std::string_view, 5> choices_of(Mood) {
    return {"easy", "queueing", "slipping", "pressing", "giving_way"};
}

constexpr bool asks_for_room(Mood mood) {
    return mood >= Mood::pressing;
}

/// What others can see, in one cache line.
struct alignas(64) Body {
    static constexpr std::uint8_t present = turn_count;

    NavPoint at;
    Vec2 velocity{};
    Vec2 heading{}; ///< Where its route leads: of length 1, or 0.
    Claim claim;
    std::array<std::int8_t, 2> push{}; ///< Where it asks for room, in hundredths.
    std::uint8_t squeeze = 100;        ///< The percentage of the usual distance at which it will pass others.
    Mood mood = Mood::easy;
    /// Above 0 while it waits at a bottleneck: how many more may queue behind it, one after another.
    std::uint8_t line = 0;
    Stance stance = Stance::absent;
    std::uint8_t profile = 0;
    /// The turn on which it will be at `at`; or `present` if the game moves it, as it is there already.
    std::uint8_t as_of = 0;
};
static_assert(sizeof(Body) == 64);

inline bool is_driven(const Body& body) {
    return body.as_of == Body::present;
}

/// The stretch of its route that a walker is on.
struct Leg {
    NavPoint aim;      ///< The next corner, moved out far enough for shoulders to clear it.
    Point2 corner{};   ///< The corner itself.
    Vec2 outward{};    ///< Square to the leg after, away from the wall; 0 on the last leg.
    float after_m = 0; ///< The length of the route past the corner.
    std::uint32_t index = 0;
};

/// How a walk is going.
struct Progress {
    float least_m = 0;         ///< What remained when it last gained ground.
    std::uint16_t stalled = 0; ///< Turns since it, or those it waits for, gained ground.
    std::uint8_t hindered = 0; ///< Rises on each slow turn and falls on each free one.
    std::uint8_t cramped = 0;  ///< Turns for which it still counts as in a tight place.
    float lost_s = 0;          ///< The time that such places have cost it lately.
};

constexpr std::size_t most_walls_known = 8;

/// The walls around a point that the body passed lately. They serve until it has gone `good_for_m`.
struct KnownWalls {
    Point2 centre{};
    float good_for_m = -1;
    float nearest_m = 0;
    std::uint32_t count = 0;
    std::array<std::array<Vec2, 2>, most_walls_known> ends{};
};

/// What passes between the crowd and a game that moves a body.
struct Reins {
    Point placed{}; ///< Where it really is, which may be off the mesh.
    Vec2 desired{}; ///< As of its latest turn.
};

/// The last stride of a walk, which is still being shown after the walk has ended.
struct Glide {
    Tick until = 0;
    Vec2 velocity{};
};

/// The link that a body is on, or at which its route ends. The rest of the way is searched at the far end.
struct Passage {
    NavPoint to;
    Point from{}; ///< Where the body was when it set out.
    std::uint32_t kind = 0;
    std::uint32_t ticks = 0; ///< 0 if there is no link.
    std::uint32_t elapsed = 0;
    float cost_m = 0;
    float after_m = 0;
    Stance then = Stance::walking;
    bool is_route_known = false; ///< No order has come since `after_m` was measured.
};

/// What only the body itself uses. The fields that every turn reads come first.
struct alignas(64) Walker {
    Leg leg;
    Progress progress;
    std::uint32_t ticket = 0;
    std::uint8_t look_in = 0;  ///< Turns before it next tests a line of sight.
    std::uint8_t still = 0;    ///< Turns for which it has stood undisturbed.
    std::uint8_t restless = 0; ///< Turns for which it may go on shuffling with no walker to blame.
    bool is_searching = false;
    Driver driver = Driver::crowd;
    std::uint8_t turn = 0;
    Walk walk;
    std::uint32_t owner = 0;
    std::uint32_t rejoins_at = 0; ///< The point of its route that it searches a way to; 0 for the goal.
    KnownWalls walls;
    Route route;
    Reins reins;
    Glide glide;
    Passage passage;
    Vec2 facing{0, 1}; ///< While it is not walking.
};

struct CrowdState {
    std::vector<Body> bodies;
    std::vector<Walker> walkers;
    std::vector<BodyId> vacant;
    std::uint32_t next_ticket = 0;
};

void describe(Fields<Claim>& fields);
void describe(Fields<Body>& fields);
void describe(Fields<Leg>& fields);
void describe(Fields<Progress>& fields);
void describe(Fields<KnownWalls>& fields);
void describe(Fields<Reins>& fields);
void describe(Fields<Glide>& fields);
void describe(Fields<Passage>& fields);
void describe(Fields<Walker>& fields);
void describe(Fields<CrowdState>& fields);

inline std::uint8_t to_percent(float share) {
    return static_cast<std::uint8_t>(share * 100);
}

/// A quarter turn clockwise, seen from above.
inline Vec2 right_of(Vec2 direction) {
    return {-direction.y, direction.x};
}

inline Vec2 direction_of(Vec2 offset) {
    const float length = glm::length(offset);
    return length > 1e-6F ? offset / length : Vec2(0);
}

inline Vec2 at_most(Vec2 vector, float longest) {
    const float squared = glm::dot(vector, vector);
    return squared > longest * longest ? vector * (longest / glm::length(vector)) : vector;
}

inline Vec2 offset_between(const Point& from, const Point& to) {
    return Vec2(from_above(to) - from_above(from));
}

} // namespace kith::crowd
