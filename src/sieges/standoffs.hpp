/// Sieges and affrays as a pack writes them and as they are saved, with the systems that they stand between.
#pragma once

#include "city/fabric/readings.hpp"
#include "city/indoors/indoors.hpp"
#include "squad/battle.hpp"

namespace kith::sieges {

using society::Serial;

struct DamageSpec {
    float round = 0;
    float grenade = 0;
    float door = 0;
    float lull_s = 120;
    Text fact;
};

struct SiegesSpec {
    std::vector<Text> groups;
    Text resists;
    Text hideout;
    Text action;
    float days = 3;
    Text side;
    Text officers;
    float arms_within_m = 40;
    float mops_up_s = 20;
    std::string street_door = "front door";
    Text begun;
    Text taken;
    Text given_up;
    Text crime;
    DamageSpec damage;
    std::uint32_t most_kept = 32;
};

/// The same, compiled.
struct Terms {
    std::vector<society::GroupKindId> groups;
    society::Formula resists;
    society::Formula hideout;
    ActionId action;
    squad::SideId side;
    squad::SideId officers;
    FactKindId begun, taken, given_up, crime, affray;
};

enum class Stage : std::uint8_t { holding, opening, armed, taken, given_up };

constexpr std::array<std::string_view, 5> choices_of(Stage) {
    return {"holding", "opening", "armed", "taken", "given_up"};
}

struct Holder {
    Handle who = no_handle;
    bool is_armed = false;
};

struct Siege {
    PlaceId place;
    Serial group = 0;
    std::vector<Holder> holders; ///< The accused first.
    Handle constable = no_handle;
    std::vector<Handle> officers; ///< Every fighter of the law's who has come near.
    Tick offence = 0;             ///< When the deed was done for which the accused is wanted.
    Stage stage = Stage::holding;
    Tick began = 0;
    Tick ends = 0; ///< When they will give themselves up, or when it ended.
    Tick last_resisted = 0;
    std::vector<std::string> doors;
    std::uint32_t barred = 0; ///< How many of those are locked.
    bool holds_interior = false;
    Serial annal = 0;
    std::string why;

    bool is_over() const { return stage >= Stage::taken; }
};

/// A spell of fighting in one building.
struct Affray {
    PlaceId place;
    Tick last = 0;
    std::uint32_t rounds = 0;
    std::uint32_t grenades = 0;
    std::uint32_t doors = 0;
    float harm = 0;
    std::vector<Handle> witnesses;
    Serial annal = 0;
};

struct Records {
    std::vector<Siege> sieges; ///< Oldest first, as affrays are.
    std::vector<Affray> affrays;
    std::uint64_t shots_seen = 0;
};

struct Standoffs {
    fabric::Borough& borough;
    city::Indoors& indoors;
    squad::Battle& battle;
    std::function<bool()> is_squad_on;
    society::Realm& realm = borough.realm;
    World& world = borough.world;

    // Given.
    SiegesSpec spec;
    Terms terms;
    // Hashed.
    Records records;

    bool is_used() const { return !spec.groups.empty() || !spec.damage.fact.empty(); }
    /// The one that is under way there, or null.
    Siege* siege_at(PlaceId venue);
    /// Null for someone who is not in the fight.
    squad::Fighter* fighter_of(Handle who) const;
};

void describe(Fields<DamageSpec>& fields);
void describe(Fields<SiegesSpec>& fields);
void describe(Fields<Holder>& fields);
void describe(Fields<Siege>& fields);
void describe(Fields<Affray>& fields);
void describe(Fields<Records>& fields);

/// To be called once the city has compiled.
Terms compile_terms(const Standoffs& standoffs, const Vocabulary& vocabulary);

} // namespace kith::sieges
