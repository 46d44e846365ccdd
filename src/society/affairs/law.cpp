#include "society/affairs/law.hpp"

#include "mind/psyche/gossip.hpp"
#include "mind/psyche/memories.hpp"
#include "society/affairs/annals.hpp"
#include "society/affairs/deeds.hpp"
#include "society/affairs/errands.hpp"
#include "society/affairs/families.hpp"

namespace kith::society {
namespace {

constexpr std::size_t most_cases = 4096;
constexpr std::size_t most_testimonies = 12;

bool has_lapsed(const Realm& realm, CrimeId crime, Tick happened) {
    const auto days = static_cast<float>(realm.spec.law.crimes[crime.index].value.lapses_days);
    return realm.world.now - happened > realm.world.rules.clock.ticks_in(days * minutes_per_day);
}

std::string key_of(const Realm& realm, CrimeId crime) {
    return "society.crimes." + realm.spec.law.crimes[crime.index].name.text;
}

/// Every version of a story is of the same moment and the same doer.
Case* find_case(Realm& realm, const Fact& fact) {
    const Handle accused = realm.handle_of(psyche::doer_of(realm.folk.nature, fact));
    std::vector<Case>& cases = realm.records.cases;
    const auto found = std::ranges::find_if(
        cases, [&](const Case& one) { return one.happened == fact.tick && one.accused == accused; });
    return found != cases.end() ? &*found : nullptr;
}

/// Null if there is no room for another.
Case* open_case(Realm& realm, const Fact& fact, bool is_false, Serial annal) {
    std::vector<Case>& cases = realm.records.cases;
    if (cases.size() >= most_cases) {
        realm.world.news.warn("the law has more cases than it can keep, and is passing over new ones; lower "
                              "the crimes' 'lapses'");
        return nullptr;
    }
    const psyche::Nature& nature = realm.folk.nature;
    return &cases.emplace_back(Case{.crime = realm.charter.law.crime_of[fact.kind.index],
                                    .kind = fact.kind,
                                    .happened = fact.tick,
                                    .accused = realm.handle_of(psyche::doer_of(nature, fact)),
                                    .victim = realm.handle_of(psyche::undergoer_of(nature, fact)),
                                    .place = fact.place,
                                    .is_false = is_false,
                                    .annal = annal});
}

/// Only the first word against someone, and evidence, are events.
void testify(Realm& realm, Case& trial, Testimony testimony, Notice notice) {
    if (trial.stage == Stage::unknown || testimony.is_evidence)
        trial.annal = record(realm, {.kind = realm.charter[notice],
                                     .subject = realm.present(testimony.witness),
                                     .actor = realm.present(trial.accused),
                                     .place = trial.place,
                                     .detail = key_of(realm, trial.crime),
                                     .causes = {trial.annal}});
    trial.stage = std::max(trial.stage, Stage::open);
    trial.testimonies.push_back(testimony);
}

void consider_reporting(Realm& realm, PersonId who, const psyche::Memory& memory) {
    const Law& law = realm.charter.law;
    const Recalled known = recalled(realm, memory);
    const Scene scene{.me = who, .other = psyche::doer_of(realm.folk.nature, known.fact), .memory = known};
    if (!scene.other || scene.other == who || !realm.world.people.lives[scene.other.index].is_present())
        return;
    if (realm.is_lawful && realm.is_lawful(known.fact))
        return;
    // The draw is the same every day, so that only a change of heart changes the answer.
    if (!Random(realm.world.seed, realm.handle_of(who), "report", known.fact.tick)
             .chance(weigh(realm, law.reports, scene)))
        return;
    Case* trial = find_case(realm, known.fact);
    if (trial == nullptr)
        trial = open_case(realm, known.fact, known.is_false, annal_of(realm, known.fact, known.is_false));
    if (trial != nullptr && trial->stage <= Stage::remanded && trial->testimonies.size() < most_testimonies &&
        std::ranges::count(trial->testimonies, realm.handle_of(who), &Testimony::witness) == 0)
        testify(realm, *trial,
                {realm.handle_of(who), std::clamp(weigh(realm, law.testimony, scene), 0.0F, 1e6F), false,
                 known.is_first_hand},
                Notice::reported_a_crime);
}

PersonId constable_for(const Realm& realm, PersonId accused, PersonId victim, Random& random) {
    std::vector<PersonId> constables;
    for (const JobId job : realm.charter.law.constables)
        for (const PlaceKindId kind : realm.world.rules.jobs[job.index].at)
            for (const PlaceId venue : realm.venues_near(accused, kind))
                for (const PersonId who : realm.staff_of(venue))
                    if (realm.person(who).job == job && who != accused && who != victim &&
                        !realm.are_family(who, accused) && realm.world.people.lives[who.index].is_present() &&
                        !realm.is_confined(who))
                        constables.push_back(who);
    return constables.empty() ? PersonId() : constables[random.below(constables.size())];
}

Scene scene_of(const Realm& realm, const Case& trial) {
    Scene scene{.me = realm.present(trial.accused),
                .other = realm.present(trial.victim),
                .case_weight = weight_of(trial)};
    for (const Testimony& testimony : trial.testimonies)
        scene.case_proof += testimony.is_evidence || testimony.is_first_hand ? testimony.weight : 0;
    return scene;
}

bool can_be_held(const Realm& realm, PersonId who) {
    return realm.is_free_agent(who) && !realm.person(who).is_protected_from(Fate::jail);
}

void investigate(Realm& realm, Case& trial, Random& random) {
    const Law& law = realm.charter.law;
    const Scene scene = scene_of(realm, trial);
    const bool finds = trial.has_traces && random.chance(weigh(realm, law.finds, scene));
    const bool arrests = trial.stage == Stage::open && !realm.is_confined(scene.me) &&
                         random.chance(weigh(realm, law.arrests, scene));
    const PersonId constable =
        finds || arrests ? constable_for(realm, scene.me, scene.other, random) : PersonId();
    if (!constable)
        return;
    if (finds) {
        trial.has_traces = false;
        return testify(realm, trial, {realm.handle_of(constable), realm.spec.law.evidence, true},
                       Notice::found_evidence);
    }
    if (realm.is_defied && realm.is_defied(trial, constable))
        return;
    remand(realm, trial,
           record(realm, {.kind = realm.charter[Notice::arrested],
                          .subject = scene.me,
                          .actor = constable,
                          .detail = key_of(realm, trial.crime),
                          .causes = {trial.annal},
                          .why = reasons_of(realm, law.arrests, scene)}));
}

/// A verdict is public, so the victim's family now believe that the convict did it.
void name_the_culprit(Realm& realm, const Case& trial, PersonId convict) {
    psyche::Lorebook& book = realm.folk.psyches.lore;
    std::vector<PersonId> told;
    if (const PersonId victim = realm.present(trial.victim))
        told.push_back(victim);
    for (const Kin& kin : kin_of(realm, trial.victim))
        if (const PersonId one = realm.present(kin.who))
            told.push_back(one);
    std::vector<PersonId> knowing{convict};
    for (const Testimony& testimony : trial.testimonies)
        knowing.push_back(realm.present(testimony.witness));
    std::erase(knowing, PersonId());
    for (const PersonId who : knowing)
        for (const psyche::Memory& memory : realm.folk.psyches.rows[who.index].memories)
            if (const Fact& fact = book[memory.lore].fact;
                fact.tick == trial.happened && fact.kind == trial.kind) {
                const psyche::LoreId lore = memory.lore;
                book.hold(lore);
                inform(realm, told, lore);
                return book.release(lore);
            }
}

void hold_trial(Realm& realm, Case& trial, Random& random) {
    const Law& law = realm.charter.law;
    const Scene scene = scene_of(realm, trial);
    const bool convicts = random.chance(weigh(realm, law.convicts, scene));
    const FactKindId verdict = realm.charter[convicts ? Notice::convicted : Notice::acquitted];
    trial.stage = convicts ? Stage::convicted : Stage::acquitted;
    trial.annal = record(realm, {.kind = verdict,
                                 .subject = scene.me,
                                 .detail = key_of(realm, trial.crime),
                                 .causes = {trial.annal},
                                 .why = reasons_of(realm, law.convicts, scene),
                                 .is_unjust = convicts && trial.is_false});
    // A remand has less than this to run. Anything longer is another case's, or a sentence.
    constexpr Minute end_of_a_remand = 2 * minutes_per_day;
    if (realm.is_free_agent(scene.me) && realm.is_confined(scene.me) &&
        realm.citizen(scene.me).confined_until <= realm.minute() + end_of_a_remand)
        confine(realm, scene.me, {}, {}, 0);
    if (!convicts)
        return;
    name_the_culprit(realm, trial, scene.me);
    const Serial annal = trial.annal;
    std::uint8_t& convictions = realm.citizen(scene.me).convictions;
    convictions += convictions < std::numeric_limits<std::uint8_t>::max();
    perform(realm, law.penalties[trial.crime.index], scene, {{annal}});
}

} // namespace

float weight_of(const Case& trial) {
    float weight = 0;
    for (const Testimony& testimony : trial.testimonies)
        weight += testimony.weight;
    return weight;
}

void leave_traces(Realm& realm, const Fact& fact, Serial annal) {
    if (!realm.charter.law.crime_of[fact.kind.index] || !psyche::doer_of(realm.folk.nature, fact))
        return;
    Case* trial = find_case(realm, fact);
    trial = trial != nullptr ? trial : open_case(realm, fact, false, annal);
    if (trial != nullptr)
        trial->has_traces = true;
}

void remand(Realm& realm, Case& trial, Serial arrest) {
    const Law& law = realm.charter.law;
    const std::uint32_t days = realm.spec.law.remand_days;
    trial.stage = Stage::remanded;
    trial.due = realm.records.day + static_cast<Day>(days);
    trial.annal = arrest;
    if (const PersonId accused = realm.present(trial.accused); can_be_held(realm, accused))
        confine(realm, accused, venue_for(realm, accused, law.gaol), law.held,
                Minute{days + 1} * minutes_per_day);
}

void charge(Realm& realm, const Fact& fact, PersonId officer, Serial arrest) {
    Case* trial = fact.kind && realm.charter.law.crime_of[fact.kind.index]
                      ? open_case(realm, fact, false, arrest)
                      : nullptr;
    if (trial == nullptr)
        return;
    trial->testimonies.push_back({realm.handle_of(officer), realm.spec.law.evidence, false, true});
    remand(realm, *trial, arrest);
}

void bear_witness(Realm& realm, PersonId who) {
    const psyche::Psyches& all = realm.folk.psyches;
    for (std::size_t i = 0; i < all.rows[who.index].memories.size(); ++i) {
        const psyche::Memory memory = all.rows[who.index].memories[i];
        const Fact& fact = all.lore[memory.lore].fact;
        if (const CrimeId crime = fact.kind ? realm.charter.law.crime_of[fact.kind.index] : CrimeId();
            crime && memory.confidence >= psyche::repeated_from && !has_lapsed(realm, crime, fact.tick))
            consider_reporting(realm, who, memory);
    }
}

void keep_the_peace(Realm& realm) {
    std::vector<Case>& cases = realm.records.cases;
    std::erase_if(cases, [&](const Case& trial) {
        return !realm.world.people.find(trial.accused) ||
               (trial.stage != Stage::remanded && has_lapsed(realm, trial.crime, trial.happened));
    });
    Random random = realm.random("law", {});
    // A penalty may itself open a case.
    for (std::size_t i = 0, count = cases.size(); i < count; ++i) {
        if (!realm.present(cases[i].accused))
            continue;
        if (cases[i].stage <= Stage::open)
            investigate(realm, cases[i], random);
        else if (cases[i].stage == Stage::remanded && cases[i].due <= realm.records.day)
            hold_trial(realm, cases[i], random);
    }
}

} // namespace kith::society
