/// Worlds whose hashes are written down, so that every compiler and processor is held to the same ones. A
/// change to the rules or the shipped packs changes them: copy the new ones from the failures, and then run
/// `make clang`.
#include "content/bind.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace kith::test {
namespace {

std::string hash_of(const TestWorld& world) {
    return world.ask("hash")["hash"].text();
}

TEST(PinnedHash, OfAMorningAtEveryTier) {
    const TestWorld town(
        {"extends: town\npopulation: 400\nclock: {start: '7:50'}\ntiers: {reach: [0, 25, 70, 120]}"});
    town.command(R"({"command":"observe","position":[-80,0,0],"towards":[80,0,0],"speed":3})");
    town.command(R"({"command":"join","name":"Pat","position":[0,0,0]})");
    town.step(60 * ticks_per_second);
    EXPECT_EQ(hash_of(town), "689eb81bb776d4c3");
}

TEST(PinnedHash, OfATalkAndAnOpenedHouse) {
    const TestWorld town({"extends: story"});
    const World& world = town.world();
    town.pass_minutes(30);
    town.command(fmt::format(R"({{"command":"join","name":"Pat","position":{}}})",
                             to_json(town.person(5)["position"].point())));
    for (const char* line :
         {"Good morning.", "Any news?", "Lend me 5 coins, or else.", "I hear that the mayor is a thief."})
        town.command(fmt::format(R"({{"command":"say","speaker":"Pat","hearer":5,"text":"{}"}})", line));
    const auto home = std::ranges::find_if(world.places.places, [&](const Place& place) {
        return place.is_sealed && world.rules[place.kind].is_home;
    });
    town.command(
        fmt::format(R"({{"command":"open_interior","place":{}}})", home - world.places.places.begin()));
    town.step(30 * ticks_per_second);
    EXPECT_FALSE(world.places.opened.empty());
    EXPECT_EQ(hash_of(town), "7590d2dca910a50c");
}

TEST(PinnedHash, OfASeasonOfACity) {
    const TestWorld city({"extends: town\npopulation: 1000"});
    city.command(R"({"command":"skip","hours":672,"abridged":true})");
    city.pass_minutes(28 * minutes_per_day);
    EXPECT_EQ(hash_of(city), "d3bdea009940cd2a");
}

TEST(PinnedHash, OfAFightUnderOrders) {
    const TestWorld street({"extends: squad\npopulation: 20", "", hamlet});
    for (int i = 0; i < 8; ++i)
        street.command(fmt::format(
            R"({{"command":"enlist","person":"Fighter {}","side":"{}","team":"{}","position":[{},0,{}],"face":[100,0,0]}})",
            i, i < 4 ? "squad" : "hostiles", i < 4 ? "alpha" : "", i < 4 ? 85 : 115, i % 4));
    street.command(
        R"({"command":"order","speaker":"Fighter 0","text":"Alpha, weapons free, then advance."})");
    street.step(30 * ticks_per_second);
    EXPECT_EQ(hash_of(street), "0d119c39d8d5365d");
}

TEST(PinnedHash, OfAMonthOfHouses) {
    const TestWorld valley({"extends: valley"});
    valley.pass_minutes(30 * minutes_per_day);
    EXPECT_EQ(hash_of(valley), "e3df867ccd3c930b");
}

} // namespace
} // namespace kith::test
