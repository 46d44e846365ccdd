#include "support/worlds.hpp"
#include "world/life/whereabouts.hpp"

#include <gtest/gtest.h>

#include <set>

namespace kith::test {
namespace {

std::size_t settled_just_now(const World& world) {
    return std::ranges::count(world.people.lives, world.now, &Life::settled);
}

TEST(Spreading, NoTickOfTheYearsLastMidnightSettlesManyPeople) {
    const TestWorld city({"extends: town\npopulation: 4000\nclock: {start: '23:00', season: "
                          "winter}\nseasons: {winter: {days: 1}}\n"
                          "tiers: {cap: [8, 64, 100, 2000]}"});
    city.run_to(23, 50);
    const Clock& clock = city.world().rules.clock;
    const std::uint32_t year = clock.year_at(clock.minute_at(city.world().now));
    std::size_t most = 0;
    for (const Tick last = city.world().now + clock.ticks_in(20); city.world().now < last;) {
        city.step(std::max<Tick>(city.simulation().quiet_ticks(), 1));
        most = std::max(most, settled_just_now(city.world()));
    }
    EXPECT_EQ(clock.year_at(clock.minute_at(city.world().now)), year + 1);
    EXPECT_GT(most, 0);
    EXPECT_LT(most, 40);
}

TEST(Spreading, TheCrowdRoundAnObserverWhoLeapsIsSteeredFirstAndAFewATick) {
    constexpr std::uint32_t moves_per_tick = 2;
    const TestWorld city(
        {fmt::format("extends: town\npopulation: 3000\nclock: {{start: '10:20'}}\n"
                     "tiers: {{reach: [0, 5, 70, 2000], moves_per_tick: {}, looks_per_tick: 8}}",
                     moves_per_tick)});
    const World& world = city.world();
    city.observe("player", {5000, 0, 0});
    city.step(20 * ticks_per_second);
    ASSERT_EQ(world.tiers.counts[itinerary_tier], 3000);

    // At these budgets it takes 3,000 ticks to bring everyone to tier 3, and 750 only to look at them.
    const auto is_in_the_open = [&](const Presence& presence) {
        return !presence.is_travelling && !world.places.is_out_of_sight(presence.object);
    };
    PersonId last(world.people.size() - 1);
    while (!is_in_the_open(presence_of(world, last)))
        --last.index;
    const Point crowd = location_of(world, last).position;
    city.observe("player", crowd);
    for (int tick = 0; tick < 90; ++tick) {
        city.simulation().news().events.clear();
        city.step(1);
        ASSERT_LE(std::ranges::count(world.news.events, Event::Kind::tier_changed, &Event::kind),
                  moves_per_tick);
    }
    int near = 0;
    for (PersonId who(0); who.index < world.people.size(); ++who.index)
        if (is_in_the_open(presence_of(world, who)) &&
            glm::distance(location_of(world, who).position, crowd) < 55) {
            ++near;
            EXPECT_TRUE(city.life(who.index).body) << who.index;
        }
    EXPECT_GT(near, 2 * moves_per_tick);

    city.step(60 * ticks_per_second);
    EXPECT_LT(world.tiers.counts[itinerary_tier], 100);
}

TEST(Spreading, AHurriedSweepKeepsNoAgentWaitingAtTheLastTier) {
    const TestWorld town({"extends: town\npopulation: 300"});
    town.observe("player", {5000, 0, 0});
    town.step(10 * ticks_per_second);
    ASSERT_EQ(town.life(7).tier, itinerary_tier);
    town.observe("another", {700, 0, 0});
    town.command(R"({"command":"set_class","person":7,"class":"patrolling_guard"})");
    EXPECT_EQ(town.life(7).tier, timed_tier);
}

TEST(Costs, EachPhaseIsTheSumOfItsModulesParts) {
    const TestWorld town({"extends: town\npopulation: 60"});
    town.command(R"({"command":"watch","costs":true})");
    town.step(300);
    const Answer costs = town.ask("costs");
    std::map<std::string, double> sums;
    std::set<std::string> modules;
    for (std::size_t i = 0; i < costs["parts"].size(); ++i) {
        const Answer part = costs["parts"].at(i);
        sums[part["phase"].text()] += part["total_ms"].number();
        modules.insert(part["module"].text());
    }
    for (const auto& [phase, sum] : sums)
        EXPECT_NEAR(costs["phases"][phase]["total_ms"].number(), sum, 1e-3) << phase;
    EXPECT_EQ(sums.size(), choices_of(Phase()).size());
    EXPECT_TRUE(modules.contains("society") && modules.contains("world"));
}

} // namespace
} // namespace kith::test
