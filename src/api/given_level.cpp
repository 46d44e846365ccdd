#include "api/given_level.hpp"

#include "api/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

/// Each fault is reported under the name that the game's code has for it, such as `places[3].door`.
class LevelReader {
public:
    LevelReader(const kith_level_def& def, const Frame& frame, Diagnostics& diagnostics)
        : def_(def), frame_(frame), diagnostics_(diagnostics) {}

    Level read(bool is_clockwise) {
        level_.vertices = points(def_.vertices, def_.vertex_count, "vertices");
        add_triangles(is_clockwise);
        level_.storeys_m = {bounds_of(level_).low.y};
        for (const kith_level_block& block : array(def_.blocks, def_.block_count, "blocks"))
            add_block(block, fmt::format("blocks[{}]", &block - def_.blocks));
        for (const kith_level_place& place : array(def_.places, def_.place_count, "places"))
            add_place(place, fmt::format("places[{}]", &place - def_.places));
        for (const kith_level_object& object : array(def_.objects, def_.object_count, "objects"))
            add_object(object, fmt::format("objects[{}]", &object - def_.objects));
        return std::move(level_);
    }

private:
    void fail(const std::string& problem, std::string remedy) {
        diagnostics_.error({}, "the level's " + problem, std::move(remedy));
    }

    template <class Item>
    std::span<const Item> array(const Item* items, std::size_t count, const std::string& name) {
        return array_argument(items, count, "the level's " + name, diagnostics_);
    }

    std::string text(const char* given, const std::string& name) {
        return text_argument(given, "the level's " + name, diagnostics_);
    }

    std::vector<Point> points(const kith_vec3* given, std::size_t count, const std::string& name) {
        std::vector<Point> own;
        for (const kith_vec3& point : array(given, count, name))
            own.push_back(frame_.point_in({point.x, point.y, point.z}));
        const auto wrong = std::find_if_not(own.begin(), own.end(), is_within_reach);
        if (wrong != own.end())
            fail(fmt::format("{} is not a number, or is over 10,000 km out",
                             count == 1 ? name : fmt::format("{}[{}]", name, wrong - own.begin())),
                 "check it, and the frame's units");
        return own;
    }

    /// With the height of its lowest corner.
    std::pair<Outline, double> outline(const kith_outline& given, const std::string& owner) {
        if (given.count < 3)
            fail(fmt::format("{}.outline has {} corners", owner, given.count), "give three or more");
        std::pair<Outline, double> flat;
        for (const Point& corner : points(given.corners, given.count, owner + ".outline.corners")) {
            flat.second = flat.first.empty() ? corner.y : std::min(flat.second, corner.y);
            flat.first.push_back(from_above(corner));
        }
        return flat;
    }

    /// Among the places that have been added so far.
    std::optional<std::uint32_t> index_of(const kith_level_place* place, const std::string& name) {
        if (place == nullptr)
            return std::nullopt;
        const std::uintptr_t offset =
            reinterpret_cast<std::uintptr_t>(place) - reinterpret_cast<std::uintptr_t>(def_.places);
        if (offset % sizeof *place == 0 && offset / sizeof *place < level_.places.size())
            return static_cast<std::uint32_t>(offset / sizeof *place);
        fail(name + " is not among its places, or comes too late in them",
             "point into 'places', and list a building before its rooms");
        return std::nullopt;
    }

    void add_triangles(bool is_clockwise) {
        if (def_.triangle_count == 0)
            fail("triangle_count is 0", "give it a floor to walk on");
        if (!is_array_argument(def_.indices, def_.triangle_count, "the level's indices", diagnostics_))
            return;
        for (std::size_t i = 0; i < def_.triangle_count; ++i) {
            const std::uint32_t* corners = def_.indices + 3 * i;
            if (const std::uint32_t last = *std::max_element(corners, corners + 3); last >= def_.vertex_count)
                return fail(fmt::format("triangle {} names the vertex {}", i, last),
                            fmt::format("number its {} vertices from 0", def_.vertex_count));
            level_.triangles.push_back(
                {corners[0], corners[is_clockwise ? 2 : 1], corners[is_clockwise ? 1 : 2]});
        }
    }

    void add_block(const kith_level_block& block, const std::string& name) {
        const double height_m = block.height / frame_.units_per_metre;
        if (!(height_m > 0 && is_within_reach(Point(height_m))))
            fail(fmt::format("{}.height is {}", name, block.height), "give a height above zero");
        auto [corners, base_m] = outline(block.outline, name);
        level_.blocks.push_back({.outline = std::move(corners), .base_m = base_m, .height_m = height_m});
    }

    void add_place(const kith_level_place& place, const std::string& name) {
        constexpr std::uint32_t most_storeys = 200;
        if (place.storeys > most_storeys)
            fail(fmt::format("{}.storeys is {}", name, place.storeys),
                 fmt::format("keep it to {}", most_storeys));
        auto [corners, floor_m] = outline(place.outline, name);
        const Where where{name};
        LevelPlace made{.name = text(place.name, name + ".name"),
                        .kind = {text(place.kind, name + ".kind"), where},
                        .parent = index_of(place.parent, name + ".parent"),
                        .outline = std::move(corners),
                        .floor_m = floor_m,
                        .storeys = static_cast<int>(std::clamp(place.storeys, 1U, most_storeys)),
                        .sealed = place.is_sealed,
                        .where = where};
        if (place.door != nullptr)
            made.door = points(place.door, 1, name + ".door").front();
        if (place.capacity > 0)
            made.capacity = place.capacity;
        level_.places.push_back(std::move(made));
    }

    void add_object(const kith_level_object& object, const std::string& name) {
        if (object.kind == nullptr || *object.kind == '\0')
            fail(name + " has no kind", "name one of the pack's objects");
        level_.objects.push_back({.kind = {text(object.kind, name + ".kind"), {name}},
                                  .place = index_of(object.place, name + ".place"),
                                  .position = points(&object.position, 1, name + ".position").front(),
                                  .spots = points(object.spots, object.spot_count, name + ".spots")});
    }

    const kith_level_def& def_;
    const Frame& frame_;
    Diagnostics& diagnostics_;
    Level level_;
};

} // namespace

Level level_of(const kith_level_def& given, const Frame& frame, bool is_clockwise, Diagnostics& diagnostics) {
    constexpr std::size_t least_size = offsetof(kith_level_def, blocks);
    kith_level_def def = kith_default_level_def();
    if (!copy_sized(&given, std::as_writable_bytes(std::span(&def, 1)), least_size, "level_def", diagnostics))
        return {};
    return LevelReader(def, frame, diagnostics).read(is_clockwise);
}

} // namespace kith
