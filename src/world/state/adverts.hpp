/// What is on offer where. Derived from the places and the rulebook.
#pragma once

#include "world/state/places.hpp"
#include "world/state/rulebook.hpp"

namespace kith {

class Adverts {
public:
    /// How many public venues a person knows for each action, around each place.
    static constexpr std::size_t known_venues = 6;

    Adverts() = default;
    Adverts(const Places& places, const Rulebook& rules, const NavMesh& mesh, const Jobs& jobs);

    /// The objects in a place and its rooms that offer an action, those with the most slots first.
    std::span<const ObjectId> in(PlaceId place, ActionId action) const {
        const std::size_t cell = place.index * actions_ + action.index;
        return std::span(objects_).subspan(first_[cell], first_[cell + 1] - first_[cell]);
    }

    /// The nearest public venues for an action that can be walked to from a venue, padded with none.
    std::span<const PlaceId> around(PlaceId venue, ActionId action) const {
        const std::vector<PlaceId>& lists = around_[action.index];
        return lists.empty() ? std::span<const PlaceId>()
                             : std::span(lists).subspan(venue.index * known_venues, known_venues);
    }

    /// The nearest object that a body can walk to and stand at, of those that the travel graph knows. One
    /// beyond a link or a locked door will do only if there is no other.
    ObjectId nearest_object(const NavPoint& point, const NavMesh& mesh) const;

    /// Each leaves the adverts as they would be if made afresh. An object is withdrawn before it changes, and
    /// listed afterwards.
    void list(ObjectId id, const Places& places, const Rulebook& rules, const NavMesh& mesh);
    void withdraw(ObjectId id, const Places& places, const Rulebook& rules, const NavMesh& mesh);

    /// For when the door of a venue has moved, or which of them can be walked between has changed.
    void list_around(const Places& places, const Rulebook& rules, const NavMesh& mesh, const Jobs& jobs);
    /// For when the mesh has changed, or an object has left its founding site.
    void list_visible(const Places& places, const NavMesh& mesh);

private:
    template <class Visit>
    void each_cell_of(ObjectId id, const Places& places, const Rulebook& rules, const Visit& visit) const;
    /// Lists venues again for each action of which the object's venue now has so many offers.
    void relist_venues(ObjectId id, std::size_t offers, const Places& places, const Rulebook& rules,
                       const NavMesh& mesh);
    void list_objects(const Places& places, const Rulebook& rules);
    std::vector<PlaceId> list_venues(ActionId action, const Places& places, const Rulebook& rules,
                                     const NavMesh& mesh) const;

    std::size_t actions_ = 0;
    std::vector<std::uint32_t> first_;
    std::vector<ObjectId> objects_;
    std::vector<std::vector<PlaceId>> around_; ///< By action.
    NearestIndex visible_;                     ///< By patch.
    NearestIndex visible_linked_;              ///< By island, if links join any patches.
};

} // namespace kith
