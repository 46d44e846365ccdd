#include "decide/arbiter.hpp"
#include "decide/curve.hpp"

#include <gtest/gtest.h>

#include <set>

namespace kith {
namespace {

Commitment picked(std::vector<Option> options, std::uint64_t seed, const Commitment* held = nullptr) {
    return pick(options, held, {}, Random(seed, 0, "test")).value_or(Commitment());
}

const std::vector<Option> close_four{{1.0F, 0, 1}, {0.95F, 1, 1}, {0.9F, 2, 1}, {0.85F, 3, 1}};

Commitment third_ranked() {
    for (std::uint64_t seed = 0;; ++seed)
        if (const Commitment commitment = picked(close_four, seed); commitment.picked.key == 2)
            return commitment;
}

TEST(Arbiter, DrawsAmongTheBestThreeAndNoOthers) {
    std::set<int> winners;
    for (std::uint64_t seed = 0; seed < 200; ++seed)
        winners.insert(picked(close_four, seed).picked.key);
    EXPECT_EQ(winners, (std::set{0, 1, 2}));
}

TEST(Arbiter, LeavesAFarWeakerOptionOutOfTheDraw) {
    for (std::uint64_t seed = 0; seed < 100; ++seed)
        EXPECT_EQ(picked({{0.1F, 0, 1}, {3, 1, 1}}, seed).picked.key, 1);
}

TEST(Arbiter, KeepsAThirdRankedPickWhileNothingChanges) {
    const Commitment held = third_ranked();
    EXPECT_EQ(held.passed_over[0].key, 0);
    EXPECT_EQ(held.passed_over[1].key, 1);
    for (std::uint64_t seed = 0; seed < 100; ++seed)
        EXPECT_EQ(picked(close_four, seed, &held).picked.score, 0);
}

TEST(Arbiter, GivesWayOnlyToTheOptionThatHasOvertaken) {
    const Commitment held = third_ranked();
    std::vector<Option> options = close_four;
    options[3].score = 1.45F;
    for (std::uint64_t seed = 0; seed < 100; ++seed)
        EXPECT_EQ(picked(options, seed, &held).picked.key, 3);
}

TEST(Arbiter, PutsPriorityBeforeAnyScore) {
    const Commitment held{{100, 0, 1}};
    EXPECT_EQ(picked({{0.01F, 1, 4}, {500, 2, 1}}, 1, &held).picked.key, 1);
    EXPECT_EQ(picked({{500, 2, 0}}, 1, &held).picked.score, 0);
}

TEST(Curve, JoinsItsPointsAndIsLevelBeyondThem) {
    const Curve curve{{0, 1}, {2, 0.5F}, {2, 3}};
    EXPECT_EQ(follow(curve, -5), 1);
    EXPECT_EQ(follow(curve, 1), 0.75F);
    EXPECT_EQ(follow(curve, 2), 3);
    EXPECT_EQ(follow({}, 7), 1);
}

} // namespace
} // namespace kith
