#include "core/hash.hpp"
#include "core/random.hpp"
#include "world/state/ledger.hpp"
#include "world/state/nearest.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace kith {
namespace {

using enum Account::Holder;

TEST(Ledger, BalancesAfterAnyDealsAndRefusesEachWhole) {
    Ledger ledger(2, 3, 3, 3, 3);
    Random random(1, 0, "test");
    int refused = 0;
    for (int round = 0; round < 5000; ++round) {
        std::vector<Transfer> deal(1 + random.below(3));
        for (Transfer& transfer : deal) {
            transfer = {GoodId(random.below(2)),
                        random.below(100),
                        {std::array{person, place, source}[random.below(3)], random.below(3)},
                        {std::array{person, place, sink, sink}[random.below(4)], random.below(3)}};
            if (random.chance(0.2F))
                transfer.shortfall_from = Account{source, 1};
        }
        const std::uint64_t before = hash_of(ledger);
        if (!ledger.settle(deal)) {
            ++refused;
            ASSERT_EQ(hash_of(ledger), before);
        }
        ASSERT_TRUE(ledger.is_balanced());
    }
    EXPECT_GT(refused, 100);
    EXPECT_LT(refused, 4900);
}

TEST(Ledger, KeepsAColumnOnlyForGoodsThatManyHold) {
    constexpr std::uint32_t people = 400;
    constexpr std::uint32_t goods = 6;
    Ledger ledger(goods, people, 0, 1, 1);
    std::vector<Amount> expected(std::size_t{people} * goods);
    Random random(1, 0, "test");
    for (int round = 0; round < 4000; ++round) {
        // The even goods go to anyone, and the odd ones to a few.
        const GoodId good(random.below(goods));
        const std::uint32_t who = random.below(good.index % 2 == 0 ? people : 5);
        const bool gives = random.chance(0.4F);
        const Transfer transfer{good, 1 + random.below(3), gives ? Account{person, who} : Ledger::opening,
                                gives ? Account{sink, 0} : Account{person, who}};
        Amount& held = expected[who * goods + good.index];
        ASSERT_EQ(ledger.settle({&transfer, 1}), !gives || held >= transfer.amount);
        held += !gives ? transfer.amount : held >= transfer.amount ? -transfer.amount : 0;
        std::array<float, goods> purse{};
        ledger.read_purse(PersonId(who), purse);
        for (GoodId other(0); other.index < goods; ++other.index) {
            ASSERT_EQ(ledger.balance({person, who}, other), expected[who * goods + other.index]);
            ASSERT_EQ(purse[other.index], expected[who * goods + other.index]);
        }
    }
    EXPECT_TRUE(ledger.is_balanced());
    EXPECT_EQ(ledger.row_of(PersonId(0)).size(), goods / 2);
    const std::optional<Ledger::Books> whole = ledger.whole_books(people, goods);
    ASSERT_TRUE(whole);
    EXPECT_EQ((*whole)[0], expected);
    EXPECT_EQ(hash_of(Ledger({true, false, true, false, true, false}, *whole)), hash_of(ledger));
    EXPECT_FALSE(ledger.whole_books(people + 1, goods));
}

TEST(Ledger, TakesOnlyTheShortfallFromASource) {
    Ledger ledger(1, 1, 1, 2, 0);
    const GoodId coin(0);
    const std::array deal{Transfer{coin, 30, Ledger::opening, {place, 0}},
                          Transfer{coin, 100, {place, 0}, {person, 0}, Account{source, 1}}};
    ASSERT_TRUE(ledger.settle(deal));
    EXPECT_EQ(ledger.balance({person, 0}, coin), 100);
    EXPECT_EQ(ledger.balance({place, 0}, coin), 0);
    EXPECT_EQ(ledger.balance({source, 1}, coin), -70);
}

TEST(NearestIndex, AgreesWithLookingAtEveryItem) {
    Random random(1, 0, "test");
    const auto anywhere = [&] { return Point{random.between(-50, 50), 0, random.between(-50, 50)}; };
    std::vector<NearestIndex::Item> items;
    for (std::uint32_t id = 0; id < 300; ++id)
        items.push_back({anywhere(), id % 3, id});
    const NearestIndex index(items);
    for (int round = 0; round < 50; ++round) {
        const Point point = anywhere();
        std::sort(items.begin(), items.end(), [&](const auto& a, const auto& b) {
            return std::pair(a.group != 1, glm::distance(a.position, point)) <
                   std::pair(b.group != 1, glm::distance(b.position, point));
        });
        std::array<std::uint32_t, 3> found{};
        ASSERT_EQ(index.find(point, 1, found), 3);
        EXPECT_EQ(found, (std::array{items[0].id, items[1].id, items[2].id}));
        EXPECT_EQ(index.find(point, 7, found), 0);
    }
}

} // namespace
} // namespace kith
