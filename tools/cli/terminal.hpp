/// Output for people: colour and progress on a terminal, plain text anywhere else.
#pragma once

#include "cli/options.hpp"

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace kith::cli {

/// Users' text with its control characters replaced, so that it cannot steer the terminal.
std::string printable(std::string_view text);

std::string bold(std::string_view text);
std::string faint(std::string_view text);
std::string good(std::string_view text);
std::string bad(std::string_view text);

std::string with_commas(std::int64_t number);
/// "1 person", "1,200 people". The plural is by default the singular with an s.
std::string counted(std::int64_t count, std::string_view one, std::string_view many = {});
std::string bar(double share, int width);

void print_line(std::string_view text);
void print_error(std::string_view lines) noexcept;
/// Fails if the output could not all be written.
void finish_output();
/// With no byte order mark, and lines that end in LF.
std::string read_text(const std::string& path, std::string_view what);
/// With the reason that `errno` gives.
Failure cannot_write(const std::string& path);
void write_file(const std::string& path, std::string_view bytes);

/// A bar on stderr that appears once work has taken a while, and is wiped when it is done.
class Progress {
public:
    Progress();
    ~Progress();

    bool is_due() const;
    void show(double share, std::string_view caption);
    void wipe();

private:
    bool is_wanted_;
    bool is_shown_ = false;
    std::chrono::steady_clock::time_point next_;
};

} // namespace kith::cli
