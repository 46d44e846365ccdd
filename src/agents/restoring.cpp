#include "agents/restoring.hpp"

#include "agents/binding.hpp"
#include "agents/casting.hpp"
#include "agents/lint.hpp"
#include "agents/teams.hpp"
#include "world/life/acting.hpp"
#include "world/life/orders.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::agents {
namespace {

template <class Row>
Row* named(std::vector<Row>& rows, const std::string& name) {
    const auto found = std::ranges::find(rows, name, &Row::name);
    return found != rows.end() ? &*found : nullptr;
}

void check_troops(const Cast& cast, const World& world) {
    std::vector<PersonId> everyone;
    for (const Troop& troop : cast.troops)
        for (const std::vector<Agent>* list : {&troop.awake, &troop.dormant}) {
            require(std::ranges::is_sorted(*list, {}, &Agent::who), "agents are out of order");
            for (const Agent& agent : *list) {
                const Life& life = world.people.lives[agent.who.index];
                const Part* part = world.direction.find(agent.who);
                require(part != nullptr && life.is_present() &&
                            (list == &troop.awake ? life.control == Control::behaviour : part->is_agent),
                        "an agent is not in its behaviour's hands");
                everyone.push_back(agent.who);
            }
        }
    std::ranges::sort(everyone);
    require(std::ranges::adjacent_find(everyone) == everyone.end(), "someone is an agent twice");
}

/// Whether agents can go on from where they were.
bool goes_on(const Troop& old, const Troop* now) {
    return now != nullptr && now->fingerprint == old.fingerprint;
}

/// `saved` is a copy of the last edition's tables, so its classes and groups are in that edition's order.
void leave_old_behaviours(Cast& saved, Agency& agency, const Agency& last, const Restoring& restoring) {
    for (std::size_t kind = 0; kind < saved.troops.size(); ++kind) {
        const ClassRule& rule = last.rules.classes[kind];
        const Troop* now = named(agency.cast.troops, rule.name.text);
        for (Agent& agent : saved.troops[kind].awake) {
            const bool has_lost_role = restoring.was_lost(agency.world.people.lives[agent.who.index].role);
            if (!goes_on(saved.troops[kind], now) || has_lost_role)
                leave_every_node(last.world,
                                 {kind, &rule, &agent,
                                  rule.group ? &saved.bands[*rule.group].teams[agent.team] : nullptr});
        }
    }
}

void refit_bands(std::vector<Band>& saved, Agency& agency) {
    for (std::size_t group = 0; group < agency.cast.bands.size(); ++group) {
        Band* old = named(saved, agency.cast.bands[group].name);
        if (old == nullptr)
            continue;
        const GroupRule& rule = agency.rules.groups[group];
        for (Team& team : old->teams) {
            team.board = rule.layout.carried_over(team.board, old->keys);
            std::erase_if(team.queue, [&](const Chore& chore) {
                return std::ranges::count(rule.spec->jobs, chore.job) == 0;
            });
        }
        agency.cast.bands[group].teams = std::move(old->teams);
    }
}

/// Returns those whose behaviour begins again.
std::vector<PersonId> refit_troop(Troop& old, std::size_t kind, Agency& agency) {
    const ClassRule& rule = agency.rules.classes[kind];
    Troop& troop = agency.cast.troops[kind];
    const bool is_same = goes_on(old, &troop);
    std::vector<PersonId> restarted;
    for (std::vector<Agent>* list : {&old.awake, &old.dormant})
        for (Agent& agent : *list) {
            agent.board = rule.own.carried_over(agent.board, old.keys);
            if (rule.group && agent.team >= agency.cast.bands[*rule.group].teams.size())
                agent.team = team_named(agency, *rule.group, {});
            require(!is_same || agent.nodes.size() == rule.program.state_bytes,
                    "an agent's state does not fit its behaviour");
            if (is_same)
                continue;
            agent.nodes.assign(rule.program.state_bytes, 0);
            agent.leaf = agent.waiting = Agent::no_leaf;
            leave_job(member_of(agency, kind, agent), false);
            if (list == &old.awake)
                restarted.push_back(agent.who);
        }
    old.fingerprint = troop.fingerprint;
    old.keys = troop.keys;
    troop = std::move(old);
    return restarted;
}

/// For those whose class or role the pack has lost.
void free_the_unclaimed(Agency& agency) {
    World& world = agency.world;
    std::vector<PersonId> unclaimed;
    for (Part& part : world.direction.parts) {
        const Life& life = world.people.lives[part.who.index];
        const Member member = find_member(agency, part.who);
        part.is_agent = part.is_agent && (member || agency.is_spoken_for(part.who));
        const bool has_role = life.role && member && agency.rules.run_by[life.role.index] == member.kind;
        if (life.control == Control::behaviour && !part.is_agent && !has_role)
            unclaimed.push_back(part.who);
    }
    for (const PersonId who : unclaimed)
        uncast(agency, who);
    for (Band& band : agency.cast.bands)
        for (Team& team : band.teams)
            for (Chore& chore : team.queue)
                if (chore.taker && find_member(agency, chore.taker).team != &team)
                    chore.taker = {};
}

} // namespace

Cast empty_cast(const Agency& agency) {
    Cast cast;
    for (const ClassRule& rule : agency.rules.classes)
        cast.troops.push_back({rule.name.text, rule.program.fingerprint, rule.own.signatures});
    for (std::size_t group = 0; group < agency.rules.groups.size(); ++group)
        cast.bands.push_back(
            {agency.pack.groups[group].name.text, agency.rules.groups[group].layout.signatures});
    return cast;
}

void restore_agents(Agency& agency, const Agency* last, const Restoring& restoring) {
    World& world = agency.world;
    Diagnostics& diagnostics = restoring.diagnostics();
    for (ClassRule& rule : agency.rules.classes)
        bind_places(rule, world.places, diagnostics);
    for (const ClassRule& rule : agency.rules.classes)
        check_navigation(rule, world, diagnostics);
    Cast saved = std::exchange(agency.cast, empty_cast(agency));
    check_troops(saved, world);
    if (last != nullptr)
        leave_old_behaviours(saved, agency, *last, restoring);
    refit_bands(saved.bands, agency);

    std::vector<PersonId> restarted;
    for (Troop& old : saved.troops) {
        const Troop* now = named(agency.cast.troops, old.name);
        if (now != nullptr && !goes_on(old, now) && !old.awake.empty())
            diagnostics.note(
                restoring.where(),
                fmt::format("the behaviour of '{}' has changed, so its agents begin it again", old.name));
        if (now != nullptr)
            std::ranges::copy(refit_troop(old, now - agency.cast.troops.data(), agency),
                              std::back_inserter(restarted));
    }
    for (const PersonId who : restarted)
        give_order(world, who, {}, agency.outbox);
    free_the_unclaimed(agency);
}

} // namespace kith::agents
