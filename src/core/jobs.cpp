#include "core/jobs.hpp"

#include <atomic>
#include <exception>

namespace kith {

void Jobs::run(std::size_t chunks, Task task, void* context) const {
    if (!runner_ || chunks < 2) {
        for (std::size_t chunk = 0; chunk < chunks; ++chunk)
            task(context, chunk);
        return;
    }
    // The runner is the game's, and no exception may pass through it.
    struct Guarded {
        Task task;
        void* context;
        std::atomic_flag failed{};
        std::exception_ptr failure{};
    } guarded{task, context};
    runner_(
        chunks,
        [](void* raw, std::size_t chunk) {
            auto& call = *static_cast<Guarded*>(raw);
            try {
                call.task(call.context, chunk);
            } catch (...) {
                if (!call.failed.test_and_set())
                    call.failure = std::current_exception();
            }
        },
        &guarded);
    if (guarded.failure)
        std::rethrow_exception(guarded.failure);
}

} // namespace kith
