#include "squad/doorways.hpp"

#include "squad/moving.hpp"
#include "squad/senses.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

constexpr float threshold_m = 0.9F;

std::array<Doorway, 2> both_ways(const WayDoor& door) {
    const Vec2 across = right_of({door.along.x, door.along.z});
    return {Doorway{door.name, door.position, across, door.width_m},
            Doorway{door.name, door.position, -across, door.width_m}};
}

bool is_in(const Battle& battle, const Point& point, const LevelPlace& place) {
    const LevelPlace* found = battle.layout.place_at(point);
    return found == &place || (found != nullptr && &battle.layout.whole_of(*found) == &place);
}

/// How far along a way it first enters a place.
std::optional<float> entry_along(const Battle& battle, std::span<const Point> way, const LevelPlace& place) {
    constexpr float stride_m = 0.5F;
    const auto strides = static_cast<int>(length_of(way) / stride_m);
    for (int stride = 0; stride <= strides && !way.empty(); ++stride)
        if (const float along_m = static_cast<float>(stride) * stride_m;
            is_in(battle, along(way, along_m, {}).at, place))
            return along_m;
    return std::nullopt;
}

/// Fills `posts` from the first of `spots` that are free. If those run out, they share.
std::vector<Point> first_free(std::span<const Point> spots, std::size_t count, std::vector<Point> taken) {
    constexpr float crowded_m = 0.62F;
    std::vector<Point> posts;
    for (const Point& spot : spots)
        if (posts.size() < count && !is_among(taken, spot, crowded_m)) {
            posts.push_back(spot);
            taken.push_back(spot);
        }
    while (posts.size() < count && !spots.empty())
        posts.push_back(spots[posts.size() % spots.size()]);
    return posts;
}

} // namespace

const LevelPlace* place_beyond(const Battle& battle, const Doorway& doorway) {
    return battle.layout.place_at(before(doorway, -threshold_m));
}

Doorway doorway_of(const Battle& battle, const WayDoor& door, const Point& from) {
    const auto cost_m = [&](const Doorway& doorway) {
        constexpr float wrong_side_m = 1000;
        const Point near = before(doorway, threshold_m);
        const std::vector<Point> way = way_between(battle, from, near);
        const bool is_same_side = battle.layout.building_at(near) == battle.layout.building_at(from);
        return (way.empty() ? 2 * wrong_side_m : length_of(way)) + (is_same_side ? 0 : wrong_side_m);
    };
    const auto [one, other] = both_ways(door);
    return cost_m(one) <= cost_m(other) ? one : other;
}

std::vector<Doorway> doorways_into(const Battle& battle, const LevelPlace& place) {
    const Outline about = box_about(place, 1);
    std::vector<Doorway> doorways;
    for (const WayDoor& door : battle.world.ways.doors)
        if (!door.name.empty() && contains(about, from_above(door.position)))
            for (const Doorway& doorway : both_ways(door))
                if (is_in(battle, before(doorway, -threshold_m), place) &&
                    !is_in(battle, before(doorway, threshold_m), place))
                    doorways.push_back(doorway);
    return doorways;
}

std::optional<WayInto> choose_way_into(const Battle& battle, SideId side, const LevelPlace& place,
                                       const Point& from) {
    constexpr float worth_of_staying_out = 3;
    std::optional<WayInto> best;
    float least_m = std::numeric_limits<float>::infinity();
    float nearest_m = least_m;
    float chosen_m = 0;
    for (const Doorway& doorway :
         is_in(battle, from, place) ? std::vector<Doorway>() : doorways_into(battle, place)) {
        const std::vector<Point> way = way_between(battle, from, before(doorway, threshold_m));
        if (way.empty() || entry_along(battle, way, place))
            continue;
        // A door that is come to through the rest of the building is as good as far off.
        const bool goes_in_first = battle.layout.building_at(way.back()) != battle.layout.building_at(from);
        const float length_m = length_of(way) * (goes_in_first ? worth_of_staying_out : 1);
        nearest_m = std::min(nearest_m, length_m);
        if (const float cost_m = length_m - repute_m(battle, side, doorway.sill); cost_m < least_m) {
            least_m = cost_m;
            chosen_m = length_m;
            best = {doorway};
        }
    }
    if (best)
        return WayInto{best->doorway, chosen_m > nearest_m};
    const std::vector<Point> way = way_between(battle, from, middle_of(place));
    const std::optional<float> along_m = entry_along(battle, way, place);
    if (!along_m)
        return std::nullopt;
    // At the top of a ladder or in a corner, the way on is towards the middle.
    const Waypoint edge = along(way, *along_m, {0, -1});
    const Doorway opening{.sill = edge.at, .inward = edge.heading};
    const Point sill = stepped(battle, edge.at, {});
    return WayInto{place_beyond(battle, opening) == &place
                       ? opening
                       : Doorway{.sill = sill, .inward = direction(sill, middle_of(place))}};
}

std::optional<Doorway> way_out(const Battle& battle, SideId side, const Point& from) {
    const LevelPlace* building = battle.layout.building_at(from);
    const std::vector<Doorway> doorways =
        building != nullptr ? doorways_into(battle, *building) : std::vector<Doorway>();
    if (doorways.empty())
        return std::nullopt;
    const auto came = std::ranges::find(battle.forces.ways_in, side, &WayIn::side);
    return *std::ranges::min_element(doorways, {}, [&](const Doorway& doorway) {
        return came != battle.forces.ways_in.end() && came->door.name == doorway.door
                   ? 0
                   : apart(from, doorway.sill);
    });
}

bool was_cleared(const Battle& battle, SideId side, const LevelPlace& room, Tick as_of) {
    return std::ranges::any_of(battle.forces.clearances, [&](const Clearance& clearance) {
        return clearance.side == side && clearance.room == middle_of(room) &&
               as_of - clearance.tick < ticks_in(battle.combat().stays_clear_s);
    });
}

