/// What stands behind a `kith_world`, and the guards through which every call reaches it.
#pragma once

#include "api/pace.hpp"
#include "sim/simulation.hpp"

#include <kith/kith.h>

#include <atomic>

namespace kith {
class Journal;
struct Exchange;

/// The game's log, if it has one.
struct Log {
    kith_log* write = nullptr;
    void* user = nullptr;

    void operator()(kith_log_level level, const char* text) const;
};

struct Hook {
    kith_hook* call = nullptr;
    void* user = nullptr;

    bool operator==(const Hook&) const = default;
};

/// A command, or the first part of some paths, that a tool answers.
struct Loan {
    std::string name;
    kith_handler* handler = nullptr;
    void* user = nullptr;
};
} // namespace kith

struct kith_world {
    std::unique_ptr<kith::Simulation> simulation;
    std::shared_ptr<kith::Journal> journal;
    std::shared_ptr<kith::Exchange> exchange;
    kith::Pace pace;
    kith::Log log;
    std::vector<kith::Hook> hooks;
    std::vector<kith::Loan> lent_commands;
    std::vector<kith::Loan> lent_queries;
    bool is_in_hook = false;  ///< Or in a handler. Time that either passes calls no hook.
    bool has_stopped = false; ///< A change was cut short, so its state cannot be trusted.
    mutable std::atomic_flag is_busy{};
};

namespace kith {

const char* copy_of(std::string_view text) noexcept;
/// Throws if memory runs out.
kith_bytes bytes_of(std::string_view bytes);
kith_result failure(kith_status status, std::string_view message) noexcept;
kith_result result_of(const Reply& reply);
/// A failure, unless the caller's pointer and count could be an array.
kith_result check_array(const void* items, std::size_t count, std::string_view name);

inline Point point_of(const kith_vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

inline kith_vec3 vec3_of(const Point& point) {
    return {point.x, point.y, point.z};
}

/// A call that is borrowed for as long as it runs.
class Call {
public:
    template <class Function>
    Call(const Function& function) // NOLINT(google-explicit-constructor)
        : function_(&function), run_([](const void* borrowed) -> kith_result {
              return (*static_cast<const Function*>(borrowed))();
          }) {}

    kith_result operator()() const { return run_(function_); }

private:
    const void* function_;
    kith_result (*run_)(const void*);
};

/// Turns any exception into a result.
kith_result guarded(Call call) noexcept;
/// Also refuses a world that is null, has stopped, or is in another call, and logs a failure.
kith_result reading(const kith_world* world, Call call) noexcept;
/// Also stops the world if the call is cut short, and logs the world's warnings.
kith_result changing(kith_world* world, Call call) noexcept;

/// As `changing`, and then calls the hooks.
kith_result passing_time(kith_world* world, Call call) noexcept;
// Each gives one with no handler unless a tool has taken the request on.
Loan loan_for_command(const kith_world& world, std::string_view json);
Loan loan_for_query(const kith_world& world, std::string_view path);
std::string loans_json(const kith_world& world);
/// Outside any call on the world, so that the handler may make its own.
kith_result call_handler(const Loan& loan, const kith_world* world, const char* request) noexcept;

/// Gives the log each error, warning and note.
void tell(const Log& log, const Diagnostics& diagnostics);

/// Checks a definition, has `make` build a simulation from it, and sets `*world`. If none is built, the
/// status is that which `make` leaves in its last argument, KITH_BAD_CONTENT at first.
using Maker = std::function<std::unique_ptr<Simulation>(const Settings&, Diagnostics&, kith_status&)>;
kith_result make_world(const kith_world_def* def, kith_world** world, const Maker& make) noexcept;

} // namespace kith
