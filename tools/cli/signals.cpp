#include "cli/signals.hpp"

#include <atomic>
#include <csignal>

namespace kith::cli {
namespace {

std::atomic<bool> stop_asked = false;

void ask_to_stop(int signal) {
    stop_asked = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

void survive_file_limits() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void catch_stop_signals() {
    std::signal(SIGINT, ask_to_stop);
    std::signal(SIGTERM, ask_to_stop);
}

bool is_asked_to_stop() {
    return stop_asked;
}

} // namespace kith::cli
