#include "agents/perception.hpp"
#include "agents/teams.hpp"
#include "world/directing/sight.hpp"

#include <algorithm>

namespace kith::agents {
namespace {

struct Figure {
    Point eye{};
    PersonId who;
};

/// Those who can be seen, of each class and then the players, in order of x. A list is made when first
/// needed.
class Figures {
public:
    explicit Figures(const Agency& agency) : agency_(agency), lists_(agency.cast.troops.size() + 1) {}

    std::span<const Figure> near(std::optional<std::size_t> kind, const Point& eye, double range_m) {
        std::optional<Recycled<Figure>>& list = lists_[kind.value_or(lists_.size() - 1)];
        if (!list)
            list = gather(kind);
        const auto x_of = [](const Figure& figure) { return figure.eye.x; };
        return {std::ranges::lower_bound(*list, eye.x - range_m, {}, x_of),
                std::ranges::upper_bound(*list, eye.x + range_m, {}, x_of)};
    }

private:
    Recycled<Figure> gather(std::optional<std::size_t> kind) const {
        const World& world = agency_.world;
        Recycled<Figure> list;
        const auto add = [&](PersonId who) {
            if (world.people.lives[who.index].body)
                list.push_back({eye_of(world, who), who});
        };
        if (kind)
            std::ranges::for_each(agency_.cast.troops[*kind].awake, add, &Agent::who);
        else
            std::ranges::for_each(world.people.players, add);
        std::ranges::sort(list, {}, [](const Figure& figure) { return std::pair(figure.eye.x, figure.who); });
        return list;
    }

    const Agency& agency_;
    Recycled<std::optional<Recycled<Figure>>> lists_;
};

void glimpse_of(Agency& agency, const Member& member, PersonId seen, const Point& eye, bool is_clear) {
    const World& world = agency.world;
    const Handle handle = world.people.handle_of(seen);
    float& sees = member.number(sensed::sees_target);
    const bool is_target = member.spot(sensed::target).thing == handle;
    const float before = sees;
    const Point feet = eye - Point(0, world.pack.sight.eye_height_m, 0);
    if (is_clear) {
        for (Board* board :
             {&member.agent->board, member.team != nullptr ? &member.team->board : &member.agent->board})
            for (Spot& spot : board->spots)
                spot.position = spot.thing == handle ? feet : spot.position;
        if (member.team != nullptr && member.number(sensed::alert) > 0)
            mark_threat(*member.team, *agency.rules.groups[*member.rule->group].spec, feet, world.now);
    }
    if (is_clear && (is_target || sees == 0)) {
        member.spot(sensed::target) = Spot::at(feet, handle);
        member.spot(sensed::last_known) = Spot::at(feet);
    }
    if (is_clear || is_target)
        sees = is_clear;
    if (sees != before)
        member.agent->due = std::min(member.agent->due, world.now + 1);
}

/// The target if it is in the cone, and the nearest few others.
Recycled<Figure> in_cone(const World& world, const Member& member, Figures& figures) {
    constexpr std::size_t most = 3;
    const ClassRule& rule = *member.rule;
    const SightSpec& sight = *rule.spec->senses->sight;
    const PersonId who = member.agent->who;
    const Point eye = eye_of(world, who);
    const Point2 ahead(world.crowd->facing(world.people.lives[who.index].body));
    const double least_cosine = sight.cone_degrees < 360 ? cosine(sight.cone_degrees * pi / 360) : -2;
    Recycled<Figure> found;
    for (const Quarry& quarry : rule.quarries)
        for (const Figure& figure : figures.near(quarry.kind, eye, sight.range_m)) {
            const double apart_m = glm::distance(figure.eye, eye);
            const Point2 towards = from_above(figure.eye - eye);
            if (figure.who == who || apart_m > sight.range_m * world.locality.sight_at(figure.eye) ||
                glm::dot(towards, ahead) < least_cosine * glm::length(towards))
                continue;
            if (quarry.when.constant_value() != 1.0F || rule.light.constant_value() != 1.0F) {
                Outbox unsent;
                const Situation other(world, figure.who, unsent);
                if (other.evaluate(quarry.when) == 0 || apart_m > sight.range_m * other.evaluate(rule.light))
                    continue;
            }
            found.push_back(figure);
        }
    std::ranges::sort(found, {}, [&](const Figure& figure) {
        return std::tuple(world.people.handle_of(figure.who) != member.spot(sensed::target).thing,
                          glm::distance(figure.eye, eye), figure.who);
    });
    found.resize(std::min({found.size(), most, std::size_t{world.pack.sight.batch}}));
    return found;
}

/// False if the batch has no room for its rays.
bool look(Agency& agency, const Member& member, Figures& figures) {
    World& world = agency.world;
    const SightSpec& sight = *member.rule->spec->senses->sight;
    const PersonId who = member.agent->who;
    const Life& life = world.people.lives[who.index];
    const bool is_asleep =
        life.task.action && !life.task.is_travelling && world.rules[life.task.action].spec->is_asleep;
    const Recycled<Figure> found =
        life.body && !is_asleep ? in_cone(world, member, figures) : Recycled<Figure>();
    Rays& rays = world.rays;
    if (sight.is_occluded && !found.empty() && rays.batch.size() + found.size() > world.pack.sight.batch)
        return false;
    if (found.empty() || world.people.handle_of(found.front().who) != member.spot(sensed::target).thing)
        member.number(sensed::sees_target) = 0;
    for (const Figure& figure : found)
        if (sight.is_occluded)
            rays.batch.push_back({rays.sent++, who, figure.who, eye_of(world, who), figure.eye, world.now,
                                  std::nullopt, true});
        else
            glimpse_of(agency, member, figure.who, figure.eye, true);
    const Tick period = std::max<Tick>(std::llround(sight.period_s * ticks_per_second), 1);
    member.agent->looks = world.now + period - (world.now + who.index) % period;
    return true;
}

} // namespace

void look_about(Agency& agency) {
    World& world = agency.world;
    for (const Ray& ray : take_answered_rays(world, true))
        if (const Member member = find_member(agency, ray.looker); member.is_awake)
            glimpse_of(agency, member, ray.target, ray.to, ray.is_clear.value_or(false));

    // Those who have waited longest go first.
    Recycled<Member> lookers;
    for (std::size_t kind = 0; kind < agency.cast.troops.size(); ++kind)
        if (const std::optional<SensesSpec>& senses = agency.rules.classes[kind].spec->senses;
            senses && senses->sight)
            for (Agent& agent : agency.cast.troops[kind].awake)
                if (agent.looks <= world.now)
                    lookers.push_back(member_of(agency, kind, agent));
    if (lookers.empty())
        return;
    std::ranges::sort(lookers, {},
                      [](const Member& member) { return std::pair(member.agent->looks, member.agent->who); });
    Figures figures(agency);
    for (const Member& member : lookers) {
        if (look(agency, member, figures))
            continue;
        if (world.now - member.agent->looks > ticks_per_second)
            world.news.warn(
                "agents wait long for their turn to look; raise 'sight.batch', or their sight's 'period'");
        break;
    }
}

} // namespace kith::agents
