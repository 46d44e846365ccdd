#include "world/ways/footing.hpp"

#include "space/nav/surface.hpp"
#include "world/view/restoring.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <map>

namespace kith {
namespace {

void refoot_tables(World& world, std::span<const StateTable> tables, std::span<const Refooting> refootings) {
    const std::vector<Value> of_crowd = world.crowd->state(); // The bodies, and then each profile's router.
    for (const StateTable& table : tables)
        if (table.value().data != &world.ways &&
            std::ranges::find(of_crowd, table.value().data, &Value::data) == of_crowd.end())
            refootings[world.rules.profile].refoot_within(table.value());
    world.crowd->refoot([&](std::size_t profile, NavPoint& point) { refootings[profile].refoot(point); });
    for (std::size_t profile = 0; profile < refootings.size(); ++profile)
        refootings[profile].refoot_within(of_crowd[profile + 1]);
}

} // namespace

bool Refooting::touches(const NavPoint& point) const {
    if (!point.polygon || tiles_.empty())
        return false;
    // Most are nowhere near, and a search would guess wrong at each of its steps.
    const std::uint32_t tile = nav::tile_in(point.polygon);
    return tile - tiles_.front() <= tiles_.back() - tiles_.front() &&
           std::ranges::binary_search(tiles_, tile);
}

std::optional<NavPoint> Refooting::ground_at(const Point& point) const {
    return after_.nearest(point, 0.75 * after_.profile().radius_m);
}

/// The nearest ground of all may be beyond a wall, or a scrap that is left between the obstacle and one.
std::optional<NavPoint> Refooting::way_out(const NavPoint& point) const {
    constexpr int directions = 16;
    constexpr double least_patch_m2 = 2;
    constexpr double widest_room_m = 16;
    const double radius_m = after_.profile().radius_m;
    for (double reach_m = radius_m; reach_m < widest_obstacle_m;) {
        double got_m = 0;
        for (int i = 0; i < directions; ++i) {
            const double angle = 2 * pi * i / directions;
            const NavPoint reached = before_.slide(point, Vec2(Point2(cosine(angle), sine(angle)) * reach_m));
            got_m = std::max(got_m, glm::distance(reached.position, point.position));
            const std::optional<NavPoint> found = ground_at(reached.position);
            if (found && after_.island_areas_m2()[after_.patch_of(found->polygon).index] >= least_patch_m2)
                return found;
        }
        if (reach_m > widest_room_m && got_m < reach_m / 2)
            break; // It is walled in.
        reach_m += std::max(radius_m, reach_m / 4);
    }
    return std::nullopt;
}

void Refooting::refoot(NavPoint& point) const {
    if (!touches(point))
        return;
    std::optional<NavPoint> found = ground_at(point.position);
    if (!found && before_.holds(point.polygon))
        found = way_out(point);
    if (!found)
        found = after_.nearest(point.position, farthest_m);
    point = found.value_or(after_.random_point(IslandId(0), 0));
}

bool Refooting::is_near(const Point& from, const Point& to) const {
    constexpr double margin_m = 8; // Further than a body looks for walls.
    const nav::TileGrid& grid = after_.surface().grid;
    const Point2 low = from_above(glm::min(from, to)) - margin_m;
    const Point2 high = from_above(glm::max(from, to)) + margin_m;
    return std::ranges::any_of(tiles_, [&](std::uint32_t tile) {
        const Point2 corner = grid.corner_of(tile);
        return low.x <= corner.x + grid.tile_m() && low.y <= corner.y + grid.tile_m() && high.x >= corner.x &&
               high.y >= corner.y;
    });
}

void Refooting::refoot_within(Value value) const {
    if (!tiles_.empty())
        for_each_within(value, type_of<NavPoint>(),
                        [this](void* point) { refoot(*static_cast<NavPoint*>(point)); });
}

void refoot_world(World& world, std::span<const StateTable> tables, std::span<const Refooting> refootings) {
    const Refooting& refooting = refootings[world.rules.profile];
    Places& places = world.places;
    const auto points_of = [&](bool is_spot) -> std::vector<NavPoint>& {
        return is_spot ? places.spots : places.sites;
    };
    // An object that the game has moved since has a new home.
    std::map<std::pair<bool, std::uint32_t>, Point> homes;
    for (const auto& [is_spot, row, home, position] : std::exchange(world.ways.displaced, {}))
        if (row < points_of(is_spot).size() && points_of(is_spot)[row].position == position)
            homes[{is_spot, row}] = home;
    for (const bool is_spot : {false, true})
        for (std::uint32_t row = 0; const NavPoint& point : points_of(is_spot))
            if (++row; refooting.touches(point))
                homes.try_emplace({is_spot, row - 1}, point.position);

    refoot_tables(world, tables, refootings);

    constexpr double unmoved_m = 0.01;
    for (const auto& [key, home] : homes) {
        NavPoint& point = points_of(key.first)[key.second];
        point = refooting.ground_at(home).value_or(point);
        if (glm::distance(point.position, home) > unmoved_m)
            world.ways.displaced.push_back({key.first, key.second, home, point.position});
    }
    for (Place& place : places.places)
        if (&places[place.venue] == &place && homes.contains({false, places[place.door].site.index}))
            place.position = places.site_of(place.door).position;
}

} // namespace kith
