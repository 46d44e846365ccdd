/// Running a world for as long as the options say, with their observers, scenario and event log.
#pragma once

#include "cli/session.hpp"

namespace kith::cli {

/// Of steps that had work to do.
struct StepTimes {
    double mean_ms = 0;
    double p99_ms = 0;
    double max_ms = 0;
    double total_s = 0;
};

/// Refuses bad options before a world is loaded for nothing.
void check_running_options(const Options& options);

/// `usual_days` is how long to run if the options do not say.
StepTimes run_world(Session& session, const Options& options, double usual_days);

} // namespace kith::cli
