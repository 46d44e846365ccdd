/// All that is saved of a fight.
#pragma once

#include "decide/arbiter.hpp"
#include "language/orders/step.hpp"
#include "squad/specs.hpp"
#include "world/view/ids.hpp"

namespace kith::squad {

using FighterId = Id<struct FighterTag, std::uint16_t>;
using SideId = Id<struct SideTag, std::uint16_t>;
using WeaponId = Id<struct WeaponTag, std::uint16_t>;
using GrenadeId = Id<struct GrenadeTag, std::uint16_t>;
using FormationId = Id<struct FormationTag, std::uint16_t>;
using DrillId = Id<struct DrillTag, std::uint16_t>;

constexpr std::size_t most_fighters = 256;
constexpr Tick long_ago = -1'000'000'000;

enum class Quality : std::uint8_t { bravery, caution, aggression, discipline, loyalty, experience };

constexpr std::array<std::string_view, 6> choices_of(Quality) {
    return {"bravery", "caution", "aggression", "discipline", "loyalty", "experience"};
}

enum class Condition : std::uint8_t { fit, down, surrendered, arrested, captive, freed, dead, gone };

constexpr std::array<std::string_view, 8> choices_of(Condition) {
    return {"fit", "down", "surrendered", "arrested", "captive", "freed", "dead", "gone"};
}

/// What may move a fighter.
enum class Urge : std::uint8_t {
    fresh_order,
    hide,
    rescue,
    shield,
    resupply,
    clear_lane,
    standing_order,
    secure,
    push,
    fight,
    formation,
};

constexpr std::array<std::string_view, 11> choices_of(Urge) {
    return {"fresh_order",    "hide",   "rescue", "shield", "resupply", "clear_lane",
            "standing_order", "secure", "push",   "fight",  "formation"};
}

/// What orders have set, and stays set.
struct Stance {
    Fire fire = Fire::free;
    Posture posture = Posture::balanced;
    bool is_quiet = false;
    bool is_non_lethal = false;
    FormationId shape;
    float spacing_m = 2;
};

/// What a party asks of one member. Someone in no party keeps the one that they began with.
struct Duty {
    Point station{};
    Vec2 sector{0, -1}; ///< Its middle.
    float sector_degrees = 360;
    float speed_m_s = 0; ///< 0 for their own.
    float leash_m = 0;
    bool is_ordered = false;
    Tick fresh_until = long_ago;
    Tick keeps_down_until = long_ago;
    FighterId focus;       ///< Shot at before anyone else, whatever their stance.
    bool is_aimed = false; ///< At the focus alone, slowly and well.
    std::optional<Point> suppresses;
};

struct Cover {
    Point at{};
    std::optional<Vec3> peek; ///< From their feet to where their head sees the threat.
    Point threat{};
};

struct Tallies {
    std::uint32_t shots = 0;
    std::uint32_t hits = 0;
    std::uint32_t friendly_hits = 0;
    std::uint32_t wounds = 0;
    std::uint32_t falls = 0;
};

struct Fighter {
    Handle person = no_handle;
    std::string name;
    SideId side;
    std::string team;
    std::vector<std::string> tags;
    WeaponId weapon;
    WeaponId less_lethal;
    std::array<float, 6> character{};
    float fear = 0; ///< The emotion, as of their last look.
    bool is_player = false;
    Condition condition = Condition::fit;
    Stance stance;
    Duty duty;

    Point at{};
    Vec2 look{0, -1};
    bool is_indoors = false;
    bool is_moving = false;
    bool is_crouched = false;
    bool is_peeking = false;
    std::optional<Point> goal;
    float speed_m_s = 0;

    std::vector<FighterId> sees;
    Tick alerted = long_ago;
    Tick shot_at = long_ago;
    std::optional<Point> alarm; ///< Where the last shot or noise came from.
    float suppression = 0;
    Tick stunned_until = long_ago;

    Commitment urge{.picked = {.key = static_cast<std::uint16_t>(Urge::formation)}};
    std::optional<Cover> cover;
    Tick looks_for_cover = long_ago;
    Tick changes_peek = long_ago;
    FighterId charge;      ///< Whom they are helping or securing.
    Tick finishes = never; ///< That, once they have begun.

