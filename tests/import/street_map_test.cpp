#include "import/imported.hpp"

#include <fmt/format.h>

#include <sstream>

namespace kith::test {
namespace {

/// OpenStreetMap XML on the equator, drawn in metres east and south. Tags are "key=value key=value".
class Osm {
public:
    int node(Point2 at, const std::string& tags = "") {
        xml_ += fmt::format("<node id=\"{}\" lon=\"{:.7f}\" lat=\"{:.7f}\">{}</node>\n", ++id_,
                            at.x / 111'319.5, -at.y / 110'574.3, xml_of(tags));
        return id_;
    }

    int way(const std::vector<int>& nodes, const std::string& tags = "") {
        xml_ += fmt::format("<way id='{}'><nd ref='{}'/>{}</way>\n", ++id_, fmt::join(nodes, "'/><nd ref='"),
                            xml_of(tags));
        return id_;
    }

    void line(Point2 from, Point2 to, const std::string& tags) { way({node(from), node(to)}, tags); }

    int box(Point2 low, Point2 high, const std::string& tags = "") {
        const int first = node(low);
        return way({first, node({high.x, low.y}), node(high), node({low.x, high.y}), first}, tags);
    }

    void multipolygon(const std::vector<int>& ways, const std::string& tags) {
        xml_ +=
            fmt::format("<relation id='{}'><member type='way' ref='{}'/>{}</relation>\n", ++id_,
                        fmt::join(ways, "'/><member type='way' ref='"), xml_of("type=multipolygon " + tags));
    }

    std::string xml() const { return "<osm version='0.6'>\n" + xml_ + "</osm>"; }
    Imported level() const { return import_bytes("a.osm", xml(), "origin: [0, 0]"); }

private:
    static std::string xml_of(const std::string& tags) {
        std::istringstream words(tags);
        std::string xml;
        for (std::string tag; words >> tag;)
            xml += "<tag k='" + replaced(tag, "=", "' v='") + "'/>";
        return xml;
    }

