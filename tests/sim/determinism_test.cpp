#include "support/threads.hpp"
#include "support/worlds.hpp"

namespace kith::test {
namespace {

/// A morning in which an observer crosses the town, so that every tier is in use and people move among them.
std::unique_ptr<TestWorld> busy_morning(Settings settings) {
    auto town = std::make_unique<TestWorld>(
        Recipe{"extends: base\npopulation: 600\nclock: {start: '7:50'}\n"
               "tiers: {reach: [0, 25, 70, 120], moves_per_tick: 200, decide_every: [6, 6, 6]}",
               "", nullptr, std::move(settings)});
    town->command(R"({"command":"observe","position":[-80,0,0],"towards":[80,0,0],"speed":3})");
    return town;
}

constexpr Tick span = 40 * ticks_per_second;

std::uint64_t hash_after(Settings settings) {
    const auto town = busy_morning(std::move(settings));
    town->step(span);
    for (const std::size_t tier : {1, 2, 3, 4})
        EXPECT_GT(town->world().tiers.counts[tier], 0);
    return town->simulation().hash();
}

TEST(Hash, IsTheSameOnAnyThreadsScalarOrVector) {
    const std::uint64_t expected = hash_after({});
    EXPECT_EQ(hash_after({.jobs = threads(2)}), expected);
    EXPECT_EQ(hash_after({.jobs = threads(8)}), expected);
    EXPECT_EQ(hash_after({.simd = Simd::scalar}), expected);
    EXPECT_NE(hash_after({.seed = 2}), expected);
}

TEST(Hash, IsNotChangedByQueriesOrRefusals) {
    const auto town = busy_morning({});
    for (Tick tick = 0; tick < span; tick += span / 4) {
        town->step(span / 4);
        for (const char* path :
             {"summary", "people", "people/7", "people/300/why", "people/599/diary", "places/0", "ledger"})
            town->ask(path);
        for (std::size_t id = 0; id < 600; id += 50)
            EXPECT_EQ(
                town->simulation()
                    .command(fmt::format(
                        R"({{"command":"transfer","good":"coin","amount":99999,"from":"{}","to":"1"}})", id))
                    .outcome,
                Outcome::refused);
    }
    EXPECT_EQ(town->simulation().hash(), hash_after({}));
}

TEST(Hash, IsTheSameWhetherQuietTicksAreSkippedOrRun) {
    const Recipe recipe{"extends: base\npopulation: 12\ntiers: {reach: [0, 1, 15, 100]}", "", hamlet};
    const TestWorld jumping(recipe);
    const TestWorld ticking(recipe);
    Tick skipped = 0;
    for (const TestWorld* town : {&jumping, &ticking})
        town->observe("player", {30, 0, 0});
    jumping.run_to(10);
    while (ticking.world().now < jumping.world().now) {
        skipped += ticking.simulation().quiet_ticks() > 0;
        ticking.step(1);
    }
    EXPECT_EQ(jumping.simulation().hash(), ticking.simulation().hash());
    EXPECT_GT(skipped, jumping.world().now / 2);
}

} // namespace
} // namespace kith::test
