/// What a game would have: a definition, a world, and the wrapper's view of both.
#pragma once

#include <gtest/gtest.h>
#include <kith/kith.hpp>

#include <array>
#include <map>
#include <vector>

namespace kith::test {

inline testing::AssertionResult says(std::string_view text, std::string_view part) {
    if (text.find(part) != std::string_view::npos)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "'" << part << "' is not in: " << text;
}

inline testing::AssertionResult fails(const Result& result, kith_status status, std::string_view part) {
    if (result.status() != status)
        return testing::AssertionFailure() << "the status is " << result.status() << ": " << result.message();
    return says(result.message(), part);
}

inline testing::AssertionResult fails(kith_result result, kith_status status, std::string_view part) {
    return fails(Result(result), status, part);
}

inline std::string hash_of(const World& world) {
    return world.query("hash").or_throw();
}

/// The text of the first value under a key, unless that is an object.
inline std::string field(const std::string& json, const std::string& key) {
    const std::size_t start = json.find('"' + key + "\":");
    if (start == std::string::npos)
        throw std::out_of_range("there is no '" + key + "' in " + json);
    const std::size_t first = start + key.size() + 3;
    return json.substr(
        first, (json[first] == '[' ? json.find(']', first) + 1 : json.find_first_of(",}", first)) - first);
}

inline std::string list_of(kith_vec3 point) {
    return std::to_string(point.x) + ',' + std::to_string(point.y) + ',' + std::to_string(point.z);
}

inline std::string observe(kith_vec3 point) {
    return R"({"command":"observe","position":[)" + list_of(point) + "]}";
}

/// A house with a bedroom, a sealed shop and a well, along 80 m of ground. `at` turns metres east, up and
/// south into the game's coordinates.
struct Street {
    using At = kith_vec3 (*)(double east, double up, double south);

    static kith_vec3 as_it_is(double east, double up, double south) { return {east, up, south}; }

    explicit Street(At at = as_it_is, const kith_frame& frame = kith_own_frame()) {
        const auto rectangle = [&](double west, double north, double east, double south) {
            return std::array{at(west, 2, north), at(west, 2, south), at(east, 2, south), at(east, 2, north)};
        };
        ground = rectangle(-20, -10, 60, 20);
        house = rectangle(-8, -4, 4, 4);
        bedroom = rectangle(-8, -4, -4, 4);
        shop = rectangle(40, 8, 48, 16);
        shop_door = at(44, 2, 7);
        indices =
            frame.is_clockwise ? std::array{0U, 2U, 1U, 0U, 3U, 2U} : std::array{0U, 1U, 2U, 0U, 2U, 3U};
        block = {{shop.data(), 4}, 3 * frame.units_per_metre};
        places = {{{.name = "Home", .kind = "house", .outline = {house.data(), 4}},
                   {.name = "Bedroom", .outline = {bedroom.data(), 4}, .parent = places.data()},
                   {.name = "Shop",
                    .kind = "shop",
                    .outline = {shop.data(), 4},
                    .door = &shop_door,
                    .is_sealed = true}}};
        objects = {{{.kind = "bed", .position = at(-6, 2, 1), .place = &places[1]},
                    {.kind = "well", .position = at(20, 2, -5)}}};
        def = {sizeof def,    ground.data(), ground.size(),  indices.data(), 2, &block, 1,
               places.data(), places.size(), objects.data(), objects.size()};
    }
    Street(const Street&) = delete;

    std::array<kith_vec3, 4> ground, house, bedroom, shop;
    kith_vec3 shop_door;
    std::array<std::uint32_t, 6> indices;
    kith_level_block block;
    std::array<kith_level_place, 3> places;
    std::array<kith_level_object, 2> objects;
    kith_level_def def;
};

/// A game's own archive of baked regions.
struct RegionArchive {
    /// Bakes the definition's regions, and has it read them from here.
    void serve(kith_world_def& def) {
        const auto write = [](const char* name, const void* bytes, std::size_t size, void* self) {
            static_cast<RegionArchive*>(self)->files[name].assign(static_cast<const char*>(bytes), size);
            return true;
        };
        bake_regions(def, write, this).or_throw();
        def.region_user = this;
        def.read_region = [](const char* name, std::size_t* size, void* self) -> const void* {
            const auto& all = static_cast<RegionArchive*>(self)->files;
            const auto file = all.find(name);
            *size = file != all.end() ? file->second.size() : 0;
            return file != all.end() ? file->second.data() : nullptr;
        };
    }

    std::map<std::string, std::string> files;
};

struct Game : testing::Test {
    Game() {
        def.pack = "base";
        def.population = 4;
        def.level_def = &street.def;
    }

    World create() const { return World::create(def).or_throw(); }

    /// With everyone steered.
    World watched() const {
        World world = create();
        world.command(observe({0, 2, 0})).or_throw();
        world.step(60).or_throw();
        return world;
    }

    Street street;
    kith_world_def def = kith_default_world_def();
};

} // namespace kith::test
