/// Noises, damage, and what becomes of the threat.
#include "agents/perception.hpp"
#include "agents/teams.hpp"
#include "world/state/doors.hpp"

#include <algorithm>
#include <cmath>

namespace kith::agents {
namespace {

/// The share of a sound's reach that gets through. A run of blocked stretches is one wall, or one door.
double muffling(const World& world, const Point& from, const Point& to, const HearingSpec& hearing) {
    constexpr double stretch_m = 0.5;
    if (world.is_in_sight(from, to))
        return 1;
    const auto stretches = static_cast<int>(glm::distance(from, to) / stretch_m) + 1;
    const Point step = (to - from) / static_cast<double>(stretches);
    int barriers = 0;
    bool was_blocked = false;
    for (int i = 0; i < stretches; ++i) {
        const Point start = from + step * static_cast<double>(i);
        // They overlap, or a thin wall could slip between two.
        const bool is_blocked = !world.is_in_sight(start, i + 1 < stretches ? start + step * 1.01 : to);
        barriers += is_blocked && !was_blocked;
        was_blocked = is_blocked;
    }
    const int doors = count_shut_doors(world, from, to);
    double share = 1;
    for (int i = 0; i < std::max(barriers, doors); ++i)
        share *= i < doors ? hearing.through_door : hearing.through_wall;
    return share;
}

void startle(Agency& agency, const Member& member, const Point& position, float by) {
    float& threat = member.number(sensed::threat);
    threat = std::min(threat + by, 1.0F);
    member.agent->due = std::min(member.agent->due, agency.world.now);
    if (member.number(sensed::sees_target) == 0) {
        member.spot(sensed::last_known) = Spot::at(position);
        member.number(sensed::searching) = 0; // It begins again, from there.
    }
    if (member.team != nullptr)
        mark_threat(*member.team, *agency.rules.groups[*member.rule->group].spec, position, agency.world.now);
}

void feel(Agency& agency, PersonId victim, const Stir& blow) {
    const Member member = find_member(agency, victim);
    if (!member.is_awake || !member.rule->spec->senses || !member.rule->spec->senses->feels_damage)
        return;
    if (blow.maker != victim && member.number(sensed::sees_target) == 0)
        member.spot(sensed::target) = Spot::at(blow.position, agency.world.people.handle_of(blow.maker));
    member.number(sensed::hurt) = 1;
    startle(agency, member, blow.position, member.rule->spec->senses->threat.on_damage);
}

void search(const World& world, const Member& member, const ThreatSpec& spec) {
    constexpr double there_m = 2.5;
    const auto after = [&](float seconds) {
        return world.now + static_cast<Tick>(seconds * ticks_per_second);
    };
    float& searching = member.number(sensed::searching);
    Tick& ends = member.agent->search_ends;
    if (searching == 0)
        ends = member.number(sensed::threat) >= spec.suspicious ? after(spec.pursue_s + spec.search_s)
                                                                : world.now;
    if (glm::distance(member.spot(sensed::last_known).position, position_of(world, member.agent->who)) <
        there_m)
        ends = std::min(ends, after(spec.search_s));
    searching = world.now < ends;
    if (searching == 0)
        member.spot(sensed::target) = member.spot(sensed::last_known) = {};
}

} // namespace

std::uint32_t make_noise(Agency& agency, const Point& position, float loudness, PersonId maker) {
    const World& world = agency.world;
    const Point ear(0, world.pack.sight.eye_height_m, 0);
    const Member source = maker ? find_member(agency, maker) : Member();
    std::uint32_t hearers = 0;
    for (std::size_t kind = 0; kind < agency.cast.troops.size(); ++kind) {
        const std::optional<SensesSpec>& senses = agency.rules.classes[kind].spec->senses;
        if (!senses || !senses->hearing)
            continue;
        const double reach_m = senses->hearing->radius_m * loudness;
        for (Agent& agent : agency.cast.troops[kind].awake) {
            const Member member = member_of(agency, kind, agent);
            const bool is_friend =
                source && (member.team != nullptr ? member.team == source.team : kind == source.kind);
            const Point here = position_of(world, agent.who);
            const double apart_m = glm::distance(here, position);
            if (is_friend || apart_m >= reach_m ||
                apart_m >= reach_m * muffling(world, position + ear, here + ear, *senses->hearing))
                continue;
            startle(agency, member, position, senses->threat.on_noise);
            ++hearers;
        }
    }
    return hearers;
}

void heed(Agency& agency, std::span<const Stir> stirs) {
    const World& world = agency.world;
    for (const Stir& stir : stirs) {
        if (!world.facts.holds(stir.fact))
            continue;
        const Fact& fact = world.facts[stir.fact];
        const FactSpec& spec = world.pack.facts[fact.kind.index].value;
        if (spec.loudness > 0)
            make_noise(agency, stir.position, spec.loudness, stir.maker);
        if (spec.hurts)
            feel(agency, fact.subject, stir);
    }
}

void weigh_threat(const World& world, const Member& member) {
    const ThreatSpec& spec = member.rule->spec->senses->threat;
    const bool sees = member.number(sensed::sees_target) != 0;
    // The search is judged first, so that a noise is not forgotten in the moment since it was heard.
    if (!sees && member.spot(sensed::last_known).is_known)
        search(world, member, spec);
    else
        member.number(sensed::searching) = 0;
    const float seconds = static_cast<float>(world.now - member.agent->ticked) / ticks_per_second;
    float& threat = member.number(sensed::threat);
    const float before = threat;
    threat = std::clamp(threat + (sees ? spec.on_sight : -spec.decay) * seconds, 0.0F, 1.0F);
    // Someone who is found again during a search is not forgiven meanwhile.
    if (sees && member.number(sensed::alert) > 0)
        threat = std::max(threat, spec.suspicious);
    const float level = std::max(before, threat);
    member.number(sensed::alert) =
        level > 0 && level >= spec.alert                                                   ? 2
        : (level > 0 && level >= spec.suspicious) || member.number(sensed::searching) != 0 ? 1
                                                                                           : 0;
}

} // namespace kith::agents
