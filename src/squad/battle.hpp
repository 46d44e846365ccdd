/// A fight in a world, and the little questions that all of its rules ask.
#pragma once

#include "squad/bearings.hpp"
#include "squad/doctrine.hpp"
#include "squad/layout.hpp"

namespace kith::squad {

/// Each fighter and each party thinks so often.
constexpr Tick think_ticks = 6;
constexpr float think_s = static_cast<float>(think_ticks) / ticks_per_second;
constexpr double standing_eye_m = 1.55;
constexpr double crouching_eye_m = 0.85;
constexpr double lying_eye_m = 0.25;
/// Nearer than this to a point, someone is there.
constexpr float there_m = 0.7F;

inline Tick ticks_in(float seconds) {
    constexpr float longest_s = 86'400;
    return static_cast<Tick>(std::clamp(seconds, 0.0F, longest_s) * ticks_per_second);
}

struct Battle {
    World& world;
    Outbox& outbox;
    cognition::Folk& folk;

    // Given.
    SquadPack pack;
    Doctrine doctrine;
    // Hashed.
    Forces forces;
    // Derived.
    Layout layout;

    Fighter& operator[](FighterId id) { return forces.fighters[id.index]; }
    const Fighter& operator[](FighterId id) const { return forces.fighters[id.index]; }
    const SideSpec& operator[](SideId id) const { return pack.sides[id.index].value; }
    const WeaponSpec& operator[](WeaponId id) const { return pack.weapons[id.index].value; }
    const GrenadeSpec& operator[](GrenadeId id) const { return pack.grenades[id.index].value; }
    const DrillSpec& operator[](DrillId id) const { return pack.drills[id.index].value; }

    const CombatSpec& combat() const { return pack.combat; }
    Tick now() const { return world.now; }
    bool is_recent(Tick tick, float within_s) const { return world.now - tick < ticks_in(within_s); }

    FighterId id_of(const Fighter& fighter) const {
        return FighterId(static_cast<std::size_t>(&fighter - forces.fighters.data()));
    }
    /// None once they have left the world.
    PersonId person_of(const Fighter& fighter) const { return world.people.find(fighter.person); }
    /// None for someone who is not, or is no longer, in the fight.
    FighterId fighter_of(PersonId who) const;
    /// None while they are not steered.
    BodyId body_of(const Fighter& fighter) const;
    bool are_foes(SideId one, SideId other) const {
        return doctrine.enmity[one.index * pack.sides.size() + other.index];
    }
    /// They are fit, have a body, and are neither a player nor in the game's hands.
    bool is_able(const Fighter& fighter) const;
    Recycled<FighterId> able_among(std::span<const FighterId> fighters) const;
    const Party* party_of(const Fighter& fighter) const;

    Random random(const Fighter& fighter, Purpose purpose) const {
        return {world.seed, fighter.person, purpose, static_cast<std::uint64_t>(world.now)};
    }
};

/// Where they see from, and what is seen of them.
Point head_of(const Fighter& fighter);
Point midst_of(const Battle& battle, std::span<const FighterId> fighters);
/// That which their stance has them use. None if they are unarmed.
WeaponId weapon_in_hand(const Fighter& fighter);
float health_of(const Battle& battle, const Fighter& fighter);
bool is_alert(const Battle& battle, const Fighter& fighter);
/// How well they see something at a point: 1 in good light, and less in the dark.
float light_for(const Battle& battle, const Fighter& fighter, const Point& at);

Amount count_of(const Battle& battle, const Fighter& fighter, GoodId good);
/// False if they have none.
bool spend(Battle& battle, const Fighter& fighter, GoodId good);
/// Makes it a fact that others may see, remember and pass on.
void record(Battle& battle, FactKindId kind, const Fighter& subject, const Fighter* actor);

using Cues = std::array<float, choices_of(Cue()).size()>;

/// `foe` is one whom they see.
Cues cues_of(const Battle& battle, const Fighter& fighter, const Fighter* foe = nullptr);
float judge(const Battle& battle, Judgement judgement, const Fighter& fighter, const Fighter* foe = nullptr);

} // namespace kith::squad
