/// A pack's combat, with its names looked up and its expressions compiled.
#pragma once

#include "cognition/folk.hpp"
#include "squad/state.hpp"

namespace kith::squad {

/// What a judgement may read. From `distance` on they are about a foe, and 0 where there is none.
enum class Cue : std::uint8_t {
    bravery,
    caution,
    aggression,
    discipline,
    loyalty,
    experience,
    fear,
    health,
    suppression,
    moving,
    alert,
    stunned,
    quiet,
    aggressive,
    defensive,
    aimed,
    distance,
    reach,
    foe_moving,
    foe_covered,
    foe_stunned,
    foe_aims_at_me,
    foe_aims_at_leader,
    foe_in_sector,
    foes_seen,
    foe_dark,
};

constexpr std::array<std::string_view, 26> choices_of(Cue) {
    return {"me.bravery",    "me.caution",     "me.aggression",      "me.discipline",  "me.loyalty",
            "me.experience", "me.fear",        "me.health",          "me.suppression", "me.moving",
            "me.alert",      "me.stunned",     "me.quiet",           "me.aggressive",  "me.defensive",
            "me.aimed",      "foe.distance",   "foe.reach",          "foe.moving",     "foe.covered",
            "foe.stunned",   "foe.aims_at_me", "foe.aims_at_leader", "foe.in_sector",  "foe.count",
            "foe.dark"};
}

enum class Judgement : std::uint8_t {
    aim,
    reaction,
    threat,
    nerve,
    pinned,
    checks_lane,
    jumps_gun,
    overruns,
    peeks,
    ducks,
    pace,
    sweeps,
    takes_point,
    pushes,
    rescues,
    shields,
    surrenders,
};

constexpr std::array<std::string_view, 17> choices_of(Judgement) {
    return {"aim",         "reaction", "threat",  "nerve",   "pinned",    "checks_lane",
            "jumps_gun",   "overruns", "peeks",   "ducks",   "pace",      "sweeps",
            "takes_point", "pushes",   "rescues", "shields", "surrenders"};
}

struct Doctrine {
    std::optional<std::size_t> health; ///< Among the gauges.
    GoodId medkit;
    Account spent = Ledger::game;
    psyche::EmotionId fear;
    FormationId formation;
    std::vector<GoodId> ammunition; ///< By weapon.
    std::vector<GoodId> grenade_goods;
    std::vector<GrenadeId> throws; ///< By drill.
    std::vector<bool> enmity;      ///< By side, and then by side.
    std::array<psyche::Formula, choices_of(Quality()).size()> character;
    std::array<Expression, choices_of(Judgement()).size()> judgements;
    std::vector<Expression> manners;

    /// Facts that a fight makes, if the pack has them.
    struct Kinds {
        FactKindId shot_at, wounded, treated, arrested, freed;
    } facts;
};

/// `intents` are those that orders can have.
Doctrine compile_doctrine(const SquadPack& pack, const cognition::Folk& folk,
                          std::span<const std::string_view> intents, const Vocabulary& vocabulary);

template <class Id, class Spec>
Id id_named(const Table<Spec>& table, std::string_view name) {
    for (std::size_t row = 0; row < table.size(); ++row)
        if (table[row].name == name)
            return Id(row);
    return {};
}

} // namespace kith::squad
