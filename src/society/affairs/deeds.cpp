#include "society/affairs/deeds.hpp"

#include "cognition/minding.hpp"
#include "cognition/talking.hpp"
#include "mind/psyche/bonds.hpp"
#include "mind/psyche/memories.hpp"
#include "society/affairs/errands.hpp"
#include "society/affairs/families.hpp"
#include "society/affairs/feuds.hpp"
#include "society/affairs/law.hpp"
#include "society/affairs/money.hpp"
#include "society/affairs/verbs.hpp"
#include "world/directing/directing.hpp"
#include "world/life/acting.hpp"

namespace kith::society {
namespace {

using psyche::LoreId;

void change(Realm& realm, const Change& change, const Scene& scene) {
    constexpr float most = 1e9F;
    constexpr float best_reputation = 100;
    World& world = realm.world;
    const float value = std::clamp(weigh(realm, change.value, scene), -most, most);
    const auto changed = [&](float old) {
        return std::clamp(change.adds ? old + value : value, -most, most);
    };
    if (change.of == Change::Of::variable) {
        set_variable(world, VariableId(change.index), changed(story_value(realm, VariableId(change.index))));
    } else if (change.of == Change::Of::policy) {
        float& policy = realm.records.policies[change.index].value;
        policy = changed(policy);
        realm.publish();
    } else if (scene.me && change.of == Change::Of::reputation) {
        float& reputation = realm.citizen(scene.me).reputation;
        reputation = std::clamp(changed(reputation), -best_reputation, best_reputation);
    } else if (scene.me && change.of == Change::Of::skill) {
        cognition::practise(realm.folk, scene.me, SkillId(change.index), value);
    } else if (scene.me) {
        Situation self = settle(world, scene.me, realm.outbox);
        self.set_gauge(change.index, changed(self.gauge(change.index)));
        commit_and_rouse(world, self);
    }
}

std::vector<PersonId> audience_of(const Realm& realm, Audience audience, const Scene& scene) {
    constexpr std::size_t circle = 8;
    constexpr std::size_t crowd = 64;
    std::vector<PersonId> hearers;
    if (audience == Audience::town) {
        Random random = realm.random("crier", scene.me);
        for (std::size_t i = 0; i < crowd && realm.world.people.size() > 0; ++i)
            hearers.emplace_back(random.below(realm.world.people.size()));
    } else if (scene.me) {
        hearers = audience == Audience::family    ? family_of(realm, scene.me)
                  : audience == Audience::friends ? friends_of(realm, scene.me, circle)
                                                  : scene.members;
    }
    return hearers;
}

/// Those who have bodies see for themselves, if whoever did it has one too.
void be_seen(Realm& realm, const Deed& deed, const Scene& scene, LoreId lore, bool is_in_view) {
    const std::vector<Life>& lives = realm.world.people.lives;
    const PlaceId place = realm.folk.psyches.lore[lore].fact.place;
    Random random = realm.random("witnesses", scene.me);
    const float chance = weigh(realm, deed.seen, scene);
    for (const PersonId who : onlookers_at(realm, place, scene.me))
        if (!(lives[who.index].body && is_in_view) && random.chance(chance))
            cognition::take_in(
                realm.folk, who,
                {.lore = lore, .learned = psyche::second_of(realm.world.now), .source = psyche::Source::saw});
}

void make_known(Realm& realm, const Deed& deed, const Scene& scene, const Occurrence& occurrence,
                Serial annal) {
    const DeedSpec& spec = *deed.spec;
    if (spec.seen.empty() && spec.traces.empty() && (spec.tells.empty() || spec.verb == Verb::accuse))
        return;
    const LoreId lore = lore_of_new_fact(realm, deed.fact, occurrence.subject, occurrence.actor);
    if (!spec.seen.empty() && scene.me && realm.folk.psyches.lore[lore].fact.place)
        be_seen(realm, deed, scene, lore, static_cast<bool>(body_on_the_spot(realm, occurrence)));
    if (realm.random("traces", scene.me).chance(weigh(realm, deed.traces, scene)))
        leave_traces(realm, Fact(realm.folk.psyches.lore[lore].fact), annal);
    for (const Audience audience : spec.tells)
        inform(realm, audience_of(realm, audience, scene), lore);
    realm.folk.psyches.lore.release(lore);
}

/// They make up their mind that the other did it, to whoever it was done to in what they remember. They may
/// be right.
void accuse(Realm& realm, const Deed& deed, const Scene& scene, Serial annal) {
    constexpr std::uint8_t sure_enough = 80;
    const psyche::Nature& nature = realm.folk.nature;
    const Fact known =
        scene.memory ? scene.memory->fact : Fact{.tick = realm.world.now, .place = realm.home_of(scene.me)};
    Fact story{deed.of,     known.tick,  known.subject ? known.subject : scene.me,
               scene.other, known.place, known.detail};
    if (nature[deed.of].spec->doer == psyche::Doer::subject)
        std::swap(story.subject, story.actor);
    psyche::Lorebook& book = realm.folk.psyches.lore;
    const std::vector<psyche::Memory>& theirs = realm.folk.psyches.rows[scene.other.index].memories;
    const auto truth = std::ranges::find_if(theirs, [&](const psyche::Memory& memory) {
        const psyche::Lore& lore = book[memory.lore];
        return !lore.is_false && lore.fact.kind == story.kind && lore.fact.subject == story.subject &&
               lore.fact.actor == story.actor;
    });
    const bool is_false = truth == theirs.end();
    const LoreId lore = is_false ? book.add({.fact = story, .is_false = true}) : truth->lore;
    if (is_false)
        annal_of(realm, story, true, annal);
    else
        book.hold(lore);
    cognition::take_in(realm.folk, scene.me,
                       {.lore = lore,
                        .learned = psyche::second_of(realm.world.now),
                        .confidence = sure_enough,
                        .source = psyche::Source::thought});
    for (const Audience audience : deed.spec->tells)
        for (const PersonId hearer : audience_of(realm, audience, scene))
            if (hearer != scene.other && hearer != scene.me &&
                realm.world.people.lives[hearer.index].is_present())
                cognition::tell(realm.folk, scene.me, hearer, lore, sure_enough);
    book.release(lore);
}

/// Returns its event, or 0 if it was not done or has none.
Serial do_deed(Realm& realm, const Deed& deed, const Scene& scene, const Grounds& grounds, Random& random) {
    if (!holds(realm, deed.when, scene) || !random.chance(weigh(realm, deed.chance, scene)) ||
        !is_possible(realm, deed, scene))
        return 0;
    const DeedSpec& spec = *deed.spec;
    Occurrence occurrence{.kind = deed.fact,
                          .subject = scene.me,
                          .actor = spec.is_alone ? PersonId() : scene.other,
                          .place = scene.place,
                          .causes = grounds.causes,
                          .why = grounds.why,
                          .is_unjust = grounds.is_unjust};
    if (!spec.at.empty() && scene.me)
        occurrence.place = venue_for(realm, scene.me, deed.at);
    if (spec.who == Whom::me)
        std::ranges::remove_copy(scene.members, std::back_inserter(occurrence.others), scene.me);
    if (const Feud* feud = occurrence.causes[1] == 0 && scene.me && scene.other
                               ? feud_between(realm, scene.me, scene.other)
                               : nullptr)
        occurrence.causes[1] = feud->annal;
    if (deed.payment)
        occurrence.detail = std::to_string(pay(realm, *deed.payment, scene, random));
    begin_verb(realm, deed, scene, occurrence);
    for (const Change& one : deed.changes)
        change(realm, one, scene);
    for (const auto& [part, amount] : deed.regard)
        if (scene.me && scene.other)
            psyche::add_regard(realm.folk.inside(scene.me), scene.other, part, weigh(realm, amount, scene));
    const Serial annal = deed.fact ? record(realm, occurrence) : 0;
    if (deed.fact)
        make_known(realm, deed, scene, occurrence, annal);
    if (deed.fact && scene.me && scene.other)
        stir_feud(realm, scene.me, scene.other, annal);
    const Serial latest = annal != 0 ? annal : grounds.causes[0];
    if (spec.verb == Verb::accuse)
        accuse(realm, deed, scene, latest);
    finish_verb(realm, deed, scene, latest);
    return annal;
}

/// Takes out of a scene whoever a deed has taken out of the world.
void drop_the_gone(const Realm& realm, Scene& scene) {
    const auto is_gone = [&](PersonId who) {
        return who && !realm.world.people.lives[who.index].is_present();
    };
    for (PersonId* who : {&scene.me, &scene.other, &scene.foe})
        *who = is_gone(*who) ? PersonId() : *who;
    std::erase_if(scene.members, is_gone);
}

} // namespace

bool can_perform(const Realm& realm, const Deeds& deeds, const Scene& scene) {
    return std::ranges::all_of(deeds, [&](const Deed& deed) {
        const DeedSpec& spec = *deed.spec;
        return !spec.when.empty() || !spec.chance.empty() || spec.who == Whom::members ||
               is_possible(realm, deed, spec.who == Whom::other ? scene.turned() : scene);
    });
}

Serial perform(Realm& realm, const Deeds& deeds, Scene scene, Grounds grounds) {
    const bool is_of_town = !scene.me;
    Random random = realm.random("deeds", scene.me, realm.records.last_annal);
    for (const Deed& deed : deeds) {
        drop_the_gone(realm, scene);
        if (deed.spec->who != Whom::members) {
            const Scene own = deed.spec->who == Whom::other ? scene.turned() : scene;
            if (const Serial annal = own.me || is_of_town ? do_deed(realm, deed, own, grounds, random) : 0;
                annal != 0 && annal != grounds.causes[0])
                grounds = {{annal}, {}, grounds.is_unjust};
            continue;
        }
        for (const PersonId member : scene.members) {
            Scene own = scene;
            own.me = member;
            drop_the_gone(realm, own);
            if (own.me)
                do_deed(realm, deed, own, grounds, random);
        }
    }
    return grounds.causes[0];
}

std::vector<PersonId> friends_of(const Realm& realm, PersonId who, std::size_t most) {
    std::vector<psyche::Bond> bonds = realm.folk.psyches.rows[who.index].bonds;
    std::erase_if(bonds, [&](const psyche::Bond& bond) {
        return !realm.world.people.lives[bond.other.index].is_present();
    });
    std::ranges::stable_sort(bonds, std::greater(),
                             [](const psyche::Bond& bond) { return bond[Regard::trust]; });
    std::vector<PersonId> friends;
    std::ranges::transform(std::span(bonds).first(std::min(most, bonds.size())), std::back_inserter(friends),
                           &psyche::Bond::other);
    return friends;
}

} // namespace kith::society
