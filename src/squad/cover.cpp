#include "squad/cover.hpp"

#include "squad/moving.hpp"
#include "squad/senses.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

constexpr float elbow_room_m = 0.9F;

struct Tried {
    float cost_m = 0;
    Cover cover;
};

/// A point, and rings about it that are further apart the further out they are.
Recycled<Point> spots_about(const Point& centre, float within_m) {
    constexpr int spokes = 8;
    constexpr float innermost_m = 1.5F;
    constexpr float growth = 1.7F;
    constexpr int most_rings = 8;
    Recycled<Point> spots{centre};
    float radius_m = innermost_m;
    for (int ring = 0; ring < most_rings && radius_m < within_m * growth; ++ring, radius_m *= growth)
        for (int spoke = 0; spoke < spokes; ++spoke)
            spots.push_back(moved(centre, turned({0, -1}, (spoke + ring % 2 * 0.5) * 360 / spokes) *
                                              std::min(radius_m, within_m)));
    return spots;
}

bool is_claimed(const Battle& battle, const Fighter& fighter, const Point& spot) {
    return std::ranges::any_of(battle.forces.fighters, [&](const Fighter& other) {
        return &other != &fighter && other.is_present() && other.side == fighter.side &&
               apart(other.cover ? other.cover->at : other.at, spot) < elbow_room_m;
    });
}

/// The cheapest that can be walked to without going far round. Only a few routes are tried.
std::optional<Cover> first_in_reach(const Battle& battle, const Point& from, Recycled<Tried> tried) {
    constexpr std::size_t most_routes = 4;
    constexpr float detour = 1.6F;
    constexpr float slack_m = 3;
    std::ranges::stable_sort(tried, {}, &Tried::cost_m);
    tried.resize(std::min(tried.size(), most_routes));
    for (const auto& [cost_m, cover] : tried)
        if (const std::optional<float> length_m = walk_m(battle, from, cover.at);
            length_m && *length_m < detour * apart(from, cover.at) + slack_m)
            return cover;
    return std::nullopt;
}

} // namespace

std::optional<Cover> cover_at(const Battle& battle, const Point& spot, const Point& threat) {
    constexpr float lean_m = 0.7F;
    constexpr float leaning_eye_m = 1.35F;
    const auto& is_in_sight = battle.world.is_in_sight;
    const Point low = raised(spot, crouching_eye_m);
    if (is_in_sight(threat, low))
        return std::nullopt;
    const Vec2 side = right_of(direction(spot, threat)) * lean_m;
    for (const Vec3& peek : {Vec3(0, standing_eye_m, 0), Vec3(side.x, leaning_eye_m, side.y),
                             Vec3(-side.x, leaning_eye_m, -side.y)})
        if (is_in_sight(spot + Point(peek), threat) && is_in_sight(low, spot + Point(peek)))
            return Cover{spot, peek, threat};
    return Cover{spot, std::nullopt, threat};
}

std::optional<Cover> find_cover(const Battle& battle, const Fighter& fighter, const CoverWanted& wanted) {
    constexpr float hug_m = 1.5F;
    constexpr float too_near_m = 2.5F;
    constexpr float worth_of_peeking_m = 3;
    constexpr float worth_of_hugging_m = 4;
    const NavMesh& mesh = battle.world.mesh();
    const LevelPlace* building = battle.layout.building_at(wanted.about);
    const IslandId island = island_at(battle, fighter.at);
    Recycled<Tried> tried;
    for (const Point& sample : spots_about(wanted.about, wanted.within_m)) {
        const std::optional<NavPoint> ground = footing(battle, sample, island);
        if (!ground)
            continue;
        // Whatever stops a step towards the threat is what would hide them.
        const Vec2 step = direction(ground->position, wanted.threat) * hug_m;
        const Point spot = mesh.slide(*ground, step).position;
        if (apart(spot, wanted.about) > wanted.within_m + there_m || apart(spot, wanted.threat) < too_near_m)
            continue;
        const std::optional<Cover> cover = cover_at(battle, spot, wanted.threat);
        const bool is_hugged = apart(spot, moved(ground->position, step)) > there_m / 4;
        if (cover && (cover->peek || !wanted.must_see) && !is_claimed(battle, fighter, spot) &&
            !is_among(wanted.taken, spot, elbow_room_m) && battle.layout.building_at(spot) == building)
            tried.push_back({apart(fighter.at, spot) - (cover->peek ? worth_of_peeking_m : 0) -
                                 (is_hugged ? worth_of_hugging_m : 0) - repute_m(battle, fighter.side, spot),
                             *cover});
    }
    return first_in_reach(battle, fighter.at, std::move(tried));
}

bool has_line_to(const Battle& battle, const Point& eye, const Point& mark, float radius_m) {
    const double length_m = glm::distance(eye, mark);
    return length_m <= radius_m || battle.world.is_in_sight(eye, mark + (eye - mark) * (radius_m / length_m));
}

std::optional<Point> find_vantage(const Battle& battle, const Fighter& fighter, const VantageWanted& wanted) {
    constexpr float worth_of_cover_m = 9;
    constexpr float leeway_m = 0.28F; // Nobody stands exactly on their spot.
    constexpr float too_near_m = 2.5F;
    const WeaponId weapon = weapon_in_hand(fighter);
    const float range_m = weapon ? battle[weapon].range_m : battle.combat().sight_m;
    const auto serves = [&](const Point& spot) {
        const float distance_m = apart(spot, wanted.mark);
        return distance_m < range_m && distance_m > too_near_m &&
               !is_among(wanted.taken, spot, 1.5F * elbow_room_m) &&
               std::ranges::all_of(std::array{0.0F, -leeway_m, leeway_m}, [&](float aside_m) {
                   const Point eye =
                       raised(moved(spot, right_of(direction(spot, wanted.mark)) * aside_m), standing_eye_m);
                   return has_line_to(battle, eye, wanted.mark, wanted.radius_m);
               });
    };
    const IslandId island = island_at(battle, wanted.about);
    Recycled<Tried> tried;
    for (const Point& sample : spots_about(wanted.about, wanted.within_m)) {
        const std::optional<NavPoint> ground = footing(battle, sample, island);
        if (!ground)
            continue;
        for (const Point& spot :
             {ground->position, stepped(battle, ground->position, direction(sample, wanted.mark) * 1.5F)}) {
            if (!serves(spot) || battle.layout.building_at(spot) != battle.layout.building_at(wanted.about))
                continue;
            const bool is_covered =
                !has_line_to(battle, raised(spot, crouching_eye_m), wanted.mark, wanted.radius_m);
            tried.push_back({apart(wanted.about, spot) - (is_covered ? worth_of_cover_m : 0) -
                                 wanted.worth_of_height * static_cast<float>(spot.y - wanted.about.y) -
                                 repute_m(battle, fighter.side, spot),
                             {spot}});
        }
    }
    if (const std::optional<Cover> near = first_in_reach(battle, wanted.about, std::move(tried)))
        return near->at;
    const std::vector<Point> way = way_between(battle, wanted.about, raised(wanted.mark, -1));
    for (int along_m = 0; along_m < static_cast<int>(length_of(way)); ++along_m)
        if (const Point spot = stepped(battle, along(way, static_cast<float>(along_m), {}).at, {});
            serves(spot))
            return spot;
    return std::nullopt;
}

} // namespace kith::squad
