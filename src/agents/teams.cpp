#include "agents/teams.hpp"

#include <algorithm>

namespace kith::agents {

std::uint32_t team_named(Agency& agency, std::size_t group, const std::string& name) {
    std::vector<Team>& teams = agency.cast.bands[group].teams;
    const auto index =
        static_cast<std::uint32_t>(std::ranges::find(teams, name, &Team::name) - teams.begin());
    if (index == teams.size())
        teams.push_back({name, agency.rules.groups[group].layout.blank});
    return index;
}

float strength_of(const Threat& threat, const GroupSpec& spec, Tick now) {
    return std::clamp(1 - static_cast<float>(now - threat.marked) / (spec.threat_fade_s * ticks_per_second),
                      0.0F, 1.0F);
}

/// A mark stands in for those close by, so that one foe who is watched for long is no army.
void mark_threat(Team& team, const GroupSpec& spec, const Point& position, Tick now) {
    constexpr std::size_t most = 64;
    std::erase_if(team.threats, [&](const Threat& old) {
        return strength_of(old, spec, now) == 0 ||
               glm::distance(old.position, position) < spec.threat_radius_m / 2;
    });
    if (team.threats.size() >= most)
        team.threats.erase(team.threats.begin());
    team.threats.push_back({position, now});
}

float threat_at(const Team& team, const GroupSpec& spec, const Point& point, Tick now) {
    float total = 0;
    for (const Threat& threat : team.threats)
        total +=
            strength_of(threat, spec, now) *
            std::max(1 - static_cast<float>(glm::distance(threat.position, point)) / spec.threat_radius_m,
                     0.0F);
    return total;
}

bool queue_job(Team& team, const GroupSpec& spec, std::string job, const Spot& site) {
    if (team.queue.size() >= spec.most_jobs)
        return false;
    team.queue.push_back({std::move(job), site});
    return true;
}

bool take_job(const Member& member, const GroupSpec& spec) {
    std::vector<Chore>& queue = member.team->queue;
    auto chore = std::ranges::find(queue, member.agent->who, &Chore::taker);
    if (chore == queue.end())
        chore = std::ranges::find(queue, PersonId(), &Chore::taker);
    if (chore == queue.end())
        return false;
    chore->taker = member.agent->who;
    member.number(sensed::job) =
        static_cast<float>(1 + std::ranges::find(spec.jobs, chore->job) - spec.jobs.begin());
    member.spot(sensed::job_site) = chore->site;
    return true;
}

bool leave_job(const Member& member, bool is_done) {
    member.number(sensed::job) = 0;
    member.spot(sensed::job_site) = {};
    if (member.team == nullptr)
        return false;
    std::vector<Chore>& queue = member.team->queue;
    const auto chore = std::ranges::find(queue, member.agent->who, &Chore::taker);
    if (chore == queue.end())
        return false;
    chore->taker = {};
    if (is_done)
        queue.erase(chore);
    return true;
}

void sense_team(const Member& member, const GroupSpec& spec, const Point& here, Tick now) {
    const Team& team = *member.team;
    member.number(sensed::group_threat) = threat_at(team, spec, here, now);
    member.number(sensed::group_jobs) =
        static_cast<float>(std::ranges::count(team.queue, PersonId(), &Chore::taker));
    const bool is_alarmed = !team.threats.empty() && strength_of(team.threats.back(), spec, now) > 0;
    member.spot(sensed::group_alarm) = is_alarmed ? Spot::at(team.threats.back().position) : Spot();
}

} // namespace kith::agents
