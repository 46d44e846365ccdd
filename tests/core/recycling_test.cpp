#include "core/recycling.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <thread>

namespace kith {
namespace {

TEST(Recycling, ListsOfAnySizeOutliveTheThreadThatMadeThem) {
    std::vector<Recycled<std::size_t>> lists;
    std::jthread([&] {
        for (std::size_t size = 1; size < 100'000; size *= 3) {
            const Recycled<std::size_t> passing(size); // The next may be given its block.
            lists.emplace_back(size, size);
            lists.emplace_back(passing.begin(), passing.end()).assign(size, size);
        }
    }).join();
    for (int round = 0; round < 3; ++round) {
        for (const Recycled<std::size_t>& list : lists)
            ASSERT_EQ(std::accumulate(list.begin(), list.end(), std::size_t{0}), list.size() * list.size());
        lists = std::vector(lists);
    }
}

} // namespace
} // namespace kith
