/// `--commands`: lines that are read on a thread of their own.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

namespace kith::cli {

struct Line {
    std::int64_t number = 0;
    std::string text;
    bool is_too_long = false;
};

class Inbox {
public:
    /// Throws if the file cannot be read. It is not opened, since opening a pipe waits for its writer.
    static void check(const std::string& path);

    /// `-` is stdin.
    explicit Inbox(const std::string& path);

    /// All that have come, less the blank ones. It waits until the deadline for the first.
    std::vector<Line> take(std::chrono::steady_clock::time_point deadline);
    /// The input is closed, and every line has been taken.
    bool has_ended() const { return has_ended_; }

private:
    struct Shared;

    std::shared_ptr<Shared> shared_; ///< With the reader, which cannot be woken and may outlive the run.
    bool has_ended_ = false;
};

} // namespace kith::cli
