#include "world/founding/furnishing.hpp"

#include "world/founding/zoning.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace kith {
namespace {

/// Past this many objects of a kind, a place makes each serve more people.
constexpr std::uint32_t most_added = 12;

/// A point inside a plot, clear of its other objects, that is joined to its door.
NavPoint find_floor(const Plot& plot, const NavMesh& mesh, Random& random) {
    constexpr int tries = 24;
    constexpr double clear_m = 1.5;
    if (plot.outline.empty())
        return plot.door;
    Point2 low = plot.outline.front();
    Point2 high = low;
    for (const Point2& corner : plot.outline) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    const Point2 margin = glm::min((high - low) / 4.0, 1.0); // The edge is where doorways are.
    low += margin;
    high -= margin;
    NavPoint best = plot.door;
    double best_gap_m = 0;
    for (int i = 0; i < tries && best_gap_m < clear_m; ++i) {
        const double across = random.unit();
        const Point2 drawn = low + (high - low) * Point2(across, random.unit());
        const auto point =
            mesh.nearest(at_height(drawn, plot.door.position.y), 1, mesh.island_of(plot.door.polygon));
        if (!point || !contains(plot.outline, from_above(point->position)) ||
            (plot.is_added && !mesh.is_clear(plot.door, *point)))
            continue;
        double gap_m = glm::distance(point->position, plot.door.position);
        for (const Fitting& other : plot.fittings)
            gap_m = std::min(gap_m, glm::distance(point->position, other.site.position));
        if (gap_m > best_gap_m) {
            best = *point;
            best_gap_m = gap_m;
        }
    }
    return best;
}

/// Returns how many objects it set down where they can be seen.
std::uint32_t add_slots(Survey& survey, const World& world, PlaceId venue, ObjectKindId kind,
                        std::uint32_t slots) {
    Plot& plot = survey.plots[venue.index];
    if (survey.places[venue].is_sealed) {
        plot.fittings.push_back({kind, venue, plot.door, slots});
        return 0;
    }
    const std::uint32_t usual = world.rules.object_kinds[kind.index].slots;
    const std::uint32_t count = std::min((slots + usual - 1) / usual, most_added);
    Random random(world.seed, venue.index, "furniture", plot.fittings.size());
    for (std::uint32_t i = 0; i < count; ++i) {
        const NavPoint site = find_floor(plot, world.mesh(), random);
        const std::uint32_t each = std::max(usual, (slots + count - 1) / count);
        plot.fittings.push_back({kind, venue, site, each, std::vector(each == 1 ? 1 : 0, site)});
    }
    return count;
}

void add_posts(Survey& survey, const World& world, const Roster& roster, std::vector<std::uint32_t>& added) {
    std::map<std::pair<PlaceId, ObjectKindId>, std::uint32_t> posts;
    for (const Named& named : roster)
        if (named.workplace && named.job && world.rules.jobs[named.job.index].uses)
            ++posts[{survey.places[named.workplace].venue, world.rules.jobs[named.job.index].uses}];
    for (const auto& [post, wanted] : posts) {
        const auto [venue, kind] = post;
        std::uint32_t held = 0;
        for (const Fitting& fitting : survey.plots[venue.index].fittings)
            held += fitting.kind == kind ? fitting.slots : 0;
        if (held < wanted)
            added[kind.index] += add_slots(survey, world, venue, kind, wanted - held);
    }
}

} // namespace

void furnish(Survey& survey, const World& world, const Roster& roster, Diagnostics& diagnostics) {
    std::vector<std::uint32_t> added(world.rules.object_kinds.size());
    for (PlaceId id(0); id.index < survey.plots.size(); ++id.index) {
        const Place& place = survey.places[id];
        if (place.venue != id || place.capacity == 0 || (!place.is_sealed && !world.pack.furnish))
            continue;
        const PlaceKind& place_kind = world.rules[place.kind];
        const Plot given = survey.plots[id.index];
        for (const auto& [kind, per_occupant] : place_kind.furniture) {
            const auto wanted =
                static_cast<std::uint32_t>(std::ceil(per_occupant * static_cast<float>(place.capacity)));
            const std::uint32_t held = slots_like(given, kind, world.rules);
            if (held == 0 || (held < wanted && place_kind.is_home && per_occupant >= 1))
                added[kind.index] += add_slots(survey, world, id, kind, wanted - held);
        }
    }
    add_posts(survey, world, roster, added);

    std::string list;
    for (std::size_t kind = 0; kind < added.size(); ++kind)
        if (added[kind] > 0)
            list += fmt::format("{}{} {}", list.empty() ? "" : ", ", added[kind],
                                world.pack.objects[kind].name.text);
    if (!list.empty())
        diagnostics.note(survey.where, "added furniture that places lacked: " + list);
}

ObjectId add_marker(Places& places, PlaceId place, const NavPoint& site, bool is_outdoors) {
    places.objects.push_back({.is_outdoors = is_outdoors,
                              .place = place,
                              .venue = places[place].venue,
                              .site = SiteId(places.sites.size())});
    places.sites.push_back(site);
    return ObjectId(places.objects.size() - 1);
}

Places build_places(Survey survey, const Rulebook& rules) {
    Places places = std::move(survey.places);
    for (PlaceId id(0); id.index < places.places.size(); ++id.index) {
        Place& place = places.places[id.index];
        if (place.venue != id) {
            place.door = places[place.venue].door;
            continue;
        }
        const Plot& plot = survey.plots[id.index];
        const bool is_outdoors = rules[place.kind].is_outdoors;
        place.door = add_marker(places, id, plot.door, is_outdoors || place.is_sealed);
        place.first_slot = SlotId(places.slots.size());
        for (const Fitting& fitting : plot.fittings) {
            const bool is_hidden = place.is_sealed || places[fitting.place].is_sealed;
            places.objects.push_back(
                {fitting.kind, is_hidden, is_outdoors || rules.object_kinds[fitting.kind.index].is_outdoors,
                 fitting.place, id, is_hidden ? places[place.door].site : SiteId(places.sites.size()),
                 SlotId(places.slots.size()), fitting.slots, static_cast<std::uint32_t>(places.spots.size()),
                 static_cast<std::uint32_t>(fitting.spots.size())});
            if (!is_hidden)
                places.sites.push_back(fitting.site);
            places.spots.insert(places.spots.end(), fitting.spots.begin(), fitting.spots.end());
            places.slots.resize(places.slots.size() + fitting.slots);
        }
        place.slot_count = places.slots.size() - place.first_slot.index;
    }
    return places;
}

} // namespace kith
