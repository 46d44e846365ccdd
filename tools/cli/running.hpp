/// Running a world for as long as the options say, with their observers, scenario, commands and event log.
#pragma once

#include "cli/keeper.hpp"
#include "cli/stopwatch.hpp"

namespace kith::cli {

struct Ending {
    StepTimes times;
    bool was_stopped = false; ///< By a signal, short of an end that it had been given.
};

/// Refuses bad options before a world is loaded for nothing.
void check_running_options(const Options& options);

/// For a day, if the options do not say.
Ending run_world(Session& session, const Options& options, Keeper& keeper);
void run_if_told(Session& session, const Options& options);

} // namespace kith::cli
