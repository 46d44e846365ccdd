#include "sieges/defiance.hpp"

#include "city/fabric/moving.hpp"
#include "mind/psyche/memories.hpp"
#include "sieges/garrison.hpp"
#include "society/affairs/annals.hpp"
#include "society/affairs/errands.hpp"
#include "society/affairs/groups.hpp"
#include "society/affairs/law.hpp"

namespace kith::sieges {
namespace {

bool holds_out_in(const Siege& siege, Handle who) {
    return std::ranges::count(siege.holders, who, &Holder::who) > 0;
}

std::optional<fabric::Row> choose_hideout(Standoffs& standoffs, PersonId accused) {
    const fabric::Borough& borough = standoffs.borough;
    std::optional<fabric::Row> best;
    float most = 0;
    for (fabric::Row row = 0; row < borough.records.buildings.size(); ++row) {
        if (!borough.place_of(row).is_sealed || !borough.is_home(row) ||
            borough.fitness_of(row) == Fitness::unsafe || borough.project_at(row) != nullptr ||
            standoffs.siege_at(borough[row].place) != nullptr)
            continue;
        if (const float score = weigh(borough, standoffs.terms.hideout, {row, accused}); score > most) {
            best = row;
            most = score;
        }
    }
    return best;
}

/// False if every siege that is kept is still under way.
bool make_room(Standoffs& standoffs) {
    std::vector<Siege>& sieges = standoffs.records.sieges;
    if (sieges.size() < standoffs.spec.most_kept)
        return true;
    const auto oldest = std::ranges::find_if(sieges, &Siege::is_over);
    if (oldest == sieges.end()) {
        standoffs.world.news.warn("a group came quietly, since too many hold out; raise 'sieges.most_kept'");
        return false;
    }
    sieges.erase(oldest);
    return true;
}

void hole_up(Standoffs& standoffs, const society::Case& trial, PersonId constable,
             const society::Group& group, fabric::Row row) {
    society::Realm& realm = standoffs.realm;
    const fabric::Borough& borough = standoffs.borough;
    const Terms& terms = standoffs.terms;
    const PersonId accused = realm.present(trial.accused);
    std::vector<PersonId> others = scene_of(realm, group).members;
    std::erase_if(others, [&](PersonId who) {
        return who == accused || !realm.is_free_agent(who) || realm.is_confined(who);
    });
    const float minutes = standoffs.spec.days * minutes_per_day;
    Siege siege{.place = borough[row].place,
                .group = group.number,
                .holders = {{trial.accused}},
                .constable = realm.handle_of(constable),
                .offence = trial.happened,
                .began = realm.world.now,
                .ends = realm.world.now + std::max<Tick>(realm.world.rules.clock.ticks_in(minutes), 1),
                .why = reasons_of(borough, terms.resists,
                                  {borough.row_of(realm.home_of(accused)).value_or(row), accused})};
    siege.annal = record(realm, {.kind = terms.begun,
                                 .subject = accused,
                                 .actor = constable,
                                 .place = siege.place,
                                 .causes = {trial.annal, group.annal},
                                 .others = others,
                                 .why = siege.why});
    for (const PersonId who : others)
        siege.holders.push_back({realm.handle_of(who)});
    for (const Holder& holder : siege.holders)
        confine(realm, realm.present(holder.who), siege.place, terms.action,
                static_cast<Minute>(minutes) + 1);
    displace(standoffs.borough, row, standoffs.records.sieges.emplace_back(std::move(siege)).annal);
}

void take_in_charge(Standoffs& standoffs, const Siege& siege, const Holder& holder, PersonId officer) {
    society::Realm& realm = standoffs.realm;
    const PersonId who = realm.present(holder.who);
    const squad::Fighter* fighter = standoffs.fighter_of(holder.who);
    const bool is_known = fighter != nullptr && fighter->condition == squad::Condition::arrested;
    disarm(standoffs, holder);
    if (realm.is_free_agent(who))
        confine(realm, who, {}, {}, 0);
    const bool is_accused = &holder == &siege.holders.front();
    // One whom the game has taken off is still wanted.
    if (!holder.is_armed && (!is_accused || !realm.is_free_agent(who)))
        return;
    // The squad has made a fact of any arrest of its own, and only the chronicle has yet to hear of it.
    const FactKindId arrested = realm.charter[society::Notice::arrested];
    const Serial arrest =
        is_known && arrested
            ? annal_of(realm, {arrested, realm.world.now, who, officer, siege.place}, false, siege.annal)
            : record(realm, {.kind = arrested,
                             .subject = who,
                             .actor = officer,
                             .place = siege.place,
                             .causes = {siege.annal}});
    for (society::Case& trial : realm.records.cases)
        if (is_accused && trial.accused == holder.who && trial.happened == siege.offence &&
            trial.stage == society::Stage::open)
            remand(realm, trial, arrest);
    if (holder.is_armed)
        charge(realm, {standoffs.terms.crime, realm.world.now, who, officer, siege.place}, officer, arrest);
}

} // namespace

bool defy(Standoffs& standoffs, const society::Case& trial, PersonId constable) {
    society::Realm& realm = standoffs.realm;
    const Terms& terms = standoffs.terms;
    if (std::ranges::any_of(standoffs.records.sieges, [&](const Siege& siege) {
            return !siege.is_over() && holds_out_in(siege, trial.accused);
        }))
        return true;
    const PersonId accused = realm.present(trial.accused);
    const society::Group* group = realm.group_numbered(realm.citizen(accused).group);
    if (group == nullptr || std::ranges::count(terms.groups, group->kind) == 0 || !terms.action ||
        !standoffs.borough.runs() || !realm.is_free_agent(accused) ||
        realm.person(accused).is_protected_from(Fate::jail))
        return false;
    const std::optional<fabric::Row> home = standoffs.borough.row_of(realm.home_of(accused));
    if (!home || weigh(standoffs.borough, terms.resists, {*home, accused}) <= 0)
        return false;
    const std::optional<fabric::Row> hideout = choose_hideout(standoffs, accused);
    if (!hideout || !make_room(standoffs))
        return false;
    hole_up(standoffs, trial, constable, *group, *hideout);
    return true;
}

bool is_lawful(const Standoffs& standoffs, const Fact& fact) {
    const society::Realm& realm = standoffs.realm;
    const Handle doer = realm.handle_of(psyche::doer_of(realm.folk.nature, fact));
    const Handle undergoer = realm.handle_of(psyche::undergoer_of(realm.folk.nature, fact));
    return std::ranges::any_of(standoffs.records.sieges, [&](const Siege& siege) {
        return fact.tick >= siege.began && fact.tick <= siege.ends && holds_out_in(siege, undergoer) &&
               std::ranges::count(siege.officers, doer) > 0;
    });
}

bool has_holders(const Standoffs& standoffs, const Siege& siege) {
    return std::ranges::any_of(siege.holders, [&](const Holder& holder) {
        return static_cast<bool>(standoffs.realm.present(holder.who));
    });
}

void end_siege(Standoffs& standoffs, Siege& siege, Stage ending) {
    society::Realm& realm = standoffs.realm;
    PersonId officer = realm.present(siege.constable);
    if (!siege.officers.empty() && realm.present(siege.officers.front()))
        officer = realm.present(siege.officers.front());
    siege.stage = ending;
    siege.ends = realm.world.now;
    if (ending == Stage::taken || has_holders(standoffs, siege))
        siege.annal =
            record(realm, {.kind = ending == Stage::taken ? standoffs.terms.taken : standoffs.terms.given_up,
                           .place = siege.place,
                           .causes = {siege.annal}});
    give_back_house(standoffs, siege);
    for (const Holder& holder : siege.holders)
        if (realm.present(holder.who))
            take_in_charge(standoffs, siege, holder, officer);
}

} // namespace kith::sieges
