#include "api/game.hpp"

#include <cmath>

namespace kith::test {
namespace {

struct Engine {
    const char* name;
    kith_frame frame;
    Street::At at;
};

const std::array engines{
    Engine{"Unreal", kith_unreal_frame(),
           [](double east, double up, double south) {
               return kith_vec3{-100 * south, 100 * east, 100 * up};
           }},
    Engine{"Unity", kith_unity_frame(),
           [](double east, double up, double south) {
               return kith_vec3{east, up, -south};
           }},
    Engine{"Godot", kith_godot_frame(),
           [](double east, double up, double south) {
               return kith_vec3{east, up, south};
           }},
};

using Frames = Game;

TEST_F(Frames, GiveTheSameWorldInEveryEngine) {
    const auto live = [](World world, kith_vec3 observer) {
        world.command(observe(observer)).or_throw();
        world.step(6000).or_throw();
        return world.query("level").or_throw() + hash_of(world);
    };
    const std::string own = live(create(), {12, 2, 5});
    for (const Engine& engine : engines) {
        const Street theirs(engine.at, engine.frame);
        def.frame = engine.frame;
        def.level_def = &theirs.def;
        EXPECT_EQ(live(create(), engine.at(12, 2, 5)), own) << engine.name;
    }
}

TEST_F(Frames, TakeEachEnginesOwnFloorToFaceUp) {
    // Unity's normal is (b - a) x (c - a); Unreal's and Godot's are the reverse.
    const std::array<std::array<kith_vec3, 3>, 3> floors{{{{{0, 0, 0}, {0, 3000, 0}, {3000, 0, 0}}},
                                                          {{{0, 0, 0}, {0, 0, 30}, {30, 0, 0}}},
                                                          {{{0, 0, 0}, {30, 0, 0}, {0, 0, 30}}}}};
    const std::array<std::uint32_t, 3> indices{0, 1, 2};
    for (std::size_t i = 0; i < engines.size(); ++i) {
        street.def = {sizeof street.def, floors[i].data(), 3, indices.data(), 1};
        def.frame = engines[i].frame;
        EXPECT_TRUE(World::create(def)) << engines[i].name;
        def.frame.is_clockwise = !def.frame.is_clockwise;
        EXPECT_FALSE(World::create(def)) << engines[i].name;
    }
}

TEST_F(Frames, ShiftTheOriginWithoutChangingTheWorld) {
    World still = watched();
    World shifted = watched();
    shifted.set_origin({5, 5, 5}).or_throw();
    shifted.set_origin({1024, 0, -64}).or_throw();
    EXPECT_TRUE(fails(shifted.set_origin({NAN, 0, 0}), KITH_BAD_ARGUMENT, "not a number"));
    EXPECT_EQ(hash_of(shifted), hash_of(still));
    still.command(observe({30, 2, 4})).or_throw();
    shifted.command(observe({30 - 1024, 2, 4 + 64})).or_throw();
    still.step(600).or_throw();
    shifted.step(600).or_throw();
    EXPECT_EQ(hash_of(shifted), hash_of(still));
}

} // namespace
} // namespace kith::test
