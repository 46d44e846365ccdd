/// Parallel loops on threads that someone else owns.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>

namespace kith {

class Jobs {
public:
    using Task = void (*)(void* context, std::size_t chunk);
    /// Calls the task once for each chunk, in any order and on any threads, and returns when all are done.
    using Runner = std::function<void(std::size_t chunks, Task task, void* context)>;

    Jobs() = default; ///< Runs everything on the calling thread.
    explicit Jobs(Runner runner) : runner_(std::move(runner)) {}

    static constexpr std::size_t chunk_count(std::size_t count, std::size_t chunk_size) {
        return (count + chunk_size - 1) / chunk_size;
    }

    /// Calls `body(chunk, begin, end)` over [0, count). The cuts depend on `chunk_size` alone, so results
    /// kept by chunk and merged in order are the same on any number of threads. Loops do not nest.
    /// If a body throws, the other chunks still run and the exception is thrown again here.
    template <class Body>
    void for_chunks(std::size_t count, std::size_t chunk_size, const Body& body) const {
        auto call = [&](std::size_t chunk) {
            body(chunk, chunk * chunk_size, std::min(count, (chunk + 1) * chunk_size));
        };
        run(
            chunk_count(count, chunk_size),
            [](void* context, std::size_t chunk) { (*static_cast<decltype(call)*>(context))(chunk); }, &call);
    }

private:
    void run(std::size_t chunks, Task task, void* context) const;

    Runner runner_;
};

} // namespace kith
