/// Counts calls of `new`. It replaces that for the whole program, so only one file of each may include it.
#pragma once

#include <cstdlib>
#include <new>

namespace kith::test {

inline thread_local std::size_t allocations_made = 0; ///< By this thread.

} // namespace kith::test

// NOLINTBEGIN(misc-definitions-in-headers)
[[gnu::noinline]] void* operator new(std::size_t bytes) {
    ++kith::test::allocations_made;
    if (void* block = std::malloc(bytes > 0 ? bytes : 1))
        return block;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    std::free(block);
}

[[gnu::noinline]] void operator delete(void* block, std::size_t) noexcept {
    std::free(block);
}
// NOLINTEND(misc-definitions-in-headers)
