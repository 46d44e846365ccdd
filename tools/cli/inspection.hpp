/// `--inspect`: the inspector, as a run uses it.
#pragma once

#include "cli/session.hpp"

#include <kith/inspector.hpp>

namespace kith::cli {

class Inspection {
public:
    /// `step` runs ticks for the page.
    Inspection(Session& session, const Options& options, std::function<void(std::int64_t ticks)> step);

    void announce() const;
    /// Answers the page. True if that may have changed anything in the world, its tick included.
    bool serve();
    /// How many ticks a sixtieth of a second is worth, as the page has set the pace.
    std::int64_t ticks_for_frame();

private:
    Session& session_;
    const Options& options_;
    std::function<void(std::int64_t)> step_;
    std::exception_ptr failure_; ///< Of `step_`, which must not throw through the C API.
    double scale_ = 1;
    double owed_ticks_ = 0;
    std::string url_;
    Inspector inspector_;
};

} // namespace kith::cli