    std::string xml_;
    int id_ = 0;
};

std::string footprint(std::string_view ring, std::string_view properties = "") {
    return fmt::format(
        R"({{"type": "Feature", "properties": {{{}}}, "geometry": {{"type": "Polygon", "coordinates": [{}]}}}})",
        properties, ring);
}

TEST(Osm, MakesABuildingABlockAndASealedPlaceThatFacesTheStreet) {
    Osm osm;
    osm.box({0, 0}, {20, 10}, "building=apartments building:levels=4 addr:street=Elm addr:housenumber=3");
    osm.line({-50, 15}, {50, 15}, "highway=residential");
    const Imported level = osm.level();
    const LevelPlace& place = level.place("Elm 3");
    EXPECT_TRUE(place.sealed);
    EXPECT_EQ(place.kind, "apartments");
    EXPECT_EQ(place.storeys, 4);
    EXPECT_TRUE(is_near(place.door.value(), {10, 0, 11}, 1.2));
    EXPECT_NEAR(level.blocked_area_m2(), 200, 0.5);
    EXPECT_EQ(level.blocks.at(0).height_m, 12);
}

TEST(Osm, PrefersTheMainEntranceUnlessItIsInASharedWall) {
    Osm osm;
    osm.box({0, 0}, {20, 20}, "building=yes name=A");
    osm.box({20, 0}, {40, 20}, "building=yes name=B");
    osm.node({0, 5}, "entrance=yes");
    osm.node({5, 0}, "entrance=main");
    osm.node({20, 10}, "entrance=main");
    const Imported level = osm.level();
    EXPECT_TRUE(level.place("A").kind.empty());
    EXPECT_TRUE(is_near(level.place("A").door.value(), {5, 0, -1}, 1.2));
    EXPECT_FALSE(level.is_blocked(from_above(level.place("B").door.value())));
}

TEST(Osm, OpensACourtyardOnlyWhereAPassageIsMapped) {
    Osm osm;
    const std::vector<int> corners{osm.node({0, 0}), osm.node({50, 0}), osm.node({50, 50}),
                                   osm.node({0, 50})};
    osm.multipolygon({osm.way({corners[0], corners[1], corners[2]}), osm.box({10, 10}, {40, 40}),
                      osm.way({corners[0], corners[3], corners[2]})},
                     "building=yes name=Ring");
    osm.box({20, 20}, {30, 30}, "building=house name=Inner");
    const Outline yard = rectangle({10, 10}, {40, 40});
    const Imported closed = osm.level();
    EXPECT_NEAR(closed.blocked_area_m2(), 2500 - 900 + 100, 3);
    EXPECT_FALSE(contains(yard, from_above(closed.place("Inner").door.value())));

    osm.line({25, 0}, {25, 10}, "highway=service tunnel=building_passage");
    osm.line({0, 25}, {10, 25}, "highway=service tunnel=yes layer=-2");
    const Imported open = osm.level();
    EXPECT_FALSE(open.is_blocked({25, 5}));
    EXPECT_TRUE(open.is_blocked({5, 25}));
    EXPECT_TRUE(contains(yard, from_above(open.place("Inner").door.value())));
}

TEST(Osm, LeavesRoofsPartsAndCellarsOutOfTheWayAndNobodyInAShed) {
    Osm osm;
    for (const char* tags : {"building=roof", "building:part=yes", "building=yes location=underground",
                             "building=yes min_height=5", "building=no"})
        osm.box({0, 0}, {10, 10}, tags);
    osm.box({20, 0}, {24, 4}, "building=shed");
    const Imported level = osm.level();
    EXPECT_EQ(level.blocks.size(), 1U);
    EXPECT_TRUE(level.places.empty());
}

TEST(Osm, MakesBusinessesChildrenOfTheirBuildingAndParksOpen) {
    Osm osm;
    osm.box({0, 0}, {40, 20}, "building=yes name=Block");
    osm.node({37, 10}, "amenity=cafe name=Beans");
    osm.node({5, 5}, "shop=vacant");
    osm.node({60, 5}, "shop=kiosk");
    osm.box({0, 30}, {60, 90}, "leisure=park name=Green");
    osm.box({20, 50}, {40, 70}, "natural=water");
    const Imported level = osm.level();
    EXPECT_EQ(level.places.size(), 3U);
    const LevelPlace& cafe = level.place("Beans");
    EXPECT_TRUE(cafe.sealed && cafe.kind == "cafe" && cafe.parent == 0U);
    EXPECT_NEAR(area_of(cafe.outline), 80, 1);
    EXPECT_TRUE(is_near(cafe.door.value(), {41, 0, 10}, 1.2));
    const LevelPlace& park = level.place("Green");
    EXPECT_FALSE(park.sealed || level.is_blocked(from_above(park.door.value())));
    EXPECT_TRUE(contains(park.outline, from_above(park.door.value())));
}

TEST(Osm, TakesKindsFromThePackAndFromTheGroundsAroundABuilding) {
    Osm osm;
    osm.box({0, 0}, {10, 10}, "building=barn name=Barn");
    osm.box({30, 0}, {40, 10}, "building=yes name=Hall");
    osm.box({25, -5}, {45, 15}, "amenity=school");
    EXPECT_EQ(osm.level().place("Hall").kind, "school");
    EXPECT_EQ(import_bytes("a.osm", osm.xml(), "building_tags: {building=*: house, building=barn: farm}")
                  .place("Barn")
                  .kind,
              "farm");
}

TEST(Osm, KeepsPeopleOutOfRiversAndTheSeaButNotOffBridges) {
    Osm osm;
    osm.box({0, 0}, {10, 10}, "building=yes");
    osm.box({90, 90}, {100, 100}, "building=yes");
    osm.box({40, -500}, {60, 500}, "natural=water");
    osm.line({35, 50}, {65, 50}, "highway=footway bridge=yes layer=1");
    osm.line({-10, 105}, {110, 105}, "natural=coastline");
    const Imported level = osm.level();
    EXPECT_TRUE(level.is_blocked({50, 20}));
    EXPECT_FALSE(level.is_blocked({50, 50}));
    EXPECT_TRUE(level.is_blocked({0, 110}));
    EXPECT_FALSE(level.is_blocked({0, 100}));
    EXPECT_LT(level.blocks.back().height_m, 1.5) << "the far shore is in sight";
}

TEST(Osm, ClosesABuildingWhoseNodesLieOutsideTheExtract) {
    Osm osm;
    osm.way({900, osm.node({0, 0}), osm.node({10, 0}), osm.node({10, 10}), 901, 900}, "building=yes");
    osm.way({902, 903, 904, 902}, "building=yes");
    osm.multipolygon({905}, "building=yes");
    const Imported level = osm.level();
    EXPECT_NEAR(level.blocked_area_m2(), 50, 0.5);
    EXPECT_TRUE(remarks_on(level, "closed 1 outline"));
}

TEST(Osm, PointsAtBadNodesAndRefusesAMapOfHalfACountry) {
    Osm osm;
    osm.box({0, 0}, {10, 10}, "building=yes");
    const std::string xml = osm.xml();
    EXPECT_TRUE(
        fails_with(import_bytes("a.osm", replaced(xml, "lon=\"0.0000000\"", "lon=\"NaN\"")), "a.osm:2: "));
    EXPECT_TRUE(fails_with(import_bytes("a.osm", replaced(xml, "lon=\"0.0000000\"", "lon=\"200\"")),
                           "a.osm:2: node 1 is nowhere"));
    EXPECT_TRUE(
        fails_with(import_bytes("a.osm", xml.substr(0, xml.size() - 10)), "a.osm:6: this is not valid"));
    EXPECT_TRUE(fails_with(import_bytes("a.osm", xml, "\norigin: [60, 25]"), "level.origin is far"));
    EXPECT_TRUE(fails_with(Osm().level(), "holds no buildings"));
    osm.box({150'000, 0}, {150'010, 10}, "building=yes");
    EXPECT_TRUE(fails_with(osm.level(), "spans 150 km"));
}

TEST(GeoJson, ProjectsDegreesToMetresWithNorthAtNegativeZ) {
    const Imported level = import_bytes(
        "a.geojson", footprint("[[25, 60], [25.001, 60], [25.001, 60.001], [25, 60.001], [25, 60]]"),
        "origin: [25, 60]");
    EXPECT_TRUE(is_near(at_height(centre_of(level.places.at(0).outline), 0), {27.9, 0, -55.71}, 0.02));
}

TEST(GeoJson, ReadsATownThatStraddlesTheDateLine) {
    const Imported level = import_bytes("a.geojson", R"({"type": "MultiPolygon", "coordinates": [
        [[[179.9999, 0], [180, 0], [180, 0.0001]]], [[[-179.9999, 0], [-180, 0], [-180, 0.0001]]]]})");
    EXPECT_NEAR(level.blocked_area_m2(), 11.13 * 11.06, 1);
}

