/// A pack's `layout:` section: all that the town generator knows about towns.
#pragma once

#include "core/fields.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace kith {

/// What a letter in a floor plan stands for: a piece of furniture, or the name of the room around it.
struct PlanSymbol {
    Text object;
    std::vector<Point2> spots; ///< To its right, and in front of it.
    std::uint32_t sleeps = 0;
    std::string room;
};

/// How much of a kind of building the city has: as sealed floor area, or as whole open blocks.
struct CityShare {
    double floor_per_head_m2 = 0;
    std::array<std::uint32_t, 2> storeys{1, 1};
    std::uint32_t people_per_block = 0;
};

struct BuildingKind {
    std::vector<Text> plans;
    bool is_home = false;
    std::uint32_t serves = 0;
    std::uint32_t at_least = 1;
    double distance = 0.5;
    std::vector<std::string> names;
    std::string label;
    CityShare city;

    bool fills_with_homes() const { return is_home && serves == 0 && !plans.empty(); }
};

struct OldTownLayout {
    std::uint32_t population = 400;
    std::uint32_t roads = 5;
    double road_width_m = 5;
    double lane_width_m = 3.5;
    double lane_spacing_m = 36;
    double winding_m = 5;
    double gap_m = 1.6;
    double trees_per_hectare = 80;
    std::vector<std::string> lane_names;
};

struct CityLayout {
    double street_width_m = 10;
    double avenue_width_m = 18;
    double avenue_spacing_m = 260;
    double block_length_m = 80;
    double block_depth_m = 38;
    double frontage_m = 20;
    double people_per_km2 = 0;
    std::vector<std::string> street_names;
    std::vector<std::string> street_endings;
};

struct TownLayout {
    Text centre;
    double spare_beds = 0.05;
    double door_width_m = 1.5;
    OldTownLayout old_town;
    CityLayout city;
    Table<BuildingKind> buildings;
    Table<PlanSymbol> legend;
    Table<Text> plans;
    Where where;

    bool empty() const { return buildings.empty(); }
};

void describe(Fields<PlanSymbol>& fields);
void describe(Fields<CityShare>& fields);
void describe(Fields<BuildingKind>& fields);
void describe(Fields<OldTownLayout>& fields);
void describe(Fields<CityLayout>& fields);
void describe(Fields<TownLayout>& fields);

} // namespace kith
