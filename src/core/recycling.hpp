/// Lists for the step, which must not keep going to the heap. Their memory is kept by the thread that frees
/// it, and handed out again.
#pragma once

#include <cstddef>
#include <vector>

namespace kith {

void* take_block(std::size_t bytes);
/// On any thread. `bytes` are as they were taken.
void give_block(void* block, std::size_t bytes) noexcept;

template <class T>
struct Recycler {
    using value_type = T;

    Recycler() = default;
    template <class Other>
    Recycler(const Recycler<Other>&) {}

    T* allocate(std::size_t count) {
        static_assert(alignof(T) <= alignof(std::max_align_t));
        return static_cast<T*>(take_block(count * sizeof(T)));
    }
    void deallocate(T* block, std::size_t count) noexcept { give_block(block, count * sizeof(T)); }

    friend bool operator==(Recycler, Recycler) { return true; }
};

template <class T>
using Recycled = std::vector<T, Recycler<T>>;

} // namespace kith
