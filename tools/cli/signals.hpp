/// What the program does with signals.
#pragma once

namespace kith::cli {

/// A write past the limit on a file's size then fails like one to a full disk, instead of ending the program.
void survive_file_limits();

/// From now on Ctrl-C and SIGTERM ask the run to stop. The same signal a second time ends the program.
void catch_stop_signals();
bool is_asked_to_stop();

} // namespace kith::cli
