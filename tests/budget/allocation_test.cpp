#include "support/allocations.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace kith::test {
namespace {

std::size_t allocations_in_a_step(Simulation& simulation) {
    const std::size_t before = allocations_made;
    simulation.step(1);
    const std::size_t made = allocations_made - before;
    simulation.news().events.clear(); // As a game does.
    return made;
}

TEST(Allocation, ThereIsNoneWhilePeopleWalkDecideLookAndChangeTier) {
    // With no talk and nothing worth remembering, nothing that people keep has cause to grow.
    const TestWorld city({"extends: [squad, town]\npopulation: 3000\nclock: {ratio: 1, start: '8:35'}\n"
                          "tiers: {reach: [0, 15, 60, 150]}\ntalk: {chances: {social: 0, eat: 0, leisure: 0, "
                          "chores: 0, idle: 0, work: 0, school: 0, travel: 0}}"});
    city.observe("player", {0, 0, 0});
    for (int tick = 0; tick < 120 * ticks_per_second; ++tick)
        allocations_in_a_step(city.simulation());

    constexpr int ticks = 20 * ticks_per_second;
    int allocating = 0;
    for (int tick = 0; tick < ticks; ++tick)
        allocating += allocations_in_a_step(city.simulation()) > 0;
    // A diary or a memory still grows now and then.
    EXPECT_LT(allocating, ticks / 20);
    for (const std::size_t tier : {1, 2, 3, 4})
        EXPECT_GT(city.world().tiers.counts[tier], 0);
    EXPECT_GT(std::ranges::count_if(city.world().people.lives,
                                    [](const Life& life) { return life.body && life.task.is_travelling; }),
              20);
}

TEST(Allocation, ACityTakesANewcomerWithoutMovingEveryoneElse) {
    const TestWorld city({"extends: town\npopulation: 5000"});
    const People& people = city.world().people;
    const auto homes_of_tables = [&] {
        return std::tuple(people.lives.data(), people.persons.data(), people.gauges.data(),
                          city.world().ledger.row_of(PersonId(0)).data());
    };
    const auto before = homes_of_tables();
    city.command(R"({"command":"spawn_person","place":"0"})");
    EXPECT_EQ(people.size(), 5001);
    EXPECT_EQ(homes_of_tables(), before);
}

} // namespace
} // namespace kith::test
