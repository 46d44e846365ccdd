/// Plays a journal: to test that the world runs as it was recorded, or to get that world back.
#pragma once

#include "sim/simulation.hpp"

namespace kith {

struct ReplayOptions {
    Tick last_tick = never;
    bool is_recovery = false;
    std::function<void(double share)> progress;
};

struct ReplayReport {
    Tick first_tick = 0;
    Tick ticks = 0;
    std::string hash;
    std::uint64_t inputs = 0;
    bool is_cut_short = false;
    std::optional<Tick> diverged_at;
    std::optional<Tick> agreed_at;
    std::optional<std::string> subsystem;
    std::vector<std::string> subsystems;
    std::optional<std::string> difference;
};

void describe(Fields<ReplayReport>& fields);

struct Replayed {
    std::unique_ptr<Simulation> simulation; ///< Null on failure.
    bool is_bad_file = false;               ///< The fault is the journal's, and not the pack's.
    ReplayReport report;
};

/// The journal's own pack is used unless `settings` name one.
Replayed replay(std::string_view file, const Settings& settings, const ReplayOptions& options,
                Diagnostics& diagnostics);

} // namespace kith
