#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace kith::cli {
namespace {

constexpr std::chrono::milliseconds between_frames(250);

bool is_control(char letter) {
    return (static_cast<unsigned char>(letter) < ' ' && letter != '\n') || letter == '\x7f';
}

std::string styled(int code, std::string_view text) {
    static const bool has_colour = isatty(fileno(stdout)) != 0 && std::getenv("NO_COLOR") == nullptr;
    return has_colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

} // namespace

std::string printable(std::string_view text) {
    std::string safe(text);
    std::replace_if(
        safe.begin(), safe.end(), [](char letter) { return is_control(letter) || letter == '\n'; }, '?');
    return safe;
}

std::string bold(std::string_view text) {
    return styled(1, text);
}

std::string faint(std::string_view text) {
    return styled(2, text);
}

std::string good(std::string_view text) {
    return styled(32, text);
}

std::string bad(std::string_view text) {
    return styled(31, text);
}

std::string with_commas(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t at = digits.size(); at > (number < 0 ? 4 : 3);)
        digits.insert(at -= 3, ",");
    return digits;
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}{}", with_commas(count), count == 1 || many.empty() ? one : many,
                       count != 1 && many.empty() ? "s" : "");
}

std::string bar(double share, int width) {
    std::string text;
    for (long i = 0; i < std::lround(share * width); ++i)
        text += "█";
    return text;
}

void print_line(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fputc('\n', stdout);
}

void print_error(std::string_view lines) noexcept {
    for (const char letter : lines)
        std::fputc(is_control(letter) ? '?' : letter, stderr);
    if (!lines.ends_with('\n'))
        std::fputc('\n', stderr);
}

void finish_output() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw Failure("the output could not be written; check that its disk has room");
}

std::string read_text(const std::string& path, std::string_view what) {
    constexpr std::size_t most_bytes = 64 << 20;
    std::ifstream file(path, std::ios::binary);
    if (std::error_code ignored; path != "-" && (!file || std::filesystem::is_directory(path, ignored)))
        throw Failure(fmt::format("{}: it cannot be read; name {}", path, what));
    std::istream& input = path == "-" ? std::cin : file;
    std::string text;
    for (char letter = 0, last = 0; input.get(letter); last = letter) {
        if (letter != '\n' || last != '\r')
            text += letter == '\r' ? '\n' : letter;
        if (text.size() > most_bytes)
            throw Failure(path + ": it is over the limit of 64 MB; split it");
        if (letter == 0)
            throw Failure(path + ": it is not UTF-8 text; save it again as that");
    }
    return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
}

Failure cannot_write(const std::string& path) {
    return Failure(fmt::format("{}: it cannot be written ({}); check its folder and the disk", path,
                               std::strerror(errno)));
}

void write_file(const std::string& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << bytes << std::flush))
        throw cannot_write(path);
}

Progress::Progress()
    : is_wanted_(isatty(fileno(stderr)) != 0), next_(std::chrono::steady_clock::now() + 2 * between_frames) {}

Progress::~Progress() {
    wipe();
}

void Progress::wipe() {
    if (std::exchange(is_shown_, false))
        std::fputs("\r\x1b[K", stderr);
}

bool Progress::is_due() const {
    return is_wanted_ && std::chrono::steady_clock::now() >= next_;
}

void Progress::show(double share, std::string_view caption) {
    constexpr int width = 30;
    fmt::print(stderr, "\r[{:{}}] {:3.0f}%  {}\x1b[K", bar(share, width), width, 100 * share, caption);
    is_shown_ = true;
    next_ = std::chrono::steady_clock::now() + between_frames;
}

} // namespace kith::cli
