#include "world/directing/housing.hpp"

#include "world/directing/props.hpp"

#include <algorithm>
#include <cmath>

namespace kith {
namespace {

template <class Visit>
void each_resident(const World& world, const Visit& visit) {
    const People& people = world.people;
    for (std::size_t row = 0; row < people.size(); ++row)
        if (const Control control = people.lives[row].control;
            control == Control::own_mind || control == Control::director)
            visit(people.persons[row], world.places[people.persons[row].home].venue);
}

PlaceId choose_home(const World& world, const Mark& mark) {
    // A newcomer walks this much farther for each person by whom a home is overfull.
    constexpr double crowding_m = 40;
    std::vector<std::uint32_t> residents(world.places.places.size());
    each_resident(world, [&](const Person&, PlaceId venue) { ++residents[venue.index]; });
    const PlaceId home = nearest_venue(world, mark.at, [&](PlaceId id) {
        const Place& place = world.places[id];
        return world.rules[place.kind].is_home
                   ? crowding_m * std::max(residents[id.index] + 1.0 - place.capacity, 0.0)
                   : ruled_out;
    });
    return home ? home : world.places[mark.near].venue;
}

void furnish_for(World& world, PlaceId venue, std::size_t residents) {
    const Place& place = world.places[venue];
    if (!world.rules[place.kind].is_home || (!place.is_sealed && !world.pack.furnish))
        return;
    for (const auto& [kind, per_occupant] : world.rules[place.kind].furniture) {
        const ObjectKind& furniture = world.rules.object_kinds[kind.index];
        if (furniture.actions.empty() || !world.rules[furniture.actions.front()].allows(place.kind))
            continue;
        const std::span<const ObjectId> alike = world.adverts.in(venue, furniture.actions.front());
        std::uint32_t held = 0;
        for (const ObjectId id : alike)
            held += world.places[id].slot_count;
        const auto wanted =
            static_cast<std::uint32_t>(std::ceil(per_occupant * static_cast<float>(residents)));
        if (held >= wanted || (held > 0 && !place.is_sealed && per_occupant < 1))
            continue;
        const NavPoint beside = world.places.site_of(alike.empty() ? place.door : alike.front());
        add_object(world,
                   {kind, venue, place.is_sealed ? std::nullopt : std::optional(beside), wanted - held});
    }
}

} // namespace

Lodging lodge_newcomer(World& world, PlaceId home, const Mark& mark) {
    Lodging lodging{home ? home : choose_home(world, mark)};
    const PlaceId venue = world.places[lodging.home].venue;
    std::vector<std::uint32_t> ranks;
    each_resident(world, [&](const Person& person, PlaceId theirs) {
        if (theirs == venue)
            ranks.push_back(person.bed_rank);
    });
    std::sort(ranks.begin(), ranks.end());
    for (const std::uint32_t rank : ranks)
        lodging.bed_rank += rank == lodging.bed_rank;
    furnish_for(world, venue, ranks.size() + 1);
    return lodging;
}

} // namespace kith