    FighterId target;
    Tick fires = long_ago; ///< No sooner.
    Tick reloaded = long_ago;
    Tick blocked_since = never;
    Tick ceases = long_ago; ///< The slow to obey go on shooting until then.
    Tick challenged = long_ago;
    Tick witnessed = long_ago; ///< When being shot at last became a fact.
    std::uint32_t fired = 0;   ///< Since they reloaded.
    bool wants_ammunition = false;
    Tallies tallies;

    float& operator[](Quality quality) { return character[static_cast<std::size_t>(quality)]; }
    Urge doing() const { return static_cast<Urge>(urge.picked.key); }
    bool is_present() const { return condition < Condition::dead; }
};

/// Where a side believes that someone of another is.
struct Contact {
    SideId side;
    FighterId who;
    Point at{};
    Tick seen = long_ago;
    Tick shared = never; ///< From then on the whole side knows.
    bool is_called = false;
    bool is_briefed = false; ///< They were told, and do not forget until they have seen for themselves.
};

/// How a spot has served a side.
struct Lesson {
    SideId side;
    Point at{};
    float worth = 0;
};

enum class Sort : std::uint8_t { point, thing, door, room, building, fighter };

constexpr std::array<std::string_view, 6> choices_of(Sort) {
    return {"point", "thing", "door", "room", "building", "fighter"};
}

/// What an order's words were taken to mean.
struct Target {
    Sort sort = Sort::point;
    std::string name;
    Point at{};
    float radius_m = 0;
    FighterId who;
    bool is_storey = false; ///< A room that stands for all on its floor.
};

/// One step of an order, for one party.
struct Errand {
    std::uint32_t step = 0;  ///< Its serial number, which every party that got it shares.
    std::uint32_t after = 0; ///< The step that must first be done.
    std::uint32_t order = 0; ///< The first step of its order.
    Tick given = 0;
    DrillId drill;
    orders::When when = orders::When::now; ///< It becomes `now` as it is released.
    std::optional<Target> target;
    std::optional<orders::Side> side;
    FormationId shape;
    FighterId speaker;
};

struct Doorway {
    std::string door; ///< Empty for a bare opening.
    Point sill{};
    Vec2 inward{0, -1};
    float width_m = 1;
};

enum class Stage : std::uint8_t {
    travelling,
    taking_posts,
    unlocking,
    ready,
    waiting_for_burst,
    entering,
    acting,
    settled,
};

constexpr std::array<std::string_view, 8> choices_of(Stage) {
    return {"travelling",        "taking_posts", "unlocking", "ready",
            "waiting_for_burst", "entering",     "acting",    "settled"};
}

/// How an errand is to be done.
struct Plan {
    std::vector<Point> path;  ///< Never empty.
    std::vector<Point> posts; ///< Where they end up. With none they keep formation.
    std::optional<Point> watch;
    std::optional<Doorway> doorway;
    bool is_entered = false;

    /// Null once they have gone through it.
    const Doorway* door_ahead() const { return doorway && !is_entered ? &*doorway : nullptr; }
};

/// Those who share errands: a team, or what is left of one, or someone sent off alone.
struct Party {
    SideId side;
    std::string name;
    std::vector<FighterId> members;
    std::vector<Errand> errands; ///< The first is in hand, unless `is_idle`.
    bool is_idle = true;
    Plan plan;
    Stage stage = Stage::settled;
    Tick since = 0;
    float along_m = 0;
    std::uint32_t bounds = 0;
    Vec2 heading{0, -1}; ///< Of their last movement.
    Vec2 facing{0, -1};

