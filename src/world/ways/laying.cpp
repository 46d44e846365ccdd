#include "world/ways/laying.hpp"

#include "core/hash.hpp"
#include "world/life/tiering.hpp"
#include "world/state/doors.hpp"
#include "world/ways/adding.hpp"
#include "world/ways/footing.hpp"
#include "world/ways/rerouting.hpp"

#include <algorithm>

namespace kith {
namespace {

constexpr float door_thickness_m = 0.1F;

/// A doorway needs three radii, and a door is measured with one of a person's to spare.
std::vector<std::string> profiles_that_fit(const World& world, const WayDoor& door) {
    const AgentProfile& person = world.mesh().profile();
    std::vector<std::string> names;
    for (const auto& [name, profile] : world.pack.profiles)
        if (profile.radius_m <= std::max(person.radius_m, (door.width_m - person.radius_m) / 3) &&
            profile.height_m <= std::max(person.height_m, door.height_m))
            names.push_back(name.text);
    return names;
}

/// A locked door is a wall, with a link through it for those who have its key.
void lay_locked_door(const World& world, const WayDoor& door, LaidWays& laid) {
    laid.locked_doors.push_back(
        {door.name, door.position, door.along, door.width_m, door_thickness_m, door.height_m});
    const double clear_m = door_thickness_m / 2 + 2 * world.mesh().profile().radius_m;
    const Point across = Point(-door.along.z, 0, door.along.x) * clear_m;
    laid.links.push_back({.name = door.name,
                          .kind = "door",
                          .from = door.position - across,
                          .to = door.position + across,
                          .seconds = seconds_over(world, "door", 2 * clear_m),
                          .profiles = profiles_that_fit(world, door),
                          .is_locked = true,
                          .key = door.key});
    if (door.key && std::ranges::find(laid.keys, door.key) == laid.keys.end())
        laid.keys.push_back(door.key);
}

LaidWays ways_asked_for(const World& world) {
    const Ways& ways = world.ways;
    LaidWays laid{.links = ways.links, .obstacles = ways.obstacles, .kinds = ways.laid.kinds};
    for (const WayDoor& door : ways.doors)
        if (door.state == DoorState::locked)
            lay_locked_door(world, door, laid);
    for (const WayLink& link : laid.links)
        if (std::ranges::find(laid.kinds, link.kind) == laid.kinds.end())
            laid.kinds.push_back(link.kind);
    return laid;
}

std::vector<MeshLink> links_for(const World& world, std::size_t profile) {
    const LaidWays& laid = world.ways.laid;
    const auto [slowest_m_s, fastest_m_s] = world.pack.walking.speed_m_s;
    std::vector<MeshLink> links;
    for (std::uint32_t number = 0; number < laid.links.size(); ++number) {
        const WayLink& link = laid.links[number];
        if (!link.profiles.empty() &&
            std::ranges::find(link.profiles, world.pack.profiles[profile].name.text) == link.profiles.end())
            continue;
        const KeyRing needs =
            link.is_locked ? KeyRing{1} << std::min<std::size_t>(link.key.index, most_keys) : 0;
        links.push_back(
            {link.from, link.to, link.seconds, link.seconds * (slowest_m_s + fastest_m_s) / 2,
             link.is_one_way, needs, number,
             static_cast<std::uint32_t>(std::ranges::find(laid.kinds, link.kind) - laid.kinds.begin())});
    }
    return links;
}

/// Whether anything that stood in the way has gone, or there is a link that there was not.
bool opens_a_way(const LaidWays& before, const LaidWays& after) {
    const auto are_among = [](const auto& some, const auto& all) {
        std::vector<std::uint64_t> hashes;
        hashes.reserve(all.size());
        for (const auto& row : all)
            hashes.push_back(hash_value(Value::of(row)));
        return std::ranges::all_of(some, [&](const auto& row) {
            return std::ranges::find(hashes, hash_value(Value::of(row))) != hashes.end();
        });
    };
    return !are_among(before.obstacles, after.obstacles) ||
           !are_among(before.locked_doors, after.locked_doors) || !are_among(after.links, before.links);
}

void derive_from_ground(World& world, const Jobs& jobs) {
    Places& places = world.places;
    RouteMap& map = *world.maps[world.rules.profile];
    world.ways.calibration = world.travel->calibration();
    world.travel = std::make_unique<TravelGraph>(map, places.founding_sites(), jobs, world.ways.calibration,
                                                 std::move(world.travel));
    world.adverts = Adverts(places, world.rules, map.mesh(), jobs);
    for (std::size_t i = 0; i < places.anchors.size(); ++i) {
        const NavPoint& site = places.sites[places.founding_sites().size() + i];
        if (const ObjectId near = world.adverts.nearest_object(site, map.mesh()))
            places.anchors[i] = places[near].site;
    }
    world.watch.traces.clear();
}

} // namespace

std::optional<CarvedTiles> fit_maps(World& world, const Jobs& jobs) {
    std::vector<Block> blocks;
    for (const auto* obstacles : {&world.ways.laid.obstacles, &world.ways.laid.locked_doors})
        for (const Obstacle& obstacle : *obstacles)
            blocks.push_back(obstacle.block());
    CarvedTiles tiles;
    for (std::size_t profile = 0; profile < world.maps.size(); ++profile) {
        auto changed = world.maps[profile]->reshape(world.level, blocks, links_for(world, profile), jobs);
        if (!changed)
            return std::nullopt;
        tiles.push_back(std::move(*changed));
    }
    return tiles;
}

void lay_first_links(World& world, const Jobs& jobs) {
    world.ways.due = never;
    world.ways.laid = ways_asked_for(world);
    fit_maps(world, jobs);
}

bool lay_ways(World& world, std::span<const StateTable> tables, Outbox& outbox, const Jobs& jobs) {
    Ways& ways = world.ways;
    ways.due = never;
    LaidWays asked = ways_asked_for(world);
    if (hash_value(Value::of(asked)) == hash_value(Value::of(ways.laid)))
        return true;

    Traffic traffic = note_traffic(world);
    std::vector<std::unique_ptr<const NavMesh>> before;
    if (can_be_carved(world))
        for (const std::shared_ptr<RouteMap>& map : world.maps)
            before.push_back(map->mesh().share());
    LaidWays last = std::exchange(ways.laid, std::move(asked));
    const std::optional<CarvedTiles> tiles = fit_maps(world, jobs);
    if (!tiles) {
        // Some maps may have been carved already. Carving them back gives the very polygons that they had.
        ways.laid = std::move(last);
        fit_maps(world, jobs);
        derive_from_ground(world, jobs);
        return false;
    }
    if (std::ranges::any_of(*tiles, [](const auto& some) { return !some.empty(); })) {
        std::vector<Refooting> refootings;
        refootings.reserve(before.size());
        for (std::size_t profile = 0; profile < before.size(); ++profile)
            refootings.emplace_back(*before[profile], world.maps[profile]->mesh(), (*tiles)[profile]);
        refoot_world(world, tables, refootings);
        for (Traffic::Traveller& traveller : traffic.travellers)
            refootings[world.rules.profile].refoot(traveller.at);
    }
    derive_from_ground(world, jobs);
    reroute(world, traffic, opens_a_way(last, ways.laid), outbox);
    reconsider_plans(world);
    return true;
}

} // namespace kith
