#include "society/affairs/verbs.hpp"

#include "society/affairs/errands.hpp"
#include "society/affairs/estates.hpp"
#include "society/affairs/families.hpp"
#include "society/affairs/feuds.hpp"
#include "society/affairs/firms.hpp"
#include "society/affairs/groups.hpp"
#include "society/affairs/money.hpp"
#include "society/affairs/politics.hpp"
#include "society/affairs/work.hpp"

namespace kith::society {
namespace {

Amount sum_of(const Realm& realm, const Deed& deed, const Scene& scene) {
    return static_cast<Amount>(std::clamp<double>(weigh(realm, deed.amount, scene), 0, largest_transfer));
}

Minute term_of(const Realm& realm, const Deed& deed, const Scene& scene) {
    constexpr float most_days = 1e5F;
    return static_cast<Minute>(std::clamp(weigh(realm, deed.amount, scene), 0.0F, most_days) *
                               minutes_per_day);
}

std::vector<PersonId> leavers_of(const Realm& realm, const Deed& deed, PersonId who) {
    return deed.spec->is_alone ? std::vector{who} : nearest_and_dearest(realm, who);
}

/// One who may not leave keeps them all.
bool can_leave(const Realm& realm, const Deed& deed, PersonId who) {
    return std::ranges::none_of(leavers_of(realm, deed, who), [&](PersonId one) {
        return realm.person(one).is_protected_from(Fate::leaving);
    });
}

void take_up_career(Realm& realm, const Scene& scene, Occurrence& occurrence) {
    if (const std::optional<Appointment> post = new_career_for(realm, scene.me, scene.job)) {
        change_job(realm.world, scene.me, *post, realm.outbox);
        occurrence.place = realm.world.places[post->post].venue;
        occurrence.detail = job_key(realm, post->job);
    }
}

void give_birth(Realm& realm, const Scene& scene, Occurrence& occurrence) {
    const PersonId father = scene.other && realm.is_adult(scene.other) ? scene.other : PersonId();
    occurrence.subject = bear_child(realm, scene.me, father);
    occurrence.actor = scene.me;
    occurrence.detail = father ? realm.world.people.names[father.index] : "";
}

void shut_away(Realm& realm, const Deed& deed, const Scene& scene, Occurrence& occurrence) {
    const Minute term = term_of(realm, deed, scene);
    occurrence.place = venue_for(realm, scene.me, deed.at);
    occurrence.detail = std::to_string((term + minutes_per_day / 2) / minutes_per_day);
    confine(realm, scene.me, occurrence.place, deed.action, term);
}

} // namespace

bool is_possible(const Realm& realm, const Deed& deed, const Scene& scene) {
    const PersonId me = scene.me;
    const PersonId other = scene.other;
    const Verb verb = deed.spec->verb;
    if (verb == Verb::nothing)
        return me || deed.spec->who == Whom::me;
    if (!realm.is_free_agent(me))
        return false;
    const Person& person = realm.person(me);
    const auto can_pay = [&] { return money_of(realm, account_of(me)) >= sum_of(realm, deed, scene); };
    switch (verb) {
    case Verb::nothing: return true;
    case Verb::die: return !person.is_protected_from(Fate::death);
    case Verb::leave: return can_leave(realm, deed, me);
    case Verb::marry: return other && can_marry(realm, me, other);
    case Verb::part: return static_cast<bool>(person.partner);
    case Verb::bear_child: return can_bear_child(realm, me);
    case Verb::move_out: return realm.is_adult(me);
    case Verb::buy_home: return can_buy_home(realm, me) && can_pay();
    case Verb::open_business: return can_pay() && premises_for(realm, me);
    case Verb::change_career:
        return !person.is_protected_from(Fate::job_change) && new_career_for(realm, me, scene.job);
    case Verb::lose_job: return !person.is_protected_from(Fate::job_change) && realm.wage_of(me) > 0;
    case Verb::resign: return holds_office(realm, me);
    case Verb::confine:
        return deed.action && !person.is_protected_from(Fate::jail) &&
               realm.citizen(me).confined_until <= realm.minute() + term_of(realm, deed, scene);
    case Verb::accuse: return other && deed.of;
    case Verb::feud: return other && can_feud(realm, me, other);
    case Verb::end_feud: return other && feud_between(realm, me, other) != nullptr;
    case Verb::disband: return realm.citizen(me).group != 0;
    }
    return false;
}

void begin_verb(Realm& realm, const Deed& deed, const Scene& scene, Occurrence& occurrence) {
    const PersonId me = scene.me;
    switch (deed.spec->verb) {
    case Verb::leave:
        occurrence.others = leavers_of(realm, deed, me);
        std::erase(occurrence.others, me);
        break;
    case Verb::marry: marry(realm, me, scene.other); break;
    case Verb::part: part(realm, me); break;
    case Verb::bear_child: give_birth(realm, scene, occurrence); break;
    case Verb::move_out:
        move_out(realm, me);
        occurrence.place = realm.home_of(me);
        break;
    case Verb::buy_home:
        buy_home(realm, me, sum_of(realm, deed, scene));
        occurrence.place = realm.home_of(me);
        break;
    case Verb::open_business:
        occurrence.place = premises_for(realm, me);
        reopen(realm, occurrence.place, me, sum_of(realm, deed, scene));
        break;
    case Verb::change_career: take_up_career(realm, scene, occurrence); break;
    case Verb::lose_job:
        occurrence.place = realm.workplace_of(me);
        occurrence.detail = job_key(realm, realm.person(me).job);
        lose_job(realm, me, {}, 0);
        break;
    case Verb::confine: shut_away(realm, deed, scene, occurrence); break;
    default: break;
    }
}

void finish_verb(Realm& realm, const Deed& deed, const Scene& scene, Serial annal) {
    const PersonId me = scene.me;
    switch (deed.spec->verb) {
    case Verb::die: remove_person(realm.world, me, Fate::death, realm.outbox); break;
    case Verb::leave: {
        // The children go first, or they would be fostered.
        std::vector<PersonId> leavers = leavers_of(realm, deed, me);
        std::stable_partition(leavers.begin(), leavers.end(),
                              [&](PersonId who) { return !realm.is_adult(who); });
        for (const PersonId who : leavers)
            remove_person(realm.world, who, Fate::leaving, realm.outbox);
        break;
    }
    case Verb::open_business:
        for (Firm& firm : realm.records.firms)
            if (firm.owner == realm.handle_of(me) && firm.since == realm.records.day)
                firm.annal = annal;
        break;
    case Verb::resign: vacate_offices(realm, me, annal); break;
    case Verb::feud: begin_feud(realm, me, scene.other, annal); break;
    case Verb::end_feud: end_feud(realm, me, scene.other); break;
    case Verb::disband: disband(realm, realm.citizen(me).group); break;
    default: break;
    }
}

} // namespace kith::society
