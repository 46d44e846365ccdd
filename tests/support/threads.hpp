/// Real threads for tests that compare thread counts.
#pragma once

#include "core/jobs.hpp"

#include <atomic>
#include <thread>
#include <vector>

namespace kith::test {

/// Hands chunks out last first, so that a result which depends on their order shows.
inline Jobs threads(int count) {
    return Jobs([count](std::size_t chunks, Jobs::Task task, void* context) {
        std::atomic<std::size_t> taken = 0;
        const auto work = [&] {
            for (std::size_t next = taken++; next < chunks; next = taken++)
                task(context, chunks - 1 - next);
        };
        std::vector<std::jthread> helpers;
        for (int i = 1; i < count; ++i)
            helpers.emplace_back(work);
        work();
    });
}

} // namespace kith::test
