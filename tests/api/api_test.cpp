#include "api/game.hpp"

#include <thread>

extern "C" bool runs_from_c(void);

namespace kith::test {
namespace {

using Api = Game;

TEST_F(Api, RunsFromC) {
    EXPECT_TRUE(runs_from_c());
}

TEST_F(Api, BorrowsTheGamesThreadsToTheSameResult) {
    def.population = 120;
    def.level_def = nullptr;
    const auto hash_after_a_while = [&] {
        World world = create();
        world.step(600).or_throw();
        return hash_of(world);
    };
    const std::string alone = hash_after_a_while();

    int loans = 0;
    def.task_user = &loans;
    def.start_task = [](kith_task* task, void* context, std::size_t count, void* user) -> void* {
        ++*static_cast<int*>(user);
        return new std::jthread([=] {
            for (std::size_t i = count; i-- > 0;)
                task(context, i);
        });
    };
    def.finish_task = [](void* started, void*) { delete static_cast<std::jthread*>(started); };
    EXPECT_EQ(hash_after_a_while(), alone);
    EXPECT_GT(loans, 0);
}

TEST_F(Api, WorldsOnTheirOwnThreadsShareNothing) {
    const auto live = [this](std::uint64_t seed) {
        kith_world_def own = def;
        own.has_seed = true;
        own.seed = seed;
        own.population = 10 + static_cast<std::int64_t>(seed);
        World world = World::create(own).or_throw();
        world.command(observe({0, 2, 0})).or_throw();
        world.step(20'000).or_throw();
        return hash_of(world) + world.query("people").or_throw();
    };
    std::array<std::string, 4> together;
    {
        std::vector<std::jthread> threads;
        threads.reserve(together.size());
        for (std::size_t seed = 0; seed < together.size(); ++seed)
            threads.emplace_back([&, seed] { together[seed] = live(seed); });
    }
    for (std::size_t seed = 0; seed < together.size(); ++seed)
        EXPECT_EQ(together[seed], live(seed));
    EXPECT_NE(together[0], together[1]);
}

TEST_F(Api, TheWrapperGivesAnEmptyWorldForAFailureAndThrowsOnlyIfAsked) {
    def.pack = "bsae";
    Expected<World> made = World::create(def);
    EXPECT_TRUE(fails(made, KITH_BAD_CONTENT, "did you mean 'base'?"));
    EXPECT_TRUE(fails(made->step(), KITH_BAD_ARGUMENT, "the world is null"));
    try {
        std::move(made).or_throw();
        ADD_FAILURE() << "nothing was thrown";
    } catch (const Error& error) {
        EXPECT_EQ(error.status(), KITH_BAD_CONTENT);
        EXPECT_TRUE(says(error.what(), "'bsae'"));
    }
}

TEST_F(Api, TheWrapperMovesWhatItOwns) {
    World first = watched();
    const std::string hash = hash_of(first);
    World second = create();
    Result answer = second.query("nothing");
    second = std::move(first);
    answer = second.query("hash");
    const Result kept(std::move(answer));
    EXPECT_EQ(kept.json(), hash);
}

} // namespace
} // namespace kith::test