    /// With their post, if they are a member.
    void strike_off(FighterId who);
};

/// A change of stance that waits for its moment.
struct Pending {
    Errand errand;
    std::vector<FighterId> members;
};

/// An order that was not sure enough to be carried out.
struct Question {
    SideId side;
    Tick lapses = 0;
    std::vector<orders::Step> steps;
    Point eye{};
    std::optional<Point> gaze;
};

struct Grenade {
    GrenadeId kind;
    SideId side;
    Point at{};
    Tick bursts = 0;
    Tick ends = 0;
};

struct Shot {
    std::uint64_t number = 0;
    Tick tick = 0;
    FighterId by;
    WeaponId weapon;
    Point from{};
    Point to{};
    FighterId aimed_at;
    FighterId hit;
};

enum class Line : std::uint8_t {
    copy,
    on_signal,
    on_first_shot,
    afterwards,
    ask,
    never_mind,
    nobody,
    pinned,
    no_path,
    no_item,
    no_ammunition,
    friendly,
    no_target,
    no_sight,
    no_door,
    nothing_waiting,
    not_ready,
    in_position,
    stacked,
    throwing,
    breaching,
    clear,
    contact,
    foe_down,
    man_down,
    reloading,
    need_ammunition,
    passing_ammunition,
    dragging,
    treated,
    challenge,
    arrested,
    freed,
    lane_blocked,
    other_door,
    thing,
};

constexpr std::array<std::string_view, 36> choices_of(Line) {
    return {"copy",      "on_signal",    "on_first_shot",   "afterwards",
            "ask",       "never_mind",   "nobody",          "pinned",
            "no_path",   "no_item",      "no_ammunition",   "friendly",
            "no_target", "no_sight",     "no_door",         "nothing_waiting",
            "not_ready", "in_position",  "stacked",         "throwing",
            "breaching", "clear",        "contact",         "foe_down",
            "man_down",  "reloading",    "need_ammunition", "passing_ammunition",
            "dragging",  "treated",      "challenge",       "arrested",
            "freed",     "lane_blocked", "other_door",      "thing"};
}

/// What fills a line's blanks. Each is a name or a key, and never worded text.
struct Particulars {
    std::string target;
    std::string detail;
    std::string direction;
    std::string drill;
    std::uint32_t count = 0;
    std::uint32_t storey = 0;
    bool is_friend = false; ///< The target is one of their own, by name.

    bool operator==(const Particulars&) const = default;
};

struct Call {
    std::uint64_t number = 0;
    Tick tick = 0;
    SideId side;
    std::string from;
    std::string team;
    std::string manner;
    Line line = Line::copy;
    Particulars about;
};

/// The door by which a side last came into a building.
struct WayIn {
    SideId side;
    Target door;
};

struct Clearance {
    SideId side;
    Point room{}; ///< Its middle.
    Tick tick = 0;
};

struct Forces {
    std::vector<Fighter> fighters;
    std::vector<Party> parties;
    std::vector<Pending> pending;
    std::vector<Question> questions;
    std::vector<Contact> contacts;
    std::vector<Lesson> lessons;
    std::vector<WayIn> ways_in;
    std::vector<Clearance> clearances;
    std::vector<Grenade> grenades;
    std::vector<Shot> shots; ///< The latest.
    std::vector<Call> calls; ///< The latest.
    std::uint32_t steps = 0;
    Tick cover_sought = long_ago; ///< One search for cover is made in a tick.
};

void describe(Fields<Stance>& fields);
void describe(Fields<Duty>& fields);
void describe(Fields<Cover>& fields);
void describe(Fields<Tallies>& fields);
void describe(Fields<Fighter>& fields);
void describe(Fields<Contact>& fields);
void describe(Fields<Lesson>& fields);
void describe(Fields<Target>& fields);
void describe(Fields<Errand>& fields);
void describe(Fields<Doorway>& fields);
void describe(Fields<Plan>& fields);
void describe(Fields<Party>& fields);
void describe(Fields<Pending>& fields);
void describe(Fields<Question>& fields);
void describe(Fields<Grenade>& fields);
void describe(Fields<Shot>& fields);
void describe(Fields<Particulars>& fields);
void describe(Fields<Call>& fields);
void describe(Fields<WayIn>& fields);
void describe(Fields<Clearance>& fields);
void describe(Fields<Forces>& fields);

} // namespace kith::squad
