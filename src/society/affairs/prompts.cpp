#include "society/affairs/prompts.hpp"

#include "mind/psyche/gossip.hpp"
#include "mind/psyche/memories.hpp"
#include "society/affairs/annals.hpp"
#include "society/affairs/families.hpp"
#include "society/affairs/feuds.hpp"
#include "society/affairs/politics.hpp"

namespace kith::society {
namespace {

const Rest* rest_of(const Realm& realm, const Prompt& prompt, PersonId who) {
    const std::vector<Rest>& rests = who ? realm.citizen(who).rests : realm.records.rests;
    const auto rest = std::ranges::find(rests, prompt.key, &Rest::key);
    return rest != rests.end() ? &*rest : nullptr;
}

std::vector<PersonId> passers_by(const Realm& realm, PersonId who) {
    constexpr std::size_t few = 24;
    Random random = realm.random("passers-by", who);
    std::vector<PersonId> met(few);
    std::ranges::generate(met, [&] { return PersonId(random.below(realm.world.people.size())); });
    return met;
}

std::vector<PersonId> candidates_for(const Realm& realm, About about, const Scene& scene) {
    std::vector<PersonId> known;
    switch (about) {
    case About::nobody: break;
    case About::partner: return {realm.person(scene.me).partner};
    case About::family: return family_of(realm, scene.me);
    case About::neighbour: return neighbours_of(realm, scene.me);
    case About::townsperson: return passers_by(realm, scene.me);
    case About::rival: return rivals_of(realm, scene.me);
    case About::foe: return {scene.foe};
    case About::ruler: return {ruler_of(realm)};
    case About::doer:
        return {scene.memory ? psyche::doer_of(realm.folk.nature, scene.memory->fact) : PersonId()};
    case About::acquaintance:
        std::ranges::transform(realm.folk.psyches.rows[scene.me.index].bonds, std::back_inserter(known),
                               &psyche::Bond::other);
    }
    return known;
}

/// Sets `scene.other` to the first for whom it holds, beginning anywhere.
bool find_other(const Realm& realm, const Prompt& prompt, Scene& scene) {
    const auto fits = [&] { return is_decent(realm, prompt, scene) && holds(realm, prompt.when, scene); };
    if (prompt.spec->about == About::nobody)
        return fits();
    const std::vector<PersonId> candidates = candidates_for(realm, prompt.spec->about, scene);
    const std::size_t first = realm.random("whom", scene.me, prompt.key).below(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        scene.other = candidates[(first + i) % candidates.size()];
        if (scene.other && scene.other != scene.me &&
            realm.world.people.lives[scene.other.index].is_present() && fits())
            return true;
    }
    return false;
}

} // namespace

bool comes_up(const Realm& realm, const Prompt& prompt, const Scene& scene) {
    const float chance = weigh(realm, prompt.per_year, scene) / static_cast<float>(realm.days_in_year());
    if (chance <= 0 || !realm.random("prompt", scene.me, prompt.key).chance(chance))
        return false;
    const Rest* rest = rest_of(realm, prompt, scene.me);
    return rest == nullptr || rest->until <= realm.records.day;
}

std::optional<Scene> find_occasion(const Realm& realm, const Prompt& prompt, Scene scene) {
    if (prompt.spec->remembers.empty())
        return find_other(realm, prompt, scene) ? std::optional(std::move(scene)) : std::nullopt;
    const Rest* rest = rest_of(realm, prompt, scene.me);
    const Tick earliest =
        realm.world.now -
        realm.world.rules.clock.ticks_in(static_cast<float>(prompt.spec->within_days) * minutes_per_day);
    const std::vector<psyche::Memory>& memories = realm.folk.psyches.rows[scene.me.index].memories;
    for (auto memory = memories.rbegin(); memory != memories.rend(); ++memory) {
        if (memory->confidence < psyche::repeated_from ||
            Tick{memory->learned} * ticks_per_second < earliest ||
            (rest != nullptr && memory->learned <= rest->second) ||
            std::ranges::count(prompt.remembers, realm.folk.psyches.lore[memory->lore].fact.kind) == 0)
            continue;
        scene.memory = recalled(realm, *memory);
        if (find_other(realm, prompt, scene))
            return scene;
    }
    return std::nullopt;
}

bool is_decent(const Realm& realm, const Prompt& prompt, const Scene& scene) {
    return !prompt.is_romantic ||
           (scene.me && realm.is_adult(scene.me) && (!scene.other || realm.is_adult(scene.other)));
}

Grounds grounds_of(Realm& realm, const Prompt& prompt, const Scene& scene) {
    const Feud* feud = scene.me && scene.other ? feud_between(realm, scene.me, scene.other) : nullptr;
    const Serial stirred = feud != nullptr ? feud->annal : 0;
    return {{scene.memory ? annal_of(realm, scene.memory->fact, scene.memory->is_false) : 0, stirred},
            reasons_of(realm, prompt.when, scene)};
}

void put_to_rest(Realm& realm, const Prompt& prompt, PersonId who) {
    const PromptSpec& spec = *prompt.spec;
    const auto days =
        static_cast<Day>(std::max(spec.rest_days, spec.remembers.empty() ? 0 : spec.within_days + 1));
    std::vector<Rest>& rests = who ? realm.citizen(who).rests : realm.records.rests;
    std::erase_if(rests, [&](const Rest& rest) { return rest.key == prompt.key; });
    if (days > 0)
        rests.push_back({prompt.key, realm.records.day + static_cast<Day>(spec.rest_days),
                         realm.records.day + days, psyche::second_of(realm.world.now)});
}

void forget_rests(const Realm& realm, std::vector<Rest>& rests) {
    if (std::erase_if(rests, [&](const Rest& rest) { return rest.forgotten <= realm.records.day; }) > 0)
        rests.shrink_to_fit();
}

std::vector<PersonId> neighbours_of(const Realm& realm, PersonId who) {
    constexpr std::size_t most = 48;
    std::vector<PersonId> neighbours;
    for (const PlaceId home : realm.venues_near(who, Realm::any_home))
        for (const PersonId resident : realm.residents_of(home))
            if (resident != who && neighbours.size() < most)
                neighbours.push_back(resident);
    return neighbours;
}

void let_things_happen(Realm& realm, PersonId who) {
    const Scene alone{who};
    for (const Happening& happening : realm.charter.happenings) {
        if (who && !realm.is_free_agent(who))
            return;
        if (happening.is_of_town == static_cast<bool>(who) || !comes_up(realm, happening.prompt, alone))
            continue;
        if (const std::optional<Scene> scene = find_occasion(realm, happening.prompt, alone);
            scene && can_perform(realm, happening.deeds, *scene)) {
            put_to_rest(realm, happening.prompt, who);
            perform(realm, happening.deeds, *scene, grounds_of(realm, happening.prompt, *scene));
        }
    }
}

} // namespace kith::society
