#include "cognition/minding.hpp"

#include "cognition/foresight.hpp"
#include "mind/psyche/appraisal.hpp"
#include "mind/psyche/bonds.hpp"
#include "mind/psyche/memories.hpp"
#include "mind/psyche/plans.hpp"
#include "mind/psyche/reflection.hpp"
#include "world/life/acting.hpp"
#include "world/life/whereabouts.hpp"

#include <fmt/core.h>

namespace kith::cognition {
namespace {

constexpr std::uint32_t nobody = PersonId::none;

/// The rules' choice is the request's fallback.
void choose(Folk& folk, Request request) {
    const World& world = folk.world;
    if (world.people.lives[request.who.index].tier > last_advised_tier ||
        !folk.advice.ask(request, folk.advice_tuning, world.now))
        heed(folk, request, request.options[request.fallback]);
}

bool is_still_on(const Folk& folk, const Lore& gathering) {
    return gathering.fact.place && gathering.to > folk.world.rules.clock.minute_at(folk.world.now);
}

void weigh_invitation(Folk& folk, PersonId who, LoreId lore) {
    const World& world = folk.world;
    const Lore& gathering = folk.psyches.lore[lore];
    const PersonId host = doer_of(folk.nature, gathering.fact);
    if (!is_still_on(folk, gathering) || !folk.has_own_life(who))
        return;
    if (host == who)
        make_appointment(folk, who, gathering);
    if (host == who || !is_free(folk, who, gathering))
        return;
    const Inside self = folk.inside(who);
    const bool accepts = self.random("invitation", lore.index).chance(self.weigh(folk.nature.accepts, host));
    choose(folk, {.kind = "invitation",
                  .who = who,
                  .about = lore.index,
                  .inputs = {{{"host"}, host ? world.people.names[host.index] : ""},
                             {{"place"}, world.places.name_of(gathering.fact.place)},
                             {{"what"}, gathering.fact.detail},
                             {{"time"}, Clock::time_of_day(gathering.from)}},
                  .options = {"accept", "decline"},
                  .fallback = accepts ? 0U : 1U});
}

const std::string& name_of(const Folk& folk, const Conclusion& conclusion) {
    return folk.world.pack.facts[conclusion.insight->kind.index].name.text;
}

} // namespace

bool is_free(const Folk& folk, PersonId who, const Lore& gathering) {
    const World& world = folk.world;
    const Person& person = world.people.persons[who.index];
    const ActivityId called_for =
        scheduled_for(person, gathering.from + (gathering.to - gathering.from) / 4, world.rules).activity;
    const auto is_asleep = [&](const ActionRule& action) {
        return action.spec->is_asleep && action.activity == called_for;
    };
    const auto clashes = [&](const Engagement& other) {
        return other.from < gathering.to && other.to > gathering.from;
    };
    return !(person.job && called_for == world.rules.jobs[person.job.index].activity) &&
           std::ranges::none_of(world.rules.actions, is_asleep) &&
           std::ranges::none_of(world.agenda.of(who), clashes);
}

bool make_appointment(Folk& folk, PersonId who, const Lore& gathering) {
    constexpr std::size_t most = 8;
    constexpr double spare_minutes = 5;
    World& world = folk.world;
    const Person& person = world.people.persons[who.index];
    const Places& places = world.places;
    const PlaceId venue = places[gathering.fact.place].venue;
    const std::optional<float> walk_m =
        walk_between(world, places[places[person.home].door].site, places[places[venue].door].site);
    if (!walk_m || world.agenda.of(who).size() >= most || !world.people.lives[who.index].is_present())
        return false;
    const Engagement engagement{
        who,
        doer_of(folk.nature, gathering.fact),
        venue,
        folk.nature.appointment,
        {},
        gathering.from -
            static_cast<Minute>(*walk_m / person.speed_m_s * world.rules.clock.ratio() / 60 + spare_minutes),
        gathering.from,
        gathering.to};
    rouse(world, who, folk.outbox);
    world.agenda.add(engagement);
    revise(folk.inside(who), Revision::appointment);
    return true;
}

bool take_in(Folk& folk, PersonId who, const Memory& memory) {
    constexpr float stirring = 0.3F;
    World& world = folk.world;
    const Life& life = world.people.lives[who.index];
    if (!life.is_present())
        return false;
    const Inside self = folk.inside(who);
    const Upshot upshot = learn(self, memory);
    if (!upshot.is_new || folk.is_player(who))
        return upshot.is_new;

    const Fact& fact = folk.psyches.lore[memory.lore].fact;
    const PersonId doer = doer_of(folk.nature, fact);
    const bool is_surprise =
        folk.nature[fact.kind].importance >= folk.pack.attention.surprise && !memory.teller;
    if (is_surprise)
        revise(self, Revision::surprise);
    if (is_surprise || upshot.strongest_feeling >= stirring)
        rouse(world, who, folk.outbox);
    if (std::abs(upshot.approval) >= 1 && self.weigh(folk.nature.companion, doer) != 0)
        folk.announce(who, upshot.approval > 0 ? folk.nature.kinds.approved : folk.nature.kinds.disapproved,
                      doer);
    if (folk.psyches.lore[memory.lore].to > 0 && memory.confidence > 0)
        weigh_invitation(folk, who, memory.lore);
    if (self.own().unreflected >= folk.pack.memory.reflects_at)
        reflect(folk, who);
    return true;
}

void reflect(Folk& folk, PersonId who) {
    const Inside self = folk.inside(who);
    for (const PersonId about : pose_questions(self)) {
        const std::vector<Conclusion> conclusions = consider(self, about);
        if (conclusions.empty())
            continue;
        Request request{.kind = "insight",
                        .who = who,
                        .about = about.index,
                        .inputs = {{{"about"}, about ? folk.world.people.names[about.index] : ""}}};
        for (const Conclusion& conclusion : conclusions) {
            request.options.push_back(name_of(folk, conclusion));
            request.inputs.push_back(
                {{"evidence for " + request.options.back()}, std::to_string(conclusion.evidence.size())});
        }
        request.options.emplace_back("nothing");
        choose(folk, std::move(request));
    }
}

void choose_ambition(Folk& folk, PersonId who) {
    const Inside self = folk.inside(who);
    Request request{.kind = "ambition", .who = who, .about = nobody};
    for (const AmbitionId ambition : possible_ambitions(self))
        request.options.push_back(folk.pack.plans.ambitions[ambition.index].name.text);
    adopt(self, {});
    if (!request.options.empty())
        choose(folk, std::move(request));
}

void call_off_gatherings(Folk& folk, PersonId host) {
    World& world = folk.world;
    Lorebook& book = folk.psyches.lore;
    const auto now = static_cast<std::uint32_t>(std::max<Minute>(world.rules.clock.minute_at(world.now), 1));
    for (LoreId id(0); id.index < book.all().size(); ++id.index)
        if (Lore& lore = book[id]; lore.to > now && doer_of(folk.nature, lore.fact) == host)
            lore.to = now;
    const auto is_theirs = [&](const Engagement& one) { return one.host == host && one.to > now; };
    for (const Engagement& engagement : std::vector(world.agenda.engagements))
        if (is_theirs(engagement) && world.people.lives[engagement.who.index].is_present())
            rouse(world, engagement.who, folk.outbox);
    std::erase_if(world.agenda.engagements, is_theirs);
}

/// Whatever a request was about may have changed since, so each kind looks again.
void heed(Folk& folk, const Request& request, const std::string& option) {
    if (folk.heed_other && folk.heed_other(request, option))
        return;
    const Inside self = folk.inside(request.who);
    if (request.kind == next_action) {
        lean_towards(folk, request, option);
    } else if (request.kind == "ambition") {
        const std::vector<std::string_view> names = names_of(folk.pack.plans.ambitions);
        if (const auto found = std::ranges::find(names, option);
            found != names.end() && !folk.nature.ambitions[found - names.begin()].actions.empty())
            adopt(self, AmbitionId(found - names.begin()));
    } else if (request.kind == "invitation") {
        const LoreId lore(request.about);
        if (option == "accept" && std::ranges::count(self.own().memories, lore, &Memory::lore) > 0 &&
            is_still_on(folk, folk.psyches.lore[lore]) && is_free(folk, request.who, folk.psyches.lore[lore]))
            make_appointment(folk, request.who, folk.psyches.lore[lore]);
    } else if (const PersonId about(request.about);
               request.about == nobody || about.index < folk.world.people.size()) {
        const std::vector<Conclusion> conclusions = consider(self, about);
        if (const auto chosen = std::ranges::find(conclusions, option,
                                                  [&](const Conclusion& one) { return name_of(folk, one); });
            chosen != conclusions.end())
            conclude(self, about, *chosen);
    }
}

} // namespace kith::cognition
