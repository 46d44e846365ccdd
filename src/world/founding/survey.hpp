/// A level's places and objects as they stand on the navmesh: the plan from which a world is founded.
#pragma once

#include "world/state/world.hpp"

namespace kith {

struct Fitting {
    ObjectKindId kind;
    PlaceId place;
    NavPoint site;
    std::uint32_t slots = 0;
    std::vector<NavPoint> spots;
};

struct Plot {
    Outline outline;
    double floor_area_m2 = 0;
    NavPoint door;
    bool has_capacity = false; ///< From the level.
    bool is_added = false;
    std::vector<Fitting> fittings; ///< A venue lists those of its rooms too.
};

struct Survey {
    Places places;           ///< With no objects yet.
    std::vector<Plot> plots; ///< One for each place.
    IslandId main_island;
    Where where; ///< Of the level.

    PlaceId add(Place place, Plot plot);
    std::vector<PlaceId> venues_of(PlaceKindId kind) const;
};

Survey survey_level(const World& world, const Vocabulary& vocabulary, const Where& level_at);

} // namespace kith
