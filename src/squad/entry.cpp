#include "squad/entry.hpp"

#include "squad/doorways.hpp"
#include "squad/errands.hpp"
#include "squad/grenades.hpp"
#include "squad/marching.hpp"
#include "squad/moving.hpp"
#include "squad/radio.hpp"
#include "squad/senses.hpp"
#include "world/state/doors.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

class Entrance {
public:
    Entrance(Battle& battle, Party& party, std::span<const FighterId> able, Doorway doorway)
        : battle_(battle), party_(party), able_(able), doorway_(std::move(doorway)),
          door_(doorway_.door.empty() ? DoorId() : battle.world.ways.find_door(doorway_.door)),
          room_(place_beyond(battle, doorway_)), errand_(party.errands.front()) {}

    /// A stage that is over gives way to the next at once, so that a signal loses no time.
    void go_on() {
        if (party_.stage == Stage::unlocking && unlock()) {
            reach(Stage::ready);
            if (errand_.when == orders::When::on_signal || errand_.when == orders::When::on_first_shot)
                call(battle_, point_man(), Line::stacked, {.target = doorway_.door});
        }
        if (party_.stage == Stage::ready && errand_.when != orders::When::on_signal &&
            errand_.when != orders::When::on_first_shot)
            open();
        if (party_.stage == Stage::waiting_for_burst && battle_.now() >= party_.since)
            go_in();
        if (party_.stage == Stage::entering && take_posts(battle_, party_, able_, true))
            reach(Stage::acting);
        if (party_.stage == Stage::acting && is_clear())
            finish();
    }

private:
    Fighter& point_man() const { return battle_[able_.front()]; }

    void reach(Stage stage) const {
        party_.stage = stage;
        party_.since = battle_.now();
    }

    /// True once the door would let them through.
    bool unlock() const {
        World& world = battle_.world;
        if (door_ && world.ways.doors[door_.index].state == DoorState::locked) {
            if (!battle_.is_recent(party_.since, battle_.combat().unlock_s))
                set_door(world, door_, DoorState::closed);
            return false;
        }
        return std::ranges::count(world.ways.laid.locked_doors, doorway_.door, &Obstacle::name) == 0;
    }

    void open() const {
        constexpr float thrown_in_m = 3;
        const DrillSpec& drill = battle_[errand_.drill];
        if (door_ && battle_.world.ways.doors[door_.index].state == DoorState::locked)
            return reach(Stage::unlocking);
        set_door(battle_.world, door_, DoorState::open);
        make_noise(battle_, raised(doorway_.sill, 1), point_man().stance.is_quiet ? 0 : drill.heard_m,
                   party_.side);
        if (drill.does == Act::open) {
            party_.plan.posts = watching_posts(battle_, doorway_, party_.members.size());
            take_posts(battle_, party_, able_, false);
            for (const FighterId id : able_)
                battle_[id].duty.speed_m_s = 0;
            call(battle_, point_man(), Line::in_position, {.target = doorway_.door});
            return reach(Stage::settled);
        }
        reach(Stage::waiting_for_burst);
        const GrenadeId grenade = battle_.doctrine.throws[errand_.drill.index];
        if (const FighterId thrower = carrier_of(battle_, able_, grenade))
            party_.since =
                hurl(battle_, battle_[thrower], grenade,
                     stepped(battle_, before(doorway_, -0.6F), doorway_.inward * (thrown_in_m - 0.6F)));
    }

    void go_in() const {
        const std::size_t count = party_.members.size();
        party_.plan.posts =
            room_ != nullptr && room_->parent
                ? room_posts(battle_, *room_, doorway_.sill, count, posts_of_others(battle_, party_))
                : watching_posts(battle_, {.sill = doorway_.sill, .inward = -doorway_.inward}, count);
        party_.heading = party_.facing = doorway_.inward;
        party_.plan.is_entered = true;
        reach(Stage::entering);
        for (const FighterId id : able_) {
            Duty& duty = battle_[id].duty;
            duty.fresh_until = battle_.now() + ticks_in(battle_.combat().fresh_s);
            duty.leash_m = battle_.combat().leash_m;
        }
        call(battle_, point_man(), Line::breaching, {.target = room_ != nullptr ? room_->name : ""});
    }

    bool is_clear() const {
        constexpr float just_seen_s = 3;
        constexpr float close_m = 12;
        float sweep_s = 0;
        for (const FighterId id : able_)
            sweep_s = std::max(sweep_s, judge(battle_, Judgement::sweeps, battle_[id]));
        return !battle_.is_recent(party_.since, sweep_s) && std::ranges::none_of(able_, [&](FighterId id) {
            const Fighter& member = battle_[id];
            return member.charge || (member.target && apart(member.at, battle_[member.target].at) < close_m);
        }) && std::ranges::none_of(battle_.forces.contacts, [&](const Contact& contact) {
            const Fighter& other = battle_[contact.who];
            return contact.side == party_.side && other.condition == Condition::fit &&
                   battle_.are_foes(party_.side, other.side) &&
                   battle_.is_recent(contact.seen, just_seen_s) &&
                   battle_.layout.place_at(contact.at) == room_;
        });
    }

    void finish() const {
        call(battle_, point_man(), Line::clear, {.target = room_ != nullptr ? room_->name : ""});
        learn(battle_, party_.side, doorway_.sill, 0.25F);
        for (const FighterId id : able_)
            gain_experience(battle_, battle_[id]);
        const std::size_t before_this = rooms_to_clear(battle_, party_.side, errand_).size();
        if (room_ != nullptr)
            note_cleared(battle_, party_.side, *room_);
        reach(Stage::settled);
        const std::size_t left = rooms_to_clear(battle_, party_.side, errand_).size();
        if (left == 0 && before_this > 0 && errand_.target)
            return call(battle_, point_man(), Line::clear,
                        {.target = errand_.target->is_storey ? "" : errand_.target->name});
        // An entry that gained nothing, other than the first from outside, would only be repeated.
        if (left == 0 || (left == before_this && battle_.layout.building_at(before(doorway_, 1)) != nullptr))
            return;
        if (Planned next = plan_errand(battle_, party_, errand_); !next.refusal)
            begin(battle_, party_, std::move(next));
    }

    Battle& battle_;
    Party& party_;
    std::span<const FighterId> able_;
    const Doorway doorway_;
    const DoorId door_;
    const LevelPlace* room_;
    const Errand errand_;
};

} // namespace

void make_entry(Battle& battle, Party& party, std::span<const FighterId> able) {
    if (party.plan.doorway)
        Entrance(battle, party, able, *party.plan.doorway).go_on();
}

} // namespace kith::squad
