#include "core/hash.hpp"
#include "space/nav/navmesh.hpp"
#include "space/town/sample.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace kith::test {
namespace {

using Slots = std::map<std::string, std::size_t>;

/// By kind of object, for each building with an inside.
std::map<std::uint32_t, Slots> slots_by_building(const Level& level) {
    std::map<std::uint32_t, Slots> slots;
    for (const LevelObject& object : level.objects) {
        const std::uint32_t place = object.place.value();
        slots[level.places[place].parent.value_or(place)][object.kind.text] += object.spots.size();
    }
    return slots;
}

std::size_t buildings_in(const Level& level) {
    return std::count_if(level.places.begin(), level.places.end(),
                         [](const LevelPlace& place) { return !place.parent; });
}

const std::map<std::string, std::string> work_objects{
    {"office", "desk"},      {"town_hall", "desk"},     {"watch_house", "desk"},
    {"clinic", "desk"},      {"library", "desk"},       {"shop", "counter"},
    {"cafe", "counter"},     {"tavern", "counter"},     {"bathhouse", "counter"},
    {"tailor", "workbench"}, {"workshop", "workbench"}, {"school", "lectern"},
    {"temple", "altar"},     {"theatre", "stage"},      {"building_site", "scaffold"},
    {"bakery", "oven"},      {"smithy", "forge"},       {"mill", "millstone"},
    {"farm", "field"},       {"park", "garden"}};

void expect_one_island(const Level& level) {
    Diagnostics diagnostics;
    const auto mesh = NavMesh::bake(level, {}, {}, Jobs(), diagnostics);
    ASSERT_TRUE(mesh) << diagnostics.error_lines();
    const auto island_at = [&](Point point) {
        const std::optional<NavPoint> found = mesh->nearest(point, 0.5);
        const bool is_on_it = found && glm::distance(from_above(found->position), from_above(point)) < 0.05;
        return is_on_it ? mesh->island_of(found->polygon).index : IslandId::none;
    };
    const std::uint32_t town = island_at({});
    ASSERT_NE(town, IslandId::none);
    for (const LevelPlace& place : level.places)
        EXPECT_EQ(island_at(place.door.value()), town) << place.name;
    for (const LevelObject& object : level.objects) {
        const LevelPlace& place = level.places[object.place.value()];
        for (const Point& spot : object.spots)
            EXPECT_EQ(island_at(spot), town)
                << object.kind.text << " in " << place.name << " near " << spot.x << ' ' << spot.z;
    }
}

TEST(Town, HasEveryDoorAndSpotOnOneIslandWithTheOrigin) {
    for (const auto& [population, seed] : {std::pair{1, 1}, {90, 4}, {240, 2}, {900, 3}}) {
        SCOPED_TRACE(fmt::format("{} people, seed {}", population, seed));
        expect_one_island(town_of(population, seed));
    }
}

TEST(Town, CanBeWalkedWithTheNarrowestDoorsAndStreets) {
    TownLayout layout = sample_layout();
    layout.door_width_m = 1.2;
    layout.old_town = {.population = 60, .road_width_m = 2, .lane_width_m = 2, .gap_m = 0.5};
    layout.city.street_width_m = layout.city.avenue_width_m = 3;
    expect_one_island(town_of(1000, 1, layout));
}

TEST(Town, IsTheSameForASeedAndDiffersForAnother) {
    EXPECT_EQ(hash_of(town_of(3000, 7)), hash_of(town_of(3000, 7)));
    EXPECT_NE(hash_of(town_of(3000, 7)), hash_of(town_of(3000, 8)));
}

TEST(Town, IsCompactAndHasEveryKindOfBuildingFor240) {
    const TownLayout layout = sample_layout();
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const Level level = town_of(240, seed, layout);
        EXPECT_GE(buildings_in(level), 60U);
        EXPECT_LT(longer_side_m(level), 275);
        std::set<std::string> kinds;
        for (const LevelPlace& place : level.places) {
            EXPECT_FALSE(place.sealed);
            EXPECT_EQ(place.kind.empty(), place.parent.has_value());
            if (!place.parent)
                kinds.insert(place.kind.text);
        }
        EXPECT_EQ(kinds.size(), layout.buildings.size());
    }
}