TEST(GeoJson, RefusesAScribble) {
    std::string ring = "[[0, 0]";
    for (int i = 1; i < 1000; ++i)
        ring += fmt::format(", [{}, {}]", i % 2 * 100, i * 37 % 101);
    EXPECT_TRUE(
        fails_with(import_bytes("a.geojson", footprint(ring + "]")), "a.geojson:1: an outline crosses"));
}

TEST(GeoJson, TakesLargeShapesForPlainMetres) {
    const Imported level = import_bytes("a.json", footprint("[[0, 0], [10, 0], [10, 8], [0, 8]]",
                                                            R"("name": "A", "kind": "pub", "levels": 3)"));
    EXPECT_EQ(centre_of(level.place("A").outline), Point2(5, -4));
    EXPECT_EQ(level.place("A").kind, "tavern");
    EXPECT_EQ(level.place("A").storeys, 3);
    const Imported far =
        import_bytes("a.json", footprint("[[385000, 6672000], [385010, 6672000], [385010, 6672008]]"));
    EXPECT_EQ(centre_of(far.places.at(0).outline), Point2());
}

TEST(GeoJson, ReportsEveryBadFeatureAtItsLine) {
    const Imported level = import_bytes(
        "a.geojson", "{\"type\": \"FeatureCollection\", \"features\": [\n" + footprint("[[0, 0], [1, 1]]") +
                         ",\n" + footprint(R"([[0, 0], [1, "x"], [1, 1]])") + ",\n" + footprint("[0, 0]") +
                         ",\n" + replaced(footprint("[]"), "Polygon", "Poligon") + ",\n" +
                         footprint("[[0, 0], [1e300, 0], [1, 1]]") + ",\n" +
                         footprint("[[0, 95], [0.001, 95], [0, 95.001]]") + "]}");
    for (const char* message : {":2: this has only 2 positions", ":3: this is not a position",
                                ":4: these coordinates are not nested", "did you mean 'Polygon'?",
                                ":6: the position", ":7: this feature is nowhere"})
        EXPECT_TRUE(fails_with(level, message));
}

} // namespace
} // namespace kith::test
