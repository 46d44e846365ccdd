#include "world/lookup.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

void Lookup::fail(Outcome outcome, std::string text) {
    if (!failure_)
        failure_ = {outcome, std::move(text)};
}

void Lookup::fail(std::string_view noun, std::string_view name, std::span<const std::string_view> known) {
    fail(Outcome::not_found,
         fmt::format("there is no {} {}; {}", noun, in_quotes(name), suggest(name, known)));
}

PersonId Lookup::present(PersonId who) {
    if (!who || world_.people.lives[who.index].is_present())
        return who;
    fail(Outcome::refused,
         fmt::format("'{}' has left; have them join again first", world_.people.names[who.index]));
    return {};
}

PersonId Lookup::person(std::string_view name) {
    return present(anyone(name));
}

PersonId Lookup::anyone(std::string_view name) {
    const People& people = world_.people;
    if (const PersonId who = people.find(name))
        return who;
    if (const std::optional<Handle> handle = read_exactly<Handle>(name))
        return person(*handle);
    std::vector<std::string_view> names;
    for (std::size_t row = 0; row < people.size(); ++row)
        if (people.lives[row].control != Control::gone)
            names.emplace_back(people.names[row]);
    fail("person", name, names);
    return {};
}

PersonId Lookup::person(Handle handle) {
    const PersonId who = world_.people.find(handle);
    if (!who)
        fail(Outcome::not_found,
             fmt::format("there is no person {}; if they were removed, forget the id", handle));
    return present(who);
}

ObjectId Lookup::object(Handle handle) {
    const ObjectId id = world_.places.find(handle);
    if (!id)
        fail(Outcome::not_found,
             fmt::format("there is no object {}; 'places/{{place}}' lists those that there are", handle));
    return id;
}

GaugeId Lookup::gauge(std::string_view name) {
    std::vector<std::string_view> names;
    names.reserve(world_.rules.gauges.size());
    for (const Gauge& gauge : world_.rules.gauge_specs)
        names.emplace_back(gauge.name.text);
    return GaugeId(among(name, names, "property"));
}

NavPoint Lookup::ground(const Point& position) {
    const std::optional<NavPoint> point = world_.mesh().snap(position);
    if (!point) {
        const Point given = world_.frame.point_out(position);
        fail(Outcome::refused,
             fmt::format(
                 "nobody can stand at {:.6g} {:.6g} {:.6g}; give a point within {} m of walkable ground",
                 given.x, given.y, given.z, world_.mesh().snap_reach_m()));
    }
    return point.value_or(NavPoint());
}

PlaceId Lookup::place(std::string_view name) {
    const std::vector<Place>& places = world_.places.places;
    if (const PlaceId id = world_.places.find(name))
        return id;
    if (const auto number = read_exactly<std::size_t>(name); number && *number < places.size())
        return PlaceId(*number);
    std::vector<std::string_view> names;
    names.reserve(places.size());
    for (const Place& place : places)
        names.emplace_back(place.name);
    fail("place", name, names);
    return {};
}

std::size_t Lookup::among(std::string_view name, std::span<const std::string_view> known,
                          std::string_view noun) {
    const auto found = std::find(known.begin(), known.end(), name);
    if (found == known.end())
        fail(noun, name, known);
    return found - known.begin();
}

} // namespace kith
