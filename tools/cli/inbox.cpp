#include "cli/inbox.hpp"

#include "cli/options.hpp"

#include <array>
#include <cerrno>
#include <condition_variable>
#include <fcntl.h>
#include <filesystem>
#include <mutex>
#include <thread>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace kith::cli {
namespace {

constexpr std::size_t longest_line = std::size_t{1} << 20;
/// Beyond this the reader waits, and so does whoever writes to it.
constexpr std::size_t most_waiting = 1000;

Failure cannot_read(const std::string& path) {
    return Failure(path + ": it cannot be read; name a file with a command on each line, or '-' for stdin");
}

} // namespace

struct Inbox::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    std::vector<Line> lines;
    bool is_closed = false;
    std::string unreadable; ///< The path, if reading it failed.

    void post(Line line) {
        if (line.number == 1 && line.text.starts_with("\xef\xbb\xbf"))
            line.text.erase(0, 3);
        if (line.text.find_first_not_of(" \t\r") == std::string::npos)
            return;
        std::unique_lock lock(mutex);
        changed.wait(lock, [&] { return lines.size() < most_waiting; });
        lines.push_back(std::move(line));
        changed.notify_all();
    }

    /// By descriptor, since a stream gives no part of a block, and one left waiting can hang the exit.
    void read_all(const std::string& path) {
        const int file = path == "-" ? 0 : open(path.c_str(), O_RDONLY);
        std::array<char, 1 << 16> block{};
        Line line{1};
        std::ptrdiff_t count = 0;
        while ((count = read(file, block.data(), block.size())) > 0 || (count < 0 && errno == EINTR)) {
            for (const char letter : std::string_view(block.data(), std::max<std::ptrdiff_t>(count, 0))) {
                if (letter == '\n')
                    post(std::exchange(line, {line.number + 1}));
                else if (line.text.size() < longest_line)
                    line.text += letter;
                else
                    line.is_too_long = true;
            }
        }
        post(std::move(line));
        const std::scoped_lock lock(mutex);
        is_closed = true;
        unreadable = count < 0 ? path : "";
        changed.notify_all();
    }
};

void Inbox::check(const std::string& path) {
    std::error_code ignored;
    if (path != "-" &&
        (!std::filesystem::exists(path, ignored) || std::filesystem::is_directory(path, ignored)))
        throw cannot_read(path);
}

Inbox::Inbox(const std::string& path) : shared_(std::make_shared<Shared>()) {
    std::thread([shared = shared_, path] { shared->read_all(path); }).detach();
}

std::vector<Line> Inbox::take(std::chrono::steady_clock::time_point deadline) {
    std::unique_lock lock(shared_->mutex);
    shared_->changed.wait_until(lock, deadline,
                                [&] { return !shared_->lines.empty() || shared_->is_closed; });
    if (shared_->lines.empty() && !shared_->unreadable.empty())
        throw cannot_read(shared_->unreadable);
    has_ended_ = shared_->is_closed && shared_->unreadable.empty();
    shared_->changed.notify_all();
    return std::exchange(shared_->lines, {});
}

} // namespace kith::cli
