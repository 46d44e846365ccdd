/// All that may happen at once, in one small program for ThreadSanitizer to watch.
#include "api/game.hpp"

#include <algorithm>
#include <future>
#include <thread>

namespace kith::test {
namespace {

constexpr std::size_t thread_count = 8;

/// Deals the tasks round, so that neighbours run on different threads however few cores there are.
void* run_on_threads(kith_task* task, void* context, std::size_t count, void* full_loops) {
    *static_cast<int*>(full_loops) += count >= thread_count;
    std::array<std::jthread, thread_count> threads;
    for (std::size_t first = 0; first < std::min(count, thread_count); ++first)
        threads[first] = std::jthread([=] {
            for (std::size_t index = first; index < count; index += thread_count)
                task(context, index);
        });
    return nullptr;
}

struct Threads : Game {
    /// A field of people who are all steered, and are all getting up.
    void fill_with(std::int64_t population) {
        def.pack = "morning";
        def.level_def = nullptr;
        def.files = &pack;
        def.file_count = 1;
        def.population = population;
    }

    const std::string_view yaml = "extends: base\nclock: {start: '8:00'}\ntiers: {moves_per_tick: 1000, "
                                  "looks_per_tick: 4000, reach: [0, 15, 900, 1000]}";
    const kith_file pack{"morning/pack.yaml", yaml.data(), yaml.size()};
};

TEST_F(Threads, EightSteerACrowdWhileAnotherEncodesItsSnapshot) {
    fill_with(6400);
    int full_loops = 0;
    def.start_task = run_on_threads;
    def.task_user = &full_loops;
    World world = create();
    world.command(observe({0, 0, 0})).or_throw();
    world.command(R"({"command":"join","name":"Player","position":[0,0,0]})").or_throw();
    world.step(90).or_throw();

    auto encoding = std::async(std::launch::async, [snapshot = world.take_snapshot().or_throw()] {
        return snapshot.encode().or_throw();
    });
    full_loops = 0;
    world.step(60).or_throw();
    EXPECT_GE(full_loops, 60);
    const View<kith_body> bodies = world.get_bodies().or_throw();
    EXPECT_GT(
        std::count_if(bodies.begin(), bodies.end(), [](const kith_body& body) { return body.is_walking; }),
        100);

    const Bytes save = encoding.get();
    def.start_task = nullptr;
    World alone = World::load(def, save.data(), save.size()).or_throw();
    alone.step(60).or_throw();
    EXPECT_EQ(hash_of(alone), hash_of(world));
}

TEST_F(Threads, WorldsSideBySideShareNothing) {
    fill_with(30);
    const auto live = [this](std::uint64_t seed) {
        kith_world_def own = def;
        own.has_seed = true;
        own.seed = seed;
        World world = World::create(own).or_throw();
        world.command(observe({0, 0, 0})).or_throw();
        world.step(300).or_throw();
        const Bytes save = world.save().or_throw();
        return hash_of(World::load(own, save.data(), save.size()).or_throw()) +
               world.query("people/0/why").or_throw();
    };
    std::array<std::future<std::string>, thread_count> together;
    for (std::size_t i = 0; i < together.size(); ++i)
        together[i] = std::async(std::launch::async, live, i % 2);
    const std::array alone{live(0), live(1)};
    EXPECT_NE(alone[0], alone[1]);
    for (std::size_t i = 0; i < together.size(); ++i)
        EXPECT_EQ(together[i].get(), alone[i % 2]);
}

TEST_F(Threads, TwoThatShareOneWorldAreTurnedAwayAndDoNoHarm) {
    World shared = watched();
    const auto step_300 = [&] {
        for (int done = 0; done < 300; std::this_thread::yield()) {
            const Result result = shared.step();
            ASSERT_TRUE(result || result.status() == KITH_OUT_OF_ORDER) << result.message();
            done += result ? 1 : 0;
        }
    };
    std::jthread other(step_300);
    step_300();
    other.join();
    World alone = watched();
    alone.step(600).or_throw();
    EXPECT_EQ(hash_of(shared), hash_of(alone));
}

} // namespace
} // namespace kith::test