TEST(Town, HousesAnyPopulationWithOneBedInTwentyToSpare) {
    const TownLayout layout = sample_layout();
    for (const std::uint32_t population : {1, 2, 7, 25, 240, 400, 401, 450, 2000, 30'000, 1'000'000})
        EXPECT_NEAR(capacity_of(town_of(population, population, layout)), population * 1.05, 1) << population;
}

TEST(Town, FurnishesEveryHomeAndWorkplace) {
    const Level level = town_of(400);
    for (auto& [row, slots] : slots_by_building(level)) {
        const LevelPlace& place = level.places[row];
        std::vector<std::string> wanted;
        if (place.capacity) {
            EXPECT_EQ(*place.capacity, slots["bed"] + slots["double_bed"]) << place.name;
            wanted = {"toilet", "sink", "shower", "stove", "table"};
        } else if (place.kind != "square") {
            wanted = {"toilet", "sink", work_objects.at(place.kind.text)};
        }
        for (const std::string& object : wanted)
            EXPECT_GT(slots[object], 0U) << place.name << " has no " << object;
    }
}

TEST(Town, HasJobsSchoolDesksAndTablesInProportion) {
    const Level level = town_of(240);
    double jobs = 0, pupils = 0, diners = 0;
    for (auto& [row, slots] : slots_by_building(level)) {
        const std::string& kind = level.places[row].kind.text;
        jobs += work_objects.contains(kind) ? slots[work_objects.at(kind)] : 0;
        pupils += slots["pupil_desk"];
        diners += kind == "cafe" || kind == "tavern" ? slots["table"] : 0;
    }
    EXPECT_NEAR(jobs / 240, 0.6, 0.05);
    EXPECT_NEAR(pupils / 240, 0.2, 0.02);
    EXPECT_NEAR(diners / 240, 0.35, 0.04);
}

TEST(Town, KeepsEverySpotInsideItsOwnPlaceAndNoOtherBuilding) {
    const Level level = town_of(3000);
    for (const LevelObject& object : level.objects) {
        const std::uint32_t own = object.place.value();
        for (const Point& spot : object.spots)
            EXPECT_TRUE(contains(level.places[own].outline, from_above(spot))) << object.kind.text;
        for (std::uint32_t row = 0; row < level.places.size(); ++row)
            ASSERT_EQ(contains(level.places[row].outline, from_above(object.position)),
                      row == own || row == level.places[own].parent);
    }
}

TEST(City, Holds100000InAFewThousandUniquelyNamedBuildings) {
    const Level level = town_of(100'000);
    std::set<std::string> names;
    for (const LevelPlace& place : level.places) {
        if (!place.parent)
            names.insert(place.name);
        EXPECT_NE(contains(place.outline, from_above(place.door.value())), place.sealed) << place.name;
    }
    EXPECT_EQ(names.size(), buildings_in(level));
    EXPECT_NEAR(names.size(), 3500, 1500);
    EXPECT_NEAR(longer_side_m(level), 1750, 300);
    EXPECT_LT(level.objects.size(), 8000U);
}

TEST(City, GivesEachKindItsFloorArea) {
    const TownLayout layout = sample_layout();
    std::map<std::string, double> floor_m2;
    for (const LevelPlace& place : town_of(100'000, 1, layout).places)
        floor_m2[place.kind.text] += place.sealed ? area_of(place.outline) * place.storeys : 0;
    for (const auto& [name, kind] : layout.buildings)
        EXPECT_NEAR(floor_m2[name.text] / 100'000, kind.city.floor_per_head_m2,
                    kind.city.floor_per_head_m2 * 0.1)
            << name.text;
}

TEST(City, PutsWorkFoodAndSchoolNearEveryHome) {
    const Level level = town_of(30'000);
    for (const char* kind : {"office", "workshop", "shop", "cafe", "tavern", "school", "park"}) {
        std::vector<Point> doors;
        for (const LevelPlace& place : level.places)
            if (place.kind == kind)
                doors.push_back(place.door.value());
        for (const LevelPlace& home : level.places) {
            const auto is_near = [&](Point door) { return glm::distance(door, home.door.value()) < 400; };
            ASSERT_TRUE(!home.capacity || std::any_of(doors.begin(), doors.end(), is_near))
                << kind << ", " << home.name;
        }
    }
}

TEST(City, StandsAloneAtAChosenDensityAndStreetWidth) {
    TownLayout layout = sample_layout();
    layout.old_town.population = 0;
    layout.city.street_width_m = layout.city.avenue_width_m = 16;
    for (auto& [name, kind] : layout.buildings)
        kind.city.people_per_block = 0;
    for (const double density : {20'000, 150'000}) {
        layout.city.people_per_km2 = density;
        const Level level = town_of(100'000, 1, layout);
        EXPECT_EQ(capacity_of(level), 105'000U);
        EXPECT_NEAR(longer_side_m(level) / 1000 / std::sqrt(100'000 / density), 1.1, 0.12);
        EXPECT_TRUE(std::all_of(level.places.begin() + 1, level.places.end(),
                                [](const LevelPlace& place) { return place.sealed; }));
        for (std::size_t row = 1; row < level.places.size(); row += 100) {
            const LevelPlace& place = level.places[row];
            const Point2 door = from_above(place.door.value());
            const Point2 across = door + glm::normalize(door - centre_of(place.outline)) * 14.9;
            for (const LevelPlace& other : level.places)
                ASSERT_FALSE(other.sealed && contains(other.outline, across));
        }
    }
}

TEST(City, HasEveryKindOfBuildingEvenForOnePersonWhenItStandsAlone) {
    TownLayout layout = sample_layout();
    layout.old_town.population = 0;
    const Level level = town_of(1, 1, layout);
    EXPECT_EQ(capacity_of(level), 1U);
    for (const auto& [kind, object] : work_objects)
        EXPECT_TRUE(std::any_of(level.places.begin(), level.places.end(),
                                [&kind = kind](const LevelPlace& place) { return place.kind == kind; }))
            << kind;
}

} // namespace
} // namespace kith::test
