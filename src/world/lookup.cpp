#include "world/lookup.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

void Lookup::fail(std::string_view noun, std::string_view name, std::span<const std::string_view> known) {
    if (!failure_)
        failure_ = {Outcome::not_found,
                    fmt::format("there is no {} '{}'; {}", noun, name, suggest(name, known))};
}

PersonId Lookup::person(std::string_view name) {
    const PersonId id = world_.people.find(name);
    if (!id)
        fail("person", name,
             std::vector<std::string_view>(world_.people.names.begin(), world_.people.names.end()));
    return id;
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
