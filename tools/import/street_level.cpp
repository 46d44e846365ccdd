/// From a street map's features to ground, blocks and places.
#include "import/coast.hpp"
#include "import/names.hpp"
#include "import/street_doors.hpp"
#include "import/street_map.hpp"

#include <algorithm>
#include <cmath>

namespace kith::importing {

namespace {

constexpr double margin_m = 20; ///< Of ground beyond the outermost building.
constexpr double farthest_park_m = 200;
constexpr double passage_width_m = 3;
constexpr double bridge_width_m = 4;
constexpr double water_height_m = 1; ///< Nobody walks into it, and anyone sees across.
constexpr double venue_side_m = 10;
constexpr double entrance_reach_m = 2.5;
constexpr double street_cell_m = 50;

/// Regions that are cut out of others.
class Cutters {
public:
    void add(Region region) {
        index_.add(Box::around(region));
        regions_.push_back(std::move(region));
    }

    Region cut_from(const Region& region) const {
        Region near;
        for (const std::uint32_t i : index_.meeting(Box::around(region)))
            append(near, regions_[i]);
        return near.empty() ? region : difference(region, near);
    }

private:
    std::vector<Region> regions_;
    BoxIndex index_{street_cell_m};
};

struct Building {
    const Feature* feature = nullptr;
    Region footprint;
    Region solid; ///< Its footprint without the passages through it.
    std::vector<Point2> doorsteps;
    std::optional<Point2> entrance; ///< The doorstep of a mapped entrance.
    std::optional<std::uint32_t> place;
};

std::string name_of(const Feature& feature) {
    if (!feature.tag("name").empty() || feature.tag("addr:street").empty())
        return std::string(feature.tag("name"));
    return std::string(
        trimmed(fmt::format("{} {}", feature.tag("addr:street"), feature.tag("addr:housenumber"))));
}

class TownBuilder {
public:
    TownBuilder(const Input& input, const std::vector<Feature>& features)
        : input_(input), source_(input.source) {
        for (const Feature& feature : features)
            by_use_[use_of(feature)].push_back(&feature);
    }

    Level build() {
        lay_ground();
        raise_buildings();
        flood_water();
        const Streets streets(ground_, solids_, lines_of(Use::street));
        find_doorsteps(streets);
        add_building_places();
        for (const Feature* area : by_use_[Use::ground])
            add_ground(*area, streets);
        for (const Feature* venue : by_use_[Use::venue])
            add_venue(*venue, venue->parts.front().front());
        report();
        return std::move(level_);
    }

private:
    std::vector<Outline> lines_of(Use use) {
        std::vector<Outline> lines;
        for (const Feature* feature : by_use_[use])
            lines.push_back(feature->parts.front());
        return lines;
    }

    void lay_ground() {
        // Streets and shores run on far beyond an extract, so they count only where nothing is built.
        for (const Use use : {Use::building, Use::street, Use::ground})
            if (ground_.is_empty())
                for (const Feature* feature : by_use_[use])
                    extend_ground(*feature);
        if (ground_.is_empty())
            input_.fail(0, "the map holds no buildings, streets or areas",
                        "export a part of a town, with its ways and their nodes");
        // A park beside the last building belongs to the town, but a forest that runs on for miles does not.
        const Box reach = ground_.padded(farthest_park_m);
        for (const Feature* area : by_use_[Use::ground])
            if (const Box box = Box::around(area->parts);
                kind_by_tags(*area, source_.ground_tags) != nullptr && reach.meets({box.low, box.low}) &&
                reach.meets({box.high, box.high}))
                extend_ground(*area);
        ground_ = ground_.padded(margin_m);
        add_floor(level_, ground_.low, ground_.high);
    }

    void extend_ground(const Feature& feature) {
        const Box box = Box::around(feature.parts);
        ground_.include(box.low);
        ground_.include(box.high);
        const Point2 size = ground_.high - ground_.low;
        if (std::max(size.x, size.y) > limit::street_map_m)
            input_.fail(feature.line,
                        fmt::format("the map spans {:.0f} km, over the limit of {:.0f} km",
                                    std::max(size.x, size.y) / 1000, limit::street_map_m / 1000),
                        "cut out the part that you need, or remove what lies far from the rest");
    }

    Region on_ground(const Feature& area) const {
        return intersection(enclosed_by(area.parts), {rectangle(ground_.low, ground_.high)});
    }

    int storeys_of(const Feature& feature) const { return stated_storeys(feature, source_.storey_m); }

