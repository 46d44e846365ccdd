/// Combat as a pack writes it.
#pragma once

#include "content/pack.hpp"
#include "core/math.hpp"

namespace kith::squad {

enum class Resolver : std::uint8_t { kith, game };

constexpr std::array<std::string_view, 2> choices_of(Resolver) {
    return {"kith", "game"};
}

enum class Fire : std::uint8_t {
    wary, ///< At those who have noticed that there is a fight.
    free,
    hold, ///< Only in answer to being shot at.
    cease,
};

constexpr std::array<std::string_view, 4> choices_of(Fire) {
    return {"wary", "free", "hold", "cease"};
}

enum class Posture : std::uint8_t { balanced, aggressive, defensive };

constexpr std::array<std::string_view, 3> choices_of(Posture) {
    return {"balanced", "aggressive", "defensive"};
}

/// What the engine can have a party do. A pack makes its drills out of these.
enum class Act : std::uint8_t {
    set,
    signal,
    cancel,
    move,
    hold,
    follow,
    escort,
    advance,
    retreat,
    flank,
    circle,
    bound,
    stack,
    enter,
    open,
    engage,
    suppress,
    snipe,
    watch,
    overwatch,
    hurl,
    hide,
};

constexpr std::array<std::string_view, 22> choices_of(Act) {
    return {"set",      "signal", "cancel", "move",      "hold",  "follow", "escort", "advance",
            "retreat",  "flank",  "circle", "bound",     "stack", "enter",  "open",   "engage",
            "suppress", "snipe",  "watch",  "overwatch", "throw", "hide"};
}

constexpr bool is_at_a_door(Act act) {
    return act == Act::stack || act == Act::enter || act == Act::open;
}

struct WeaponSpec {
    Text ammunition;
    std::uint32_t magazine = 30;
    float reload_s = 2.5F;
    float shots_per_s = 3;
    float range_m = 40;
    float accuracy = 0.6F;
    float damage = 0.4F;
    float suppresses = 0.1F;
    float spread = 0.04F;
    float heard_m = 60;
    float heard_quietly_m = 6;
    bool subdues = false;
};

struct GrenadeSpec {
    Text good;
    float fuse_s = 1.2F;
    float radius_m = 5;
    float stuns_s = 0;
    float screens_s = 0;
    float heard_m = 0;
};

struct FormationSpec {
    std::vector<std::array<float, 2>> slots;
    float arc_degrees = 360;
};

struct DrillSpec {
    Act does = Act::set;
    Text says;
    std::string target;
    Text throws;
    bool is_for_nearest = false;
    bool is_for_one = false;
    bool is_hurried = false;
    float distance_m = 12;
    float lasts_s = 0;
    float heard_m = 0;
    std::optional<Fire> fire;
    std::optional<Posture> posture;
    std::optional<bool> is_quiet;
    std::optional<bool> is_non_lethal;
    std::optional<float> spacing_m;
};

struct SideSpec {
    std::vector<Text> against;
    bool is_captive = false;
    bool has_radio = false;
    bool sees_in_dark = false;
    float armour = 0;
    Fire fire = Fire::free;
    std::string weapon;
    std::string less_lethal;
    Table<std::uint32_t> kit;
};

struct FighterSpec {
    std::string side;
    std::string team;
    std::optional<Point> position;
    std::optional<std::string> place;
    std::optional<Point> face;
    std::optional<std::string> weapon;
    Table<std::uint32_t> kit;
    Table<float> character;
    std::vector<std::string> tags;
    std::optional<float> leash_m;
    bool is_known = false;
    bool is_player = false;
};

struct LandmarkSpec {
    Point position{};
    float radius_m = 0;
    std::vector<std::string> tags;
};

struct CombatSpec {
    Where where;
    Resolver resolved_by = Resolver::kith;
    Text health;
    Text medkit;
    Text spent;
    Text fear;
    Text formation;
    float down_at = 0.25F;
    float bleeds_per_s = 0.004F;
    float treated_to = 0.5F;
    float treat_s = 5;
    float arrest_s = 2;
    float unlock_s = 2;
    float calms_per_s = 0.25F;
    float frightens = 0.03F;
    float learns = 0.02F;
    float sight_m = 70;
    float challenge_m = 10;
    float throw_m = 20;
    float steps_heard_m = 7;
    float aid_m = 25;
    float leash_m = 4;
    float spacing_m = 2;
    float cohesion_m = 4.5F;
    float lesson_m = 15;
    float sneak_m_s = 1.1F;
    float walk_m_s = 2;
    float run_m_s = 3.4F;
    float fresh_s = 4;
    float shares_after_s = 1.5F;
    float threatens_s = 10;
    float forgets_s = 120;
    float stays_clear_s = 45;
    float asks_s = 15;
    Table<Text> character;
    Table<Text> judgements;
};

struct RadioSpec {
    Table<Text> manners;
    Table<Text> lines;
    float repeats_after_s = 8;
};

struct ReferenceSpec {
    float reach_m = 150;
    float least_likeness = 0.35F;
    Table<std::vector<std::string>> synonyms;
    std::vector<std::string> filler;
    std::vector<std::string> links;
    std::vector<std::string> pointing;
    std::vector<std::string> speaker;
    std::vector<std::string> squad;
    std::vector<std::string> way_in;
    std::vector<std::string> way_out;
    std::vector<std::string> onward;
    Table<int> ordinals;
    Table<int> storeys;
    std::string storey;
    Table<float> bearings;
    Table<float> compass;
    std::vector<std::string> door;
    std::vector<std::string> room;
    std::vector<std::string> building;
    std::vector<std::string> foe;
};

struct SquadPack {
    CombatSpec combat;
    Table<WeaponSpec> weapons;
    Table<GrenadeSpec> grenades;
    Table<FormationSpec> formations;
    Table<DrillSpec> drills;
    RadioSpec radio;
    ReferenceSpec references;
    Table<SideSpec> sides;
    Table<FighterSpec> fighters;
    Table<LandmarkSpec> landmarks;
};

/// For the pack's `fighters`, and for the command that makes one.
template <class Record>
void describe_fighter(Fields<Record>& fields) {
    constexpr double farthest = 1e9;
    fields.add("side", &FighterSpec::side, "One of the pack's.");
    fields.add("team", &FighterSpec::team, "Only those in a team take orders. The rest keep to their posts.");
    fields.add("position", &FighterSpec::position, "Their post.").unit("m").range(-farthest, farthest);
    fields.add("place", &FighterSpec::place, "Instead, a place by name.");
    fields.add("face", &FighterSpec::face, "A point that they watch.").unit("m").range(-farthest, farthest);
    fields.add("weapon", &FighterSpec::weapon, "Instead of their side's. Empty for none.");
    fields.add("kit", &FighterSpec::kit, "Goods, instead of their side's amounts.").range(0, 1e6);
    fields.add("character", &FighterSpec::character, "Instead of what their personality gives.").range(0, 1);
    fields.add("tags", &FighterSpec::tags, "Words by which an order may name them.");
    fields.add("leash", &FighterSpec::leash_m, "How far from their post they fight.").unit("m").range(0, 100);
    fields.add("known", &FighterSpec::is_known, "Every side has been told where they are.");
    fields.add("player", &FighterSpec::is_player, "They join as a player, who gives the orders.");
}

void describe(Fields<WeaponSpec>& fields);
void describe(Fields<GrenadeSpec>& fields);
void describe(Fields<FormationSpec>& fields);
void describe(Fields<DrillSpec>& fields);
void describe(Fields<SideSpec>& fields);
void describe(Fields<FighterSpec>& fields);
void describe(Fields<LandmarkSpec>& fields);
void describe(Fields<CombatSpec>& fields);
void describe(Fields<RadioSpec>& fields);
void describe(Fields<ReferenceSpec>& fields);

std::vector<Section> sections_of(SquadPack& pack);

} // namespace kith::squad
