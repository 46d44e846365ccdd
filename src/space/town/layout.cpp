#include "space/town/layout.hpp"

namespace kith {

void describe(Fields<PlanSymbol>& fields) {
    fields.add("object", &PlanSymbol::object, "The kind of object that stands on this letter.");
    fields.add("spots", &PlanSymbol::spots, "Where its users stand: to its right, and in front of it.")
        .unit("m")
        .range(-10, 10);
    fields.add("sleeps", &PlanSymbol::sleeps, "How many residents it adds to a home.").range(0, 100);
    fields.add("room", &PlanSymbol::room, "In place of an object: the name of the room around this letter.");
}

void describe(Fields<CityShare>& fields) {
    fields
        .add("floor_per_head", &CityShare::floor_per_head_m2,
             "Sealed floor area for each person in the city.")
        .unit("m²")
        .range(0, 1000);
    fields.add("storeys", &CityShare::storeys, "The usual fewest and most storeys.").range(1, 200);
    fields.add("people_per_block", &CityShare::people_per_block,
               "For open ground: one city block is laid out from its plans for each so many people.");
}

void describe(Fields<BuildingKind>& fields) {
    fields.add("plans", &BuildingKind::plans,
               "Its floor plans, used in turn. Repeat one to make it commoner.");
    fields.add("home", &BuildingKind::is_home, "Whether people live in it.");
    fields.add(
        "serves", &BuildingKind::serves,
        "The old town has one for each so many people. A home without it is built until all have beds.");
    fields.add("at_least", &BuildingKind::at_least, "How many even the smallest town has.").range(0, 100);
    fields.add("distance", &BuildingKind::distance, "Where it stands: 0 at the centre, 1 at the very edge.")
        .range(0, 1);
    fields.add("names", &BuildingKind::names, "Proper names, each used once. The rest go by their street.");
    fields.add("label", &BuildingKind::label, "The last word of a name such as 'Mill Lane Bakery'.");
    fields.add("city", &BuildingKind::city, "How much of it the city has.");
}

void describe(Fields<OldTownLayout>& fields) {
    using Old = OldTownLayout;
    fields.add("population", &Old::population, "The most people that it houses. The rest live in the city.")
        .range(0, 2000);
    fields.add("roads", &Old::roads, "How many roads leave the centre.").range(2, 8);
    fields.add("road_width", &Old::road_width_m, "Of those roads.").unit("m").range(2, 20);
    fields.add("lane_width", &Old::lane_width_m, "Of the lanes that circle the centre.")
        .unit("m")
        .range(2, 20);
    fields.add("lane_spacing", &Old::lane_spacing_m, "From one such lane to the next.")
        .unit("m")
        .range(25, 200);
    fields.add("winding", &Old::winding_m, "How far roads and lanes stray to either side.")
        .unit("m")
        .range(0, 10);
    fields.add("gap", &Old::gap_m, "The least room between two buildings.").unit("m").range(0.5, 20);
    fields.add("trees", &Old::trees_per_hectare, "On the free ground in and around it.")
        .unit("per hectare")
        .range(0, 200);
    fields.add("lane_names", &Old::lane_names,
               "For the roads first, then the lanes from the centre outwards.");
}

void describe(Fields<CityLayout>& fields) {
    using City = CityLayout;
    fields.add("street_width", &City::street_width_m, "Between two blocks.").unit("m").range(3, 100);
    fields.add("avenue_width", &City::avenue_width_m, "Between two quarters.").unit("m").range(3, 100);
    fields.add("avenue_spacing", &City::avenue_spacing_m, "The side of a quarter.")
        .unit("m")
        .range(100, 2000);
    fields.add("block_length", &City::block_length_m, "A block's usual longer side.")
        .unit("m")
        .range(20, 500);
    fields.add("block_depth", &City::block_depth_m, "A block's usual shorter side.").unit("m").range(20, 500);
    fields.add("frontage", &City::frontage_m, "A building's usual width on its street.")
        .unit("m")
        .range(6, 500);
    fields
        .add("density", &City::people_per_km2, "Buildings rise or shrink to meet it. With 0, storeys decide.")
        .unit("people per km²")
        .range(0, 1e6);
    fields.add("street_names", &City::street_names, "The first words of street names.");
    fields.add("street_endings", &City::street_endings, "Their last words, such as 'Street' and 'Row'.");
}

void describe(Fields<TownLayout>& fields) {
    fields.where(&TownLayout::where);
    fields.add("centre", &TownLayout::centre, "The kind of building whose first plan lies on the origin.");
    fields.add("spare_beds", &TownLayout::spare_beds, "Beds beyond the population, as a share of it.")
        .range(0, 2);
    fields.add("door_width", &TownLayout::door_width_m, "Of a door one letter wide.")
        .unit("m")
        .range(1.2, 1.8);
    fields.add("old_town", &TownLayout::old_town, "The middle of the town, whose buildings have interiors.");
    fields.add("city", &TownLayout::city, "The blocks of sealed buildings around the old town.");
    fields.add("buildings", &TownLayout::buildings, "What is built, by the name of its kind of place.");
    fields.add("legend", &TownLayout::legend, "What each letter in a floor plan stands for.");
    fields.add("plans", &TownLayout::plans,
               "Floor plans: a letter is a square metre, and the street is below.");
}

} // namespace kith