    void add_solid(const Region& solid, double height_m) {
        add_blocks(level_, solid, height_m);
        append(solids_, solid);
    }

    void raise_buildings() {
        input_.check_limit(0, by_use_[Use::building].size(), limit::things, "buildings");
        Cutters passages;
        for (const Feature* passage : by_use_[Use::passage])
            passages.add(stroked(passage->parts.front(), passage_width_m));
        std::vector<int> known_storeys;
        for (const Feature* feature : by_use_[Use::building]) {
            Building building{feature, enclosed_by(feature->parts)};
            if (building.footprint.empty()) {
                input_.diagnostics.warning(input_.at(feature->line),
                                           "a building that has no area is left out",
                                           "give it three corners that are not in line");
                continue;
            }
            input_.check_limit(feature->line,
                               building_index_.holding(centre_of(feature->parts.front())).size(),
                               limit::stacked_buildings, "buildings on the same ground");
            building.solid = passages.cut_from(building.footprint);
            building_index_.add(Box::around(building.footprint));
            buildings_.push_back(std::move(building));
            if (storeys_of(*feature) > 0)
                known_storeys.push_back(storeys_of(*feature));
        }
        std::sort(known_storeys.begin(), known_storeys.end());
        usual_storeys_ = known_storeys.empty() ? 1 : known_storeys[known_storeys.size() / 2];
        without_storeys_ = buildings_.size() - known_storeys.size();
        for (const Building& building : buildings_)
            add_solid(building.solid, storeys_of(building) * source_.storey_m);
    }

    /// Where the map does not say, as tall as is usual there, but never a tower on a kiosk's footprint.
    int storeys_of(const Building& building) const {
        constexpr double footprint_per_storey_m2 = 50;
        const int stated = storeys_of(*building.feature);
        const double borne = std::max(1.0, area_of_region(building.footprint) / footprint_per_storey_m2);
        return stated > 0 ? stated : static_cast<int>(std::min<double>(usual_storeys_, borne));
    }

    void flood_water() {
        Cutters bridges;
        for (const Feature* bridge : by_use_[Use::bridge])
            bridges.add(bridge->shape == Feature::Shape::area
                            ? enclosed_by(bridge->parts)
                            : stroked(bridge->parts.front(), bridge_width_m));
        for (const Feature* water : by_use_[Use::water])
            add_solid(bridges.cut_from(on_ground(*water)), water_height_m);
        add_solid(bridges.cut_from(sea_within(ground_, lines_of(Use::coast))), water_height_m);
    }

    void find_doorsteps(const Streets& streets) {
        for (Building& building : buildings_)
            building.doorsteps =
                streets.doorsteps(building.solid.empty() ? building.footprint : building.solid);
        for (const Feature* entrance : by_use_[Use::entrance]) {
            const std::string_view type = entrance->tag("entrance");
            if (type == "emergency" || type == "exit" || type == "garage" || type == "service")
                continue;
            const Point2 at = entrance->parts.front().front();
            for (const std::uint32_t i : building_index_.meeting(Box{at, at}.padded(entrance_reach_m))) {
                Building& building = buildings_[i];
                if (building.doorsteps.empty() || (building.entrance && type != "main"))
                    continue;
                if (const Point2 doorstep = nearest_of(building.doorsteps, at);
                    glm::distance(doorstep, at) < entrance_reach_m)
                    building.entrance = doorstep;
            }
        }
    }

    /// A building in a closed yard is entered through its neighbours, as it is in life.
    std::vector<Point2> borrowed_doorstep(const Building& building) const {
        constexpr int most_m = 256;
        const Box box = Box::around(building.footprint);
        std::vector<Point2> near;
        for (int reach_m = 8; near.empty() && reach_m <= most_m; reach_m *= 2)
            for (const std::uint32_t i : building_index_.meeting(box.padded(reach_m)))
                near.insert(near.end(), buildings_[i].doorsteps.begin(), buildings_[i].doorsteps.end());
        return near.empty() ? near : std::vector{nearest_of(near, (box.low + box.high) / 2.0)};
    }

    Text kind_of(const Feature& feature) const {
        for (const std::string_view key : {"kind", "use"})
            if (const Text* kind = kind_by_words(feature.tag(key), source_.place_words))
                return *kind;
        const Text* kind = kind_by_tags(feature, source_.building_tags);
        return kind != nullptr ? *kind : Text();
    }

