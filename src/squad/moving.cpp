#include "squad/moving.hpp"

#include "world/life/orders.hpp"
#include "world/state/doors.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

std::vector<Point> shortest_way(const Battle& battle, const Point& from, const Point& to) {
    const std::optional<NavPoint> start = footing(battle, from);
    const std::optional<NavPoint> end =
        start ? footing(battle, to, battle.world.mesh().island_of(start->polygon)) : start;
    // Ground that is nearest only because the goal's own room is locked will not do.
    if (!start || !end ||
        (apart(end->position, to) > 1 && battle.layout.place_at(end->position) != battle.layout.place_at(to)))
        return {};
    const Route route = battle.world.maps[battle.world.rules.profile]->find(*start, end->position);
    std::vector<Point> way;
    if (route.status == RouteStatus::complete)
        for (const NavPoint& corner : route.points)
            way.push_back(corner.position);
    return way;
}

/// The first that a way leads through, other than those at its ends.
const LevelPlace* building_crossed(const Battle& battle, std::span<const Point> way) {
    constexpr int stride_m = 2;
    const LevelPlace* first = battle.layout.building_at(way.front());
    const LevelPlace* last = battle.layout.building_at(way.back());
    const auto length_m = static_cast<int>(length_of(way));
    for (int along_m = 0; along_m < length_m; along_m += stride_m)
        if (const LevelPlace* building =
                battle.layout.building_at(along(way, static_cast<float>(along_m), {}).at);
            building != nullptr && building != first && building != last)
            return building;
    return nullptr;
}

/// By way of one corner of a building, or of two that are side by side.
std::vector<Point> way_round(const Battle& battle, const LevelPlace& building, const Point& from,
                             const Point& to) {
    constexpr double berth_m = 2.5;
    const Outline corners = box_about(building, berth_m);
    std::vector<Point> best;
    for (std::size_t first = 0; first < corners.size(); ++first)
        for (const std::size_t turn : {std::size_t{0}, std::size_t{1}, corners.size() - 1}) {
            std::vector<Point> way{from};
            for (const Point& stop :
                 {at_height(corners[first], building.floor_m),
                  at_height(corners[(first + turn) % corners.size()], building.floor_m), to}) {
                const std::vector<Point> leg = way.empty() ? way : shortest_way(battle, way.back(), stop);
                if (leg.empty())
                    way.clear();
                else
                    way.insert(way.end(), leg.begin() + 1, leg.end());
            }
            if (!way.empty() && (best.empty() || length_of(way) < length_of(best)) &&
                building_crossed(battle, way) != &building)
                best = std::move(way);
        }
    return best;
}

} // namespace

std::optional<NavPoint> footing(const Battle& battle, const Point& point, IslandId island) {
    const NavMesh& mesh = battle.world.mesh();
    return mesh.is_loaded(point) ? mesh.snap(point, island) : std::nullopt;
}

IslandId island_at(const Battle& battle, const Point& point) {
    const std::optional<NavPoint> ground = footing(battle, point);
    return ground ? battle.world.mesh().island_of(ground->polygon) : IslandId();
}

Point stepped(const Battle& battle, const Point& from, Vec2 offset) {
    const std::optional<NavPoint> start = footing(battle, from);
    return start ? battle.world.mesh().slide(*start, offset).position : from;
}

std::optional<float> walk_m(const Battle& battle, const Point& from, const Point& to) {
    const std::vector<Point> way = shortest_way(battle, from, to);
    return way.empty() ? std::nullopt : std::optional(length_of(way));
}

std::vector<Point> way_between(const Battle& battle, const Point& from, const Point& to) {
    std::vector<Point> way = shortest_way(battle, from, to);
    if (const LevelPlace* building = way.empty() ? nullptr : building_crossed(battle, way))
        if (std::vector<Point> round = way_round(battle, *building, way.front(), to); !round.empty())
            return round;
    return way;
}

float speed_of(const Battle& battle, const Fighter& fighter, bool is_hurried) {
    const CombatSpec& combat = battle.combat();
    const float usual_m_s = fighter.stance.is_quiet ? combat.sneak_m_s
                            : is_hurried            ? combat.run_m_s
                                                    : combat.walk_m_s;
    return usual_m_s * std::clamp(judge(battle, Judgement::pace, fighter), 0.2F, 2.0F);
}

void walk_to(Battle& battle, Fighter& fighter, const Point& goal, float speed_m_s) {
    constexpr float on_the_spot_m = 0.45F;
    constexpr float same_goal_m = 0.7F;
    constexpr float same_speed_m_s = 0.4F;
    World& world = battle.world;
    const PersonId who = battle.person_of(fighter);
    const Part* part = world.direction.find(who);
    const bool is_under_way = part != nullptr && part->has_order && fighter.goal;
    if (fighter.goal && apart(*fighter.goal, goal) < (is_under_way ? same_goal_m : on_the_spot_m / 2)) {
        // A walk that has ended short is tried again, but only now and then.
        const bool is_due_again =
            apart(fighter.at, goal) > there_m && battle.now() % ticks_per_second < think_ticks;
        if (is_under_way ? std::abs(speed_m_s - fighter.speed_m_s) < same_speed_m_s : !is_due_again)
            return;
    } else if (apart(fighter.at, goal) < on_the_spot_m) {
        return stop(battle, fighter);
    }
    const std::optional<NavPoint> ground = footing(battle, goal, island_at(battle, fighter.at));
    const ObjectId near = ground ? world.adverts.nearest_object(*ground, world.mesh()) : ObjectId();
    if (!near)
        return;
    fighter.goal = goal;
    fighter.speed_m_s = speed_m_s;
    give_order(world, who,
               {.goal = ground, .near = near, .pace = speed_m_s / world.people.persons[who.index].speed_m_s},
               battle.outbox);
}

void stop(Battle& battle, Fighter& fighter) {
    const PersonId who = battle.person_of(fighter);
    if (!std::exchange(fighter.goal, std::nullopt) || !who)
        return;
    if (const Part* part = battle.world.direction.find(who);
        part != nullptr && part->has_order &&
        battle.world.people.lives[who.index].control == Control::behaviour)
        give_order(battle.world, who, {}, battle.outbox);
}

void take_bearings(Battle& battle, Fighter& fighter) {
    constexpr float still_m_s = 0.3F;
    const BodyId body = battle.body_of(fighter);
    if (!body)
        return;
    const Crowd& crowd = *battle.world.crowd;
    fighter.at = crowd.location(body).position;
    fighter.is_moving = glm::length(crowd.velocity(body)) > still_m_s;
    if (fighter.is_player)
        fighter.look = crowd.facing(body);
}

} // namespace kith::squad
