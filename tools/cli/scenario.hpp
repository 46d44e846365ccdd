/// Timed commands, from a YAML list:
///
///     - {day: 1, at: "8:00", command: emit, fact: shot_at, subject: Ada Lovell}
#pragma once

#include "cli/time.hpp"

namespace kith::cli {

struct Cue {
    Time time;
    std::string where;
    Json command; ///< It has a key, so that a world which is saved and loaded never has it twice.
};

/// Whether it is a YAML file that lists commands.
bool is_scenario(const std::string& file);

/// Faulty entries go to `errors`, in the form of a world's report.
std::vector<Cue> read_scenario(const std::string& file, Json& errors);

} // namespace kith::cli