void note_cleared(Battle& battle, SideId side, const LevelPlace& room) {
    constexpr std::size_t most_clearances = 1024;
    std::vector<Clearance>& clearances = battle.forces.clearances;
    std::erase_if(clearances,
                  [&](const Clearance& old) { return old.side == side && old.room == middle_of(room); });
    if (clearances.size() >= most_clearances)
        clearances.erase(clearances.begin());
    clearances.push_back({side, middle_of(room), battle.now()});
}

std::vector<const LevelPlace*> rooms_to_clear(const Battle& battle, SideId side, const Errand& errand) {
    const Target target = errand.target.value_or(Target());
    const LevelPlace* building =
        target.sort == Sort::building || target.is_storey ? battle.layout.building_at(target.at) : nullptr;
    std::vector<const LevelPlace*> rooms =
        building != nullptr ? battle.layout.rooms_of(*building) : std::vector<const LevelPlace*>();
    std::erase_if(rooms, [&](const LevelPlace* room) {
        return was_cleared(battle, side, *room, errand.given) ||
               (target.is_storey &&
                battle.layout.storey_at(middle_of(*room)) != battle.layout.storey_at(target.at));
    });
    return rooms;
}

const WayDoor* next_door(const Battle& battle, const Point& from) {
    constexpr float worth_of_shut_m = 8;
    constexpr double worth_of_a_storey = 5;
    const WayDoor* best = nullptr;
    double least_m = battle.pack.references.reach_m;
    for (const WayDoor& door : battle.world.ways.doors) {
        const double cost_m = apart(from, door.position) +
                              worth_of_a_storey * std::abs(from.y - door.position.y) +
                              (door.state == DoorState::open ? worth_of_shut_m : 0);
        if (!door.name.empty() && cost_m < least_m) {
            least_m = cost_m;
            best = &door;
        }
    }
    return best;
}

std::vector<Point> stack_posts(const Battle& battle, const Doorway& doorway, std::size_t count,
                               std::vector<Point> taken) {
    constexpr float off_wall_m = 0.6F;
    constexpr float gap_m = 0.75F;
    constexpr int ranks = 3;
    constexpr int files = 4;
    const Vec2 right = right_of(doorway.inward);
    std::vector<Point> spots;
    for (int rank = 0; rank < ranks; ++rank)
        for (int file = 0; file < files; ++file)
            for (const float hand : {-1.0F, 1.0F}) {
                const Point start = before(doorway, off_wall_m + gap_m * static_cast<float>(rank));
                const Vec2 aside =
                    right * (hand * (doorway.width_m / 2 + off_wall_m + gap_m * static_cast<float>(file)));
                if (const Point spot = stepped(battle, start, aside);
                    apart(spot, moved(start, aside)) < gap_m / 2)
                    spots.push_back(spot);
            }
    // In a passage there is no wall to either side, so they queue.
    for (std::size_t place = 1; place <= count + taken.size(); ++place)
        spots.push_back(stepped(battle, before(doorway, off_wall_m),
                                doorway.inward * (-gap_m * static_cast<float>(place))));
    return first_free(spots, count, std::move(taken));
}

std::vector<Point> watching_posts(const Battle& battle, const Doorway& doorway, std::size_t count) {
    constexpr float back_m = 2.2F;
    constexpr double degrees_apart = 24;
    std::vector<Point> spots;
    for (int ring = 0; ring < 3; ++ring)
        for (const double step : {-0.5, 0.5, -1.5, 1.5, -2.5, 2.5})
            spots.push_back(
                stepped(battle, before(doorway, threshold_m / 2),
                        turned(-doorway.inward, step * degrees_apart) * (back_m + static_cast<float>(ring))));
    return first_free(spots, count, {});
}

std::vector<Point> room_posts(const Battle& battle, const LevelPlace& room, const Point& from,
                              std::size_t count, std::vector<Point> taken) {
    constexpr float off_wall_m = 1.2F;
    constexpr float clear_of_door_m = 1.6F;
    constexpr float worth_of_corner_m = 4;
    const Point middle = middle_of(room);
    std::vector<std::pair<float, Point>> tried;
    for (const double share : {0.0, 0.5, 0.25, 0.75}) {
        for (std::size_t i = 0; i < room.outline.size(); ++i) {
            const Point2 next = room.outline[(i + 1) % room.outline.size()];
            const Point edge = at_height(room.outline[i] + (next - room.outline[i]) * share, room.floor_m);
            const std::optional<NavPoint> ground =
                footing(battle, moved(edge, direction(edge, middle) * off_wall_m));
            if (ground && battle.layout.place_at(ground->position) == &room &&
                apart(ground->position, from) > clear_of_door_m && walk_m(battle, from, ground->position))
                tried.emplace_back(apart(ground->position, from) - (share == 0 ? worth_of_corner_m : 0),
                                   ground->position);
        }
    }
    std::ranges::stable_sort(tried, {}, &std::pair<float, Point>::first);
    std::vector<Point> spots;
    for (const auto& [cost_m, spot] : tried)
        if (!is_among(spots, spot, clear_of_door_m))
            spots.push_back(spot);
    spots.push_back(stepped(battle, middle, {}));
    return first_free(spots, count, std::move(taken));
}

std::vector<Point> posts_of_others(const Battle& battle, const Party& party) {
    std::vector<Point> posts;
    for (const Party& other : battle.forces.parties)
        if (other.side == party.side &&
            std::ranges::find_first_of(other.members, party.members) == other.members.end())
            posts.insert(posts.end(), other.plan.posts.begin(), other.plan.posts.end());
    return posts;
}

} // namespace kith::squad
