/// What the inspector does to its world, on the thread that steps it: errands, live tuning and long skips.
#pragma once

#include "inspector/desk.hpp"
#include "inspector/pack_watcher.hpp"

#include <kith/inspector.h>

#include <optional>

namespace kith::inspector {

/// `{"ok": ...}` or `{"error": "..."}`. It frees the result.
std::string outcome_of(kith_result result);
std::string quoted(std::string_view text);

class Workshop {
public:
    Workshop(kith_world* world, const kith_inspector_def& def);

    void serve(kith_world* world);

    // These two are for any thread.
    Desk& desk() { return desk_; }
    bool is_read_only() const { return def_.is_read_only; }

    // Each gives an outcome.
    std::string reload(kith_world* world);
    std::string step(kith_world* world, std::int64_t ticks) const;
    /// It goes on over the frames that follow, so that the game and the page stay alive.
    std::string skip(kith_world* world, double hours);

    /// What the page needs to know of the inspector itself.
    std::string status() const;

private:
    void go_on_skipping(kith_world* world);

    kith_inspector_def def_;
    Desk desk_;
    std::optional<PackWatcher> watcher_;
    std::uint64_t edits_ = 0;
    std::string last_edit_ = "null"; ///< The outcome of reloading it.
    bool is_skipping_ = false;
    bool is_serving_ = false;
};

} // namespace kith::inspector
