#include "society/affairs/annals.hpp"

#include "cognition/minding.hpp"
#include "cognition/perceiving.hpp"
#include "society/affairs/errands.hpp"
#include "world/life/whereabouts.hpp"

#include <numeric>

namespace kith::society {
namespace {

/// The latest event of the kinds that lead to this one.
Serial forerunner_of(const Realm& realm, const Annal& annal) {
    const AnnalRule& rule = realm.charter.annals[annal.kind.index];
    const std::vector<Annal>& annals = realm.records.annals;
    const Day earliest = annal.day - static_cast<Day>(rule.within_days);
    const auto is_shared = [&](const Annal& old) {
        const auto has = [&](Handle who) { return old.subject == who || old.actor == who; };
        return old.subject == no_handle || rule.shared == Sharing::nobody ||
               (has(annal.subject) && (rule.shared == Sharing::subject || has(annal.actor)));
    };
    for (auto old = annals.rbegin(); !rule.follows.empty() && old != annals.rend() && old->day >= earliest;
         ++old)
        if (is_shared(*old) && std::ranges::count(rule.follows, old->kind) > 0 && !old->is_rumour &&
            old->number != annal.causes[0])
            return old->number;
    return 0;
}

Serial keep(Realm& realm, Annal annal) {
    Records& records = realm.records;
    ++records.counts[annal.kind.index];
    if (annal.causes[0] == 0 || annal.causes[0] == annal.causes[1])
        annal.causes = {annal.causes[1], 0};
    if (realm.charter.annals[annal.kind.index].weight == 0)
        return annal.causes[0];
    annal.day = records.day;
    if (annal.causes[1] == 0)
        annal.causes[annal.causes[0] != 0 ? 1 : 0] = forerunner_of(realm, annal);
    annal.number = ++records.last_annal;
    records.annals.push_back(std::move(annal));
    return records.last_annal;
}

/// The world takes a fact to be seen wherever one of its people has a body. A burglary is not, if that is the
/// victim who is out for the evening.
void move_stir(Realm& realm, const Occurrence& occurrence) {
    World& world = realm.world;
    std::vector<Stir>& stirs = world.facts.stirs;
    if (stirs.empty() || stirs.back().fact + 1 != world.facts.recorded)
        return;
    stirs.pop_back();
    if (const PersonId maker = body_on_the_spot(realm, occurrence))
        stirs.push_back({world.facts.recorded - 1,
                         world.crowd->position_at(world.people.lives[maker.index].body, world.now), maker});
}

/// An event is worth as much as the most notable that it led to, so that a story is kept or lost whole.
std::vector<float> worths_of(const Realm& realm) {
    const std::vector<Annal>& annals = realm.records.annals;
    const float half_life = realm.spec.chronicle.half_life_years * static_cast<float>(realm.days_in_year());
    std::vector<float> worths(annals.size());
    for (std::size_t i = annals.size(); i-- > 0;) {
        const Annal& annal = annals[i];
        const auto age = static_cast<float>(realm.records.day - annal.day);
        // What has only just happened may yet lead to something.
        const float promise = 100 / (1 + age * age);
        worths[i] = std::max(worths[i], promise + realm.charter.annals[annal.kind.index].weight *
                                                      psyche::halved(age / half_life));
        for (const Serial cause : annal.causes)
            if (const Annal* earlier = realm.annal_numbered(cause))
                worths[earlier - annals.data()] = std::max(worths[earlier - annals.data()], worths[i]);
    }
    return worths;
}

void prune_annals(Realm& realm) {
    std::vector<Annal>& annals = realm.records.annals;
    const std::vector<float> worths = worths_of(realm);
    std::vector<std::size_t> kept(annals.size());
    std::iota(kept.begin(), kept.end(), 0);
    std::ranges::sort(kept, std::greater(), [&](std::size_t i) { return std::pair(worths[i], i); });
    kept.resize(realm.spec.chronicle.most - realm.spec.chronicle.most / 8);
    std::ranges::sort(kept);
    std::vector<Annal> left;
    left.reserve(kept.size());
    for (const std::size_t i : kept)
        left.push_back(std::move(annals[i]));
    annals = std::move(left);
}

void prune_departed(Realm& realm) {
    Records& records = realm.records;
    std::vector<Handle> named;
    for (const Annal& annal : records.annals) {
        named.insert(named.end(), {annal.subject, annal.actor});
        named.insert(named.end(), annal.others.begin(), annal.others.end());
    }
    std::ranges::sort(named);
    std::vector<std::pair<Day, Handle>> unnamed;
    for (const Departed& one : records.departed)
        if (!std::ranges::binary_search(named, one.who))
            unnamed.emplace_back(one.went, one.who);
    const std::size_t most = realm.spec.chronicle.most_departed;
    if (unnamed.size() <= most)
        return;
    std::ranges::sort(unnamed, std::greater());
    std::erase_if(records.departed, [&](const Departed& one) {
        return std::pair(one.went, one.who) <= unnamed[most] && !std::ranges::binary_search(named, one.who);
    });
}

} // namespace

PlaceId whereabouts_of(const Realm& realm, PersonId who) {
    return realm.world.places[presence_of(realm.world, who).object].venue;
}

PersonId body_on_the_spot(const Realm& realm, const Occurrence& occurrence) {
    for (const PersonId who : {occurrence.actor, occurrence.subject})
        if (who && realm.world.people.lives[who.index].body &&
            (!occurrence.place || is_at(realm, who, occurrence.place)))
            return who;
    return {};
}

Serial record(Realm& realm, Occurrence occurrence) {
    if (!occurrence.kind)
        return occurrence.causes[0];
    World& world = realm.world;
    const PersonId subject = occurrence.subject;
    const PlaceId place = occurrence.place || !subject ? occurrence.place : whereabouts_of(realm, subject);
    // Only a rule that waits for the fact makes it worth settling a distant person.
    if (subject && std::ranges::count(world.rules.fact_rules, occurrence.kind, &Rule::on_fact) > 0) {
        realm.folk.announce(subject, occurrence.kind, occurrence.actor, occurrence.detail);
    } else {
        realm.outbox.facts.push_back(
            {occurrence.kind, world.now, subject, occurrence.actor, place, occurrence.detail});
        post(realm.outbox, world);
        if (occurrence.place)
            move_stir(realm, occurrence);
    }
    Annal annal{.kind = occurrence.kind,
                .happened = world.now,
                .subject = realm.handle_of(subject),
                .actor = realm.handle_of(occurrence.actor),
                .place = place,
                .detail = std::move(occurrence.detail),
                .causes = occurrence.causes,
                .why = std::move(occurrence.why),
                .is_unjust = occurrence.is_unjust};
    for (const PersonId other : occurrence.others)
        annal.others.push_back(realm.handle_of(other));
    return keep(realm, std::move(annal));
}

Serial annal_of(Realm& realm, const Fact& fact, bool is_rumour, Serial cause) {
    const std::vector<Annal>& annals = realm.records.annals;
    const Handle subject = realm.handle_of(fact.subject);
    const Handle actor = realm.handle_of(fact.actor);
    // A tale that has grown in the telling is of another kind, but of the same moment and people.
    const auto is_it = [&](const Annal& annal) {
        return annal.happened == fact.tick && annal.subject == subject && annal.actor == actor &&
               annal.is_rumour == is_rumour;
    };
    auto found = std::find_if(annals.rbegin(), annals.rend(),
                              [&](const Annal& annal) { return is_it(annal) && annal.kind == fact.kind; });
    if (found == annals.rend())
        found = std::find_if(annals.rbegin(), annals.rend(), is_it);
    if (found != annals.rend())
        return found->number;
    return keep(realm, {.kind = fact.kind,
                        .happened = fact.tick,
                        .subject = subject,
                        .actor = actor,
                        .place = fact.place,
                        .detail = fact.detail,
                        .causes = {cause},
                        .is_rumour = is_rumour});
}

Serial fresh_annal_of(const Realm& realm, PersonId subject) {
    const std::vector<Annal>& annals = realm.records.annals;
    for (auto annal = annals.rbegin(); annal != annals.rend() && annal->day == realm.records.day; ++annal)
        if (annal->subject == realm.handle_of(subject) && annal->happened == realm.world.now)
            return annal->number;
    return 0;
}

psyche::LoreId lore_of_new_fact(Realm& realm, FactKindId kind, PersonId subject, PersonId actor) {
    cognition::take_facts_round(realm.folk, {});
    psyche::Psyches& all = realm.folk.psyches;
    for (const PersonId who : {subject, actor})
        for (std::size_t i = who ? all.rows[who.index].memories.size() : 0; i-- > 0;) {
            const psyche::LoreId lore = all.rows[who.index].memories[i].lore;
            if (const Fact& fact = all.lore[lore].fact;
                fact.kind == kind && fact.tick == realm.world.now && fact.subject == subject) {
                all.lore.hold(lore);
                return lore;
            }
        }
    const Facts& facts = realm.world.facts;
    for (std::uint64_t number = facts.recorded;
         number-- > facts.oldest() && facts[number].tick == realm.world.now;)
        if (facts[number].kind == kind && facts[number].subject == subject)
            return all.lore.add({facts[number]});
    return all.lore.add({{kind, realm.world.now, subject, actor}});
}

void inform(Realm& realm, std::span<const PersonId> hearers, psyche::LoreId lore) {
    for (const PersonId who : hearers)
        cognition::take_in(realm.folk, who,
                           {.lore = lore,
                            .learned = psyche::second_of(realm.world.now),
                            .source = psyche::Source::informed});
}

void prune_chronicle(Realm& realm) {
    constexpr Day days_between_rolls = 28;
    if (realm.records.annals.size() > realm.spec.chronicle.most)
        prune_annals(realm);
    if (realm.records.day % days_between_rolls == 0 &&
        realm.records.departed.size() > realm.spec.chronicle.most_departed)
        prune_departed(realm);
}

} // namespace kith::society
