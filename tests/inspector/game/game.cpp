/// A game for the page's tests: it has Unreal's axes, a shifted origin and its own loop, and attaches the
/// inspector with one call.
#include "api/game.hpp"

#include <kith/inspector.h>

#include <cstdio>
#include <thread>

int main() try {
    using namespace kith;
    const test::Street street(
        [](double east, double up, double south) {
            return kith_vec3{-100 * south, 100 * east, 100 * up};
        },
        kith_unreal_frame());
    kith_world_def def = kith_default_world_def();
    def.pack = "base";
    def.population = 4;
    def.level_def = &street.def;
    def.frame = kith_unreal_frame();
    World world = World::create(def).or_throw();
    world.set_origin({500, 30'000, 0}).or_throw();

    std::puts(Result(kith_attach_inspector(world.get(), nullptr, nullptr)).or_throw().c_str());
    std::fflush(stdout);
    while (world.step_seconds(0.02))
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
