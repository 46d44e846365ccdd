#include "world/founding/survey.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

constexpr double door_reach_m = 3;
constexpr double object_reach_m = 2.5;

std::optional<NavPoint> find_door(const LevelPlace& place, const NavMesh& mesh, IslandId island) {
    if (place.door)
        return mesh.nearest(*place.door, door_reach_m, island);
    if (place.outline.empty())
        return std::nullopt;
    const Point2 centre = centre_of(place.outline);
    return mesh.nearest(at_height(centre, place.floor_m),
                        glm::distance(centre, place.outline[0]) + door_reach_m, island);
}

/// The one with the most doors on it, and of those the largest.
IslandId find_main_island(const Level& level, const NavMesh& mesh) {
    std::vector<std::pair<std::size_t, double>> weights;
    for (const double area_m2 : mesh.island_areas_m2())
        weights.emplace_back(0, area_m2);
    const auto count = [&](const std::optional<NavPoint>& point) {
        if (point)
            ++weights[mesh.island_of(point->polygon).index].first;
    };
    for (const LevelPlace& place : level.places)
        count(find_door(place, mesh, {}));
    for (const Spawn& spawn : level.spawns)
        count(mesh.nearest(spawn.position, door_reach_m));
    return IslandId(std::max_element(weights.begin(), weights.end()) - weights.begin());
}

/// Counts things that are left out, to warn of them once.
struct Omissions {
    std::size_t count = 0;
    std::string first;

    void add(std::string_view name, Point at) {
        if (count++ == 0)
            first = fmt::format("'{}' at {:.1f} {:.1f} {:.1f}", name, at.x, at.y, at.z);
    }
    void report(std::string_view what, const Where& where, Diagnostics& diagnostics) const {
        if (count > 0)
            diagnostics.warning(
                where, fmt::format("left out {} {} that nobody can walk to, such as {}", count, what, first),
                "clear a way wide enough for the people's profile");
    }
};

std::vector<PlaceId> survey_places(const World& world, const Vocabulary& vocabulary, Survey& survey) {
    std::vector<PlaceId> ids;
    Omissions omitted;
    for (const LevelPlace& place : world.level.places) {
        const auto kind = vocabulary.find<PlaceKindId>(place.kind, world.pack.places, "places",
                                                       "the level has a place of the unknown kind");
        std::optional<NavPoint> door = find_door(place, world.mesh(), survey.main_island);
        if (!door)
            door = find_door(place, world.mesh(), {});
        if (!door) {
            omitted.add(place.name, place.door.value_or(at_height(centre_of(place.outline), place.floor_m)));
            ids.emplace_back();
            continue;
        }
        const PlaceId parent = place.parent && *place.parent < ids.size() ? ids[*place.parent] : PlaceId();
        const bool is_room = parent && !kind;
        ids.push_back(survey.add(
            {.name = place.name,
             .kind = is_room ? survey.places[parent].kind : kind,
             .parent = parent,
             .venue = is_room ? survey.places[parent].venue : PlaceId(),
             .capacity = std::min(place.capacity.value_or(0), most_people),
             .is_sealed = place.sealed},
            {place.outline, area_of(place.outline) * place.storeys, *door, place.capacity.has_value()}));
    }
    omitted.report("places", survey.where, vocabulary.diagnostics());
    return ids;
}

std::optional<Fitting> fit(const LevelObject& object, std::uint32_t slots, IslandId island,
                           const NavMesh& mesh) {
    Fitting fitting{.slots = slots};
    for (const Point& spot : object.spots)
        if (const auto found = mesh.nearest(spot, 1, island); found && fitting.spots.size() < slots)
            fitting.spots.push_back(*found);
    const std::optional<NavPoint> site =
        fitting.spots.empty() ? mesh.nearest(object.position, object_reach_m, island) : fitting.spots.front();
    if (!site)
        return std::nullopt;
    fitting.site = *site;
    return fitting;
}

void survey_objects(const World& world, const Vocabulary& vocabulary, std::span<const PlaceId> ids,
                    Survey& survey) {
    const NavMesh& mesh = world.mesh();
    Omissions omitted;
    for (const LevelObject& object : world.level.objects) {
        const auto kind = vocabulary.find<ObjectKindId>(object.kind, world.pack.objects, "objects",
                                                        "the level has an object of the unknown kind");
        if (!kind)
            continue;
        PlaceId place = object.place && *object.place < ids.size() ? ids[*object.place] : PlaceId();
        const std::uint32_t slots = world.rules.object_kinds[kind.index].slots;
        const NavPoint* door = place ? &survey.plots[survey.places[place].venue.index].door : nullptr;
        std::optional<Fitting> fitting =
            place && survey.places[place].is_sealed
                ? Fitting{.site = *door, .slots = slots}
                : fit(object, slots, door != nullptr ? mesh.island_of(door->polygon) : IslandId(), mesh);
        if (!fitting) {
            omitted.add(object.kind.text, object.position);
            continue;
        }
        if (!place)
            place = survey.add({.name = "the " + object.kind.text, .capacity = slots},
                               {.door = fitting->site, .has_capacity = true});
        fitting->kind = kind;
        fitting->place = place;
        survey.plots[survey.places[place].venue.index].fittings.push_back(std::move(*fitting));
    }
    omitted.report("objects", survey.where, vocabulary.diagnostics());
}

} // namespace

PlaceId Survey::add(Place place, Plot plot) {
    const PlaceId id(plots.size());
    if (!place.venue)
        place.venue = id;
    place.position = plot.door.position;
    places.places.push_back(std::move(place));
    plots.push_back(std::move(plot));
    return id;
}

std::vector<PlaceId> Survey::venues_of(PlaceKindId kind) const {
    std::vector<PlaceId> venues;
    for (PlaceId id(0); id.index < plots.size(); ++id.index)
        if (places[id].venue == id && places[id].kind == kind)
            venues.push_back(id);
    return venues;
}

Survey survey_level(const World& world, const Vocabulary& vocabulary, const Where& level_at) {
    Survey survey{.main_island = find_main_island(world.level, world.mesh()), .where = level_at};
    survey_objects(world, vocabulary, survey_places(world, vocabulary, survey), survey);
    return survey;
}

} // namespace kith