    LevelPlace& add_place(const Feature& feature, const Text& kind, const Region& region, Point2 door) {
        input_.check_limit(feature.line, level_.places.size() + 1, limit::things, "places");
        return level_.places.emplace_back(LevelPlace{.name = name_of(feature),
                                                     .kind = kind,
                                                     .outline = outline_around(region),
                                                     .door = at_height(door, 0),
                                                     .where = input_.at(feature.line)});
    }

    void add_building_places() {
        for (Building& building : buildings_) {
            const Text kind = kind_of(*building.feature);
            if (kind == no_place)
                continue;
            if (building.doorsteps.empty()) {
                building.doorsteps = borrowed_doorstep(building);
                ++(building.doorsteps.empty() ? cut_off_ : enclosed_);
            }
            if (building.doorsteps.empty())
                continue;
            building.place = static_cast<std::uint32_t>(level_.places.size());
            LevelPlace& place = add_place(*building.feature, kind, building.footprint,
                                          building.entrance.value_or(building.doorsteps.front()));
            place.sealed = true;
            place.storeys = storeys_of(building);
        }
    }

    void add_ground(const Feature& feature, const Streets& streets) {
        if (const Text* kind = kind_by_tags(feature, source_.ground_tags)) {
            const Region area = on_ground(feature);
            if (const std::optional<Point2> door = streets.point_in(area); door && *kind != no_place)
                add_place(feature, *kind, area, *door);
        } else if (const Text* use = kind_by_tags(feature, source_.building_tags);
                   use != nullptr && *use != no_place) {
            // Either the grounds of a school or the like, or one business drawn within a building.
            if (!name_buildings_in(on_ground(feature), *use))
                add_venue(feature, centre_of(feature.parts.front()));
        }
    }

    bool name_buildings_in(const Region& grounds, const Text& kind) {
        bool holds_any = false;
        for (const std::uint32_t i : building_index_.meeting(Box::around(grounds))) {
            const Building& building = buildings_[i];
            if (!building.place || area_of_region(intersection(grounds, building.footprint)) <
                                       area_of_region(building.footprint) / 2)
                continue;
            holds_any = true;
            if (level_.places[*building.place].kind.empty())
                level_.places[*building.place].kind = kind;
        }
        return holds_any;
    }

    void add_venue(const Feature& feature, Point2 at) {
        constexpr double wall_m = 0.5;
        const Text kind = kind_of(feature);
        if (kind.empty() || kind == no_place)
            return;
        const Building* host = nullptr;
        for (const std::uint32_t i : building_index_.meeting(Box{at, at}.padded(wall_m))) {
            const Building& building = buildings_[i];
            if (building.place && (covers(building.footprint, at) ||
                                   (host == nullptr && covers(grown(building.footprint, wall_m), at))))
                host = &building;
        }
        if (host == nullptr)
            return;
        const Region premises =
            intersection({rectangle(at - venue_side_m / 2, at + venue_side_m / 2)}, host->footprint);
        if (premises.empty())
            return;
        LevelPlace& place = add_place(feature, kind, premises, nearest_of(host->doorsteps, at));
        place.sealed = true;
        place.parent = host->place;
    }

    void report() const {
        const auto note = [&](std::size_t count, const std::string& what, const char* remedy) {
            if (count > 0)
                input_.diagnostics.note(input_.at(),
                                        fmt::format(fmt::runtime(what), counted(count, "building")), remedy);
        };
        note(without_storeys_,
             fmt::format("gave at most {} to {{}} of unknown height", counted(usual_storeys_, "storey")),
             "tag them with building:levels");
        note(enclosed_, "put the door of {} with no wall on a street at the nearest neighbour's",
             "map the way in as tunnel=building_passage");
        note(cut_off_, "made no place of {} that no street reaches", "map a bridge to them");
    }

    const Input& input_;
    const LevelSource& source_;
    std::map<Use, std::vector<const Feature*>> by_use_;
    Level level_;
    Box ground_;
    Region solids_;
    std::vector<Building> buildings_;
    BoxIndex building_index_{street_cell_m};
    int usual_storeys_ = 1;
    std::size_t without_storeys_ = 0;
    std::size_t enclosed_ = 0;
    std::size_t cut_off_ = 0;
};

} // namespace

Level build_street_level(const Input& input, std::vector<Feature> features, MapUnits units) {
    for (const Feature& feature : features)
        for (const Outline& part : feature.parts)
            check_untangled(input, feature.line, part);
    if (!features.empty())
        project(input, features, units);
    return TownBuilder(input, features).build();
}

} // namespace kith::importing
