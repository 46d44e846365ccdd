#include "sieges/affrays.hpp"

#include "city/fabric/decay.hpp"
#include "cognition/minding.hpp"
#include "society/affairs/annals.hpp"
#include "society/affairs/errands.hpp"

namespace kith::sieges {
namespace {

std::optional<fabric::Row> building_at(const Standoffs& standoffs, const Point& point) {
    const LevelPlace* place = standoffs.battle.layout.place_at(point);
    fabric::Row row = 0;
    if (place == nullptr ||
        standoffs.borough.centres.find(
            at_height(centre_of(standoffs.battle.layout.whole_of(*place).outline), 0), 0, {&row, 1}) == 0)
        return std::nullopt;
    return standoffs.borough.has_roof(row) ? std::optional(row) : std::nullopt;
}

/// The world's own senses reach only those who have bodies, and nobody in a sealed house has.
void rouse_neighbours(Standoffs& standoffs, fabric::Row row, Affray& affray) {
    constexpr std::size_t most_witnesses = 64;
    society::Realm& realm = standoffs.realm;
    const psyche::LoreId lore = lore_of_new_fact(realm, standoffs.terms.affray, {}, {});
    for (const fabric::Row near : standoffs.borough.neighbours_of(row)) {
        const PlaceId venue = standoffs.borough[near].place;
        for (const PersonId who : realm.listed_at[venue.index])
            if (affray.witnesses.size() < most_witnesses && realm.is_free_agent(who) &&
                is_at(realm, who, venue) &&
                cognition::take_in(realm.folk, who,
                                   {.lore = lore,
                                    .learned = psyche::second_of(realm.world.now),
                                    .source = psyche::Source::heard}))
                affray.witnesses.push_back(realm.handle_of(who));
    }
    realm.folk.psyches.lore.release(lore);
}

Affray& affray_at(Standoffs& standoffs, fabric::Row row) {
    std::vector<Affray>& affrays = standoffs.records.affrays;
    const PlaceId venue = standoffs.borough[row].place;
    for (Affray& affray : affrays)
        if (affray.place == venue && standoffs.battle.is_recent(affray.last, standoffs.spec.damage.lull_s))
            return affray;
    if (affrays.size() >= standoffs.spec.most_kept)
        affrays.erase(affrays.begin());
    Affray& affray = affrays.emplace_back(Affray{venue});
    Siege* siege = standoffs.siege_at(venue);
    affray.annal = record(
        standoffs.realm,
        {.kind = standoffs.terms.affray, .place = venue, .causes = {siege != nullptr ? siege->annal : 0}});
    standoffs.borough[row].annal = affray.annal;
    if (siege != nullptr)
        siege->annal = affray.annal;
    rouse_neighbours(standoffs, row, affray);
    return affray;
}

void harm(Standoffs& standoffs, std::optional<fabric::Row> row, std::uint32_t Affray::*count, float damage) {
    if (!row || !standoffs.terms.affray)
        return;
    Affray& affray = affray_at(standoffs, *row);
    fabric::Building& building = standoffs.borough[*row];
    const float lost = std::min(damage, building.condition);
    ++(affray.*count);
    affray.last = standoffs.world.now;
    affray.harm += lost;
    building.harm = std::min(building.harm + lost, 1.0F);
    set_condition(standoffs.borough, *row, building.condition - lost);
}

} // namespace

void note_fighting(Standoffs& standoffs) {
    const squad::Battle& battle = standoffs.battle;
    const DamageSpec& damage = standoffs.spec.damage;
    const std::vector<squad::Shot>& shots = battle.forces.shots;
    std::uint64_t& seen = standoffs.records.shots_seen;
    for (auto shot = std::ranges::upper_bound(shots, seen, {}, &squad::Shot::number); shot != shots.end();
         ++shot) {
        seen = shot->number;
        // A command's shot is of the tick before. Any that is older was fired while the city stood still.
        if (shot->tick + 1 >= battle.now() && shot->weapon && battle[shot->weapon].damage > 0)
            harm(standoffs, building_at(standoffs, shot->to), &Affray::rounds, shot->hit ? 0 : damage.round);
    }
    for (const squad::Grenade& grenade : battle.forces.grenades)
        if (grenade.bursts == battle.now())
            harm(standoffs, building_at(standoffs, grenade.at), &Affray::grenades, damage.grenade);
}

void note_forced_door(Standoffs& standoffs, PlaceId venue) {
    harm(standoffs, standoffs.borough.row_of(venue), &Affray::doors, standoffs.spec.damage.door);
}

} // namespace kith::sieges
