#include "world/state/adverts.hpp"

#include <algorithm>
#include <numeric>

namespace kith {
namespace {

NearestIndex::Item item_of(ObjectId object, std::uint32_t id, const Places& places, const NavMesh& mesh) {
    const NavPoint& site = places.site_of(object);
    return {site.position, mesh.island_of(site.polygon).index, id};
}

struct LargerFirst {
    const Places& places;

    bool operator()(ObjectId a, ObjectId b) const {
        return std::pair(places[b].slot_count, a) < std::pair(places[a].slot_count, b);
    }
};

} // namespace

Adverts::Adverts(const Places& places, const Rulebook& rules, const NavMesh& mesh, const Jobs& jobs)
    : actions_(rules.actions.size()), around_(actions_) {
    list_objects(places, rules);
    list_around(places, rules, mesh, jobs);
    list_visible(places, mesh);
}

void Adverts::list_around(const Places& places, const Rulebook& rules, const NavMesh& mesh,
                          const Jobs& jobs) {
    jobs.for_chunks(actions_, 1, [&](std::size_t action, std::size_t, std::size_t) {
        around_[action] = list_venues(ActionId(action), places, rules, mesh);
    });
}

void Adverts::list_visible(const Places& places, const NavMesh& mesh) {
    std::vector<NearestIndex::Item> visible;
    for (ObjectId id(0); id.index < places.objects.size(); ++id.index)
        if (!places[id].is_hidden && !places.is_added(places[id].site))
            visible.push_back(item_of(id, id.index, places, mesh));
    visible_linked_ = mesh.has_joined_patches() ? NearestIndex(visible) : NearestIndex();
    for (NearestIndex::Item& item : visible)
        item.group = mesh.patch_of(places.site_of(ObjectId(item.id)).polygon).index;
    visible_ = NearestIndex(std::move(visible));
}

template <class Visit>
void Adverts::each_cell_of(ObjectId id, const Places& places, const Rulebook& rules,
                           const Visit& visit) const {
    const Object& object = places[id];
    for (const ActionId action : rules.object_kinds[object.kind.index].actions) {
        if (!rules[action].allows(places[object.venue].kind))
            continue;
        PlaceId place = object.place;
        for (; place != object.venue; place = places[place].parent)
            visit(place.index * actions_ + action.index, id);
        visit(place.index * actions_ + action.index, id);
    }
}

void Adverts::list(ObjectId id, const Places& places, const Rulebook& rules, const NavMesh& mesh) {
    each_cell_of(id, places, rules, [&](std::size_t cell, ObjectId) {
        objects_.insert(std::upper_bound(objects_.begin() + first_[cell], objects_.begin() + first_[cell + 1],
                                         id, LargerFirst{places}),
                        id);
        for (std::uint32_t& first : std::span(first_).subspan(cell + 1))
            ++first;
    });
    relist_venues(id, 1, places, rules, mesh);
}

void Adverts::withdraw(ObjectId id, const Places& places, const Rulebook& rules, const NavMesh& mesh) {
    each_cell_of(id, places, rules, [&](std::size_t cell, ObjectId) {
        objects_.erase(std::find(objects_.begin() + first_[cell], objects_.begin() + first_[cell + 1], id));
        for (std::uint32_t& first : std::span(first_).subspan(cell + 1))
            --first;
    });
    relist_venues(id, 0, places, rules, mesh);
}

void Adverts::relist_venues(ObjectId id, std::size_t offers, const Places& places, const Rulebook& rules,
                            const NavMesh& mesh) {
    const PlaceId venue = places[id].venue;
    const std::vector<ActionId>& actions = rules.object_kinds[places[id].kind.index].actions;
    for (const ActionId action : actions)
        if (rules[places[venue].kind].is_public &&
            in(venue, action).size() == offers * std::count(actions.begin(), actions.end(), action))
            around_[action.index] = list_venues(action, places, rules, mesh);
}

void Adverts::list_objects(const Places& places, const Rulebook& rules) {
    std::vector<ObjectId> by_size;
    for (ObjectId id(0); id.index < places.objects.size(); ++id.index)
        if (places[id].kind)
            by_size.push_back(id);
    std::sort(by_size.begin(), by_size.end(), LargerFirst{places});

    const auto each_advert = [&](const auto& visit) {
        for (const ObjectId id : by_size)
            each_cell_of(id, places, rules, visit);
    };
    first_.assign(places.places.size() * actions_ + 1, 0);
    each_advert([&](std::size_t cell, ObjectId) { ++first_[cell + 1]; });
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    objects_.resize(first_.back());
    std::vector<std::uint32_t> next = first_;
    each_advert([&](std::size_t cell, ObjectId id) { objects_[next[cell]++] = id; });
}

std::vector<PlaceId> Adverts::list_venues(ActionId action, const Places& places, const Rulebook& rules,
                                          const NavMesh& mesh) const {
    const bool needs_no_object = rules[action].looks(Scope::elsewhere);
    if (!needs_no_object && !rules[action].looks(Scope::town))
        return {};
    std::vector<NearestIndex::Item> venues;
    for (PlaceId id(0); id.index < places.places.size(); ++id.index) {
        const Place& place = places[id];
        if (place.venue == id && rules[place.kind].is_public && rules[action].allows(place.kind) &&
            (needs_no_object || !in(id, action).empty()))
            venues.push_back(item_of(place.door, id.index, places, mesh));
    }
    const NearestIndex index(std::move(venues));

    std::vector<PlaceId> lists(places.places.size() * known_venues);
    for (PlaceId id(0); id.index < places.places.size(); ++id.index) {
        if (places[id].venue != id)
            continue;
        const NearestIndex::Item from = item_of(places[id].door, id.index, places, mesh);
        std::array<std::uint32_t, known_venues> found{};
        const std::size_t count = index.find(from.position, from.group, found);
        for (std::size_t i = 0; i < count; ++i)
            lists[id.index * known_venues + i] = PlaceId(found[i]);
    }
    return lists;
}

ObjectId Adverts::nearest_object(const NavPoint& point, const NavMesh& mesh) const {
    std::uint32_t found = ObjectId::none;
    if (visible_.find(point.position, mesh.patch_of(point.polygon).index, {&found, 1}) == 0)
        visible_linked_.find(point.position, mesh.island_of(point.polygon).index, {&found, 1});
    return ObjectId(found);
}

} // namespace kith
