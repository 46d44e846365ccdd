#include "core/recycling.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <new>
#include <utility>

namespace kith {
namespace {

/// Blocks are of 64 bytes, 128, and so on to 128 KB. Larger ones come from the heap each time.
constexpr std::size_t smallest_block = 64;
constexpr std::size_t block_sizes = 12;
constexpr std::size_t most_bytes_on_a_shelf = std::size_t{512} * 1024;

// AddressSanitizer has to see each block freed.
#if defined(__SANITIZE_ADDRESS__)
constexpr bool recycles = false;
#elif defined(__has_feature)
constexpr bool recycles = !__has_feature(address_sanitizer);
#else
constexpr bool recycles = true;
#endif

struct Spare {
    Spare* next;
};

struct Shelf {
    Spare* first = nullptr;
    std::size_t room = 0; ///< In blocks. It is 0 until the thread first takes one, and again once it ends.
};

/// Having no destructor, they can still be read by a world that outlives its thread's storage.
thread_local std::array<Shelf, block_sizes> shelves;

struct Shelving {
    Shelving() {
        for (std::size_t size = 0; size < block_sizes; ++size)
            shelves[size].room = most_bytes_on_a_shelf / (smallest_block << size);
    }
    Shelving(const Shelving&) = delete;
    Shelving& operator=(const Shelving&) = delete;
    ~Shelving() {
        for (Shelf& shelf : shelves)
            for (Spare* spare = std::exchange(shelf, {}).first; spare != nullptr;)
                ::operator delete(std::exchange(spare, spare->next));
    }
};

std::size_t size_for(std::size_t bytes) {
    return std::bit_width((std::max(bytes, smallest_block) - 1) / smallest_block);
}

} // namespace

void* take_block(std::size_t bytes) {
    const std::size_t size = size_for(bytes);
    if (!recycles || size >= block_sizes)
        return ::operator new(bytes);
    if (Shelf& shelf = shelves[size]; shelf.first != nullptr) {
        ++shelf.room;
        return std::exchange(shelf.first, shelf.first->next);
    }
    thread_local const Shelving shelving;
    return ::operator new(smallest_block << size);
}

void give_block(void* block, std::size_t bytes) noexcept {
    const std::size_t size = size_for(bytes);
    if (size >= block_sizes || shelves[size].room == 0)
        return ::operator delete(block);
    Shelf& shelf = shelves[size];
    --shelf.room;
    shelf.first = new (block) Spare{shelf.first};
}

} // namespace kith
