/// What the inspector does to its world, on the thread that steps it: errands, live tuning and long skips.
#pragma once

#include "inspector/desk.hpp"
#include "inspector/pack_watcher.hpp"
#include "inspector/touring.hpp"

#include <kith/inspector.h>
#include <kith/values.hpp>

#include <optional>

namespace kith::inspector {

/// `{"ok": ...}` or `{"error": "..."}`.
std::string outcome_of(const Result& result);

inline std::string outcome_of(kith_result result) {
    return outcome_of(Result(result));
}

class Workshop {
public:
    Workshop(kith_world* world, const kith_inspector_def& def);

    /// True if it may have changed the world.
    bool serve(kith_world* world);

    // These three are for any thread.
    Desk& desk() { return desk_; }
    bool is_read_only() const { return def_.is_read_only; }

    /// Tells a page that another program has taken over its address.
    std::uint32_t run() const { return run_; }

    // Each gives an outcome.
    std::string load(kith_world* world, std::string_view save);
    std::string reload(kith_world* world);
    std::string step(kith_world* world, std::int64_t ticks) const;
    /// It goes on over the frames that follow, so that the game and the page stay alive.
    std::string skip(kith_world* world, double hours);

    Touring& touring() { return touring_; }

    /// What the page needs to know of the inspector itself.
    struct Status {
        double busy_ms = 0;
        double spare_ms = 0;
        std::uint64_t edits = 0;
        std::string last_edit;
    };
    Status status() const { return {desk_.busy_ms(), desk_.spare_ms(), edits_, last_edit_}; }

private:
    void go_on_skipping(kith_world* world);

    kith_inspector_def def_;
    std::uint32_t run_ = static_cast<std::uint32_t>(Timer::now().time_since_epoch().count());
    Desk desk_;
    Touring touring_;
    std::optional<PackWatcher> watcher_;
    std::uint64_t edits_ = 0;
    std::string last_edit_ = "null"; ///< The outcome of reloading it.
    bool is_skipping_ = false;
};

} // namespace kith::inspector
