#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace kith::test {
namespace {

std::vector<std::size_t> friends_of(const TestWorld& town, std::size_t person) {
    std::vector<std::size_t> friends;
    const Answer bonds = town.ask(fmt::format("people/{}/relationships", person))["relationships"];
    for (std::size_t i = 0; i < bonds.size(); ++i)
        if (const Answer bond = bonds.at(i);
            bond["household"].text() == "false" && bond["affinity"]["value"].number() > 30)
            friends.push_back(static_cast<std::size_t>(bond["person"]["id"].number()));
    return friends;
}

TEST(OldFriends, EveryoneInACityBeginsWithSomeOfAboutTheirOwnAge) {
    constexpr std::size_t people = 140;
    const TestWorld city(
        {fmt::format("extends: base\npopulation: {0}\nrelationships: {{old_friends_from: {0}}}", people)});
    const std::vector<Person>& persons = city.world().people.persons;
    std::vector<int> years_apart;
    for (std::size_t person = 0; person < people; ++person) {
        const std::vector<std::size_t> friends = friends_of(city, person);
        EXPECT_FALSE(friends.empty()) << person;
        for (const std::size_t other : friends) {
            EXPECT_EQ(std::ranges::count(friends_of(city, other), person), 1);
            years_apart.push_back(std::abs(persons[person].age - persons[other].age));
        }
    }
    std::ranges::sort(years_apart);
    EXPECT_LE(years_apart[years_apart.size() * 9 / 10], 5);
}

TEST(OldFriends, NobodyInASmallTownDoes) {
    EXPECT_TRUE(friends_of(TestWorld({"extends: base\npopulation: 140"}), 0).empty());
}

} // namespace
} // namespace kith::test
