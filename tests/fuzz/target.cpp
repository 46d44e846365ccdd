#include "fuzz/target.hpp"

#include "content/bind.hpp"
#include "content/encoding.hpp"
#include "content/words.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <set>
#include <sstream>

// The linker gives these bounds to libFuzzer's counters, in a program that has any.
extern "C" [[gnu::weak]] char __start___sancov_cntrs[], __stop___sancov_cntrs[];

namespace kith::fuzz {
namespace {

namespace fs = std::filesystem;

/// Takes an ordinary literal's text, and its closing quote, from the front of `code`.
std::string take_quoted(std::string_view& code) {
    std::string text;
    std::size_t i = 0;
    for (; i + 1 < code.size() && code[i] != '"' && code[i] != '\n'; ++i) {
        const bool is_escaped = code[i] == '\\';
        const char letter = code[i += is_escaped ? 1 : 0];
        const std::size_t control = is_escaped ? std::string_view("nrt").find(letter) : std::string::npos;
        text += control == std::string::npos ? letter : "\n\r\t"[control];
    }
    code.remove_prefix(std::min(i + 1, code.size()));
    return text;
}

std::string take_raw(std::string_view& code) {
    const std::size_t open = code.find('(');
    const std::string closing = ')' + std::string(code.substr(0, open)) + '"';
    const std::size_t close = code.find(closing);
    std::string text(code.substr(open + 1, close - open - 1));
    code.remove_prefix(close == std::string::npos ? code.size() : close + closing.size());
    return text;
}

void add_unseen_names(const Type& type, Strings& names, std::set<const Type*>& seen) {
    if (!seen.insert(&type).second)
        return;
    names.insert(names.end(), type.choices.begin(), type.choices.end());
    for (const Field& field : type.fields) {
        names.emplace_back(field.name);
        add_unseen_names(field.type(), names, seen);
    }
    if (type.element != nullptr)
        add_unseen_names(type.element(), names, seen);
}

[[noreturn]] void run_and_exit(const std::function<void()>& spoil, char* counters) noexcept {
    constexpr rlimit most_seconds{20, 40};
    std::signal(SIGXCPU, [](int) { std::abort(); }); // libFuzzer then says where it was.
    setrlimit(RLIMIT_CPU, &most_seconds);
    spoil();
    std::copy(__start___sancov_cntrs, __stop___sancov_cntrs, counters);
    _exit(0);
}

} // namespace

void expect(bool holds, std::string_view promise) {
    if (!holds)
        throw std::logic_error("it is not so that " + std::string(promise));
}

void expect_readable(const Diagnostics& diagnostics) {
    for (const Diagnostic& error : diagnostics.errors())
        expect(!error.problem.empty() && !error.remedy.empty(), "this has a remedy: " + to_string(error));
    expect(is_utf8(to_json(diagnostics)), "faults are UTF-8: " + diagnostics.error_lines());
}

void expect_json(std::string_view text) {
    Diagnostics diagnostics;
    parse_json(text, "answer", diagnostics);
    expect(!diagnostics.failed(), "an answer is JSON: " + diagnostics.error_lines());
}

void in_a_copy(const std::function<void()>& spoil) {
    const std::size_t size = __stop___sancov_cntrs - __start___sancov_cntrs;
    static auto* const counters = static_cast<char*>(
        mmap(nullptr, size + 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    const pid_t copy = fork();
    if (copy == 0)
        run_and_exit(spoil, counters);
    int status = -1;
    while (copy > 0 && waitpid(copy, &status, 0) < 0 && errno == EINTR) {
    }
    expect(status == 0, "the copy ends well");
    std::copy_n(counters, size, __start___sancov_cntrs);
}

const fs::path& scratch_folder() {
    static const struct Folder {
        fs::path path = fs::absolute(fs::temp_directory_path()) / ("kith-fuzz-" + std::to_string(getpid()));
        Folder() { fs::create_directories(path); }
        ~Folder() {
            std::error_code ignored;
            fs::remove_all(path, ignored);
        }
    } folder;
    return folder.path;
}

bool leads_outside(std::string_view text) {
    text = trimmed(text);
    // The system reads a path only as far as a zero.
    const std::string path = '/' + std::string(text.substr(0, text.find('\0'))) + '/';
    return text.starts_with('/') || path.find("/../") != std::string::npos;
}

Strings files_in(std::string_view folder, std::string_view part) {
    std::set<fs::path> paths;
    std::error_code absent;
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(fs::path(KITH_SOURCE_DIR) / folder, absent))
        if (entry.is_regular_file() && entry.path().filename().string().find(part) != std::string::npos)
            paths.insert(entry.path());
    Strings files;
    for (const fs::path& path : paths) {
        std::ostringstream bytes;
        bytes << std::ifstream(path, std::ios::binary).rdbuf();
        files.push_back(bytes.str());
    }
    return files;
}

Strings literals_in(std::string_view folder, std::string_view part) {
    Strings literals;
    for (const std::string& file : files_in(folder, part)) {
        std::string_view code = file;
        for (std::size_t quote = 0; (quote = code.find('"')) != std::string::npos;) {
            const std::string_view before = code.substr(0, quote);
            code.remove_prefix(quote + 1);
            if (before.ends_with('\''))
                continue;
            const bool goes_on = !literals.empty() && (trimmed(before).empty() || trimmed(before) == "R");
            (goes_on ? literals.back() : literals.emplace_back()) +=
                before.ends_with('R') ? take_raw(code) : take_quoted(code);
        }
    }
    return literals;
}

void add_names(const Type& type, Strings& names) {
    std::set<const Type*> seen;
    add_unseen_names(type, names, seen);
}

Strings split(std::string_view text, std::string_view separator) {
    Strings parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string::npos;
         text.remove_prefix(end + separator.size()))
        parts.emplace_back(text.substr(0, end));
    parts.emplace_back(text);
    return parts;
}

Strings joined(std::initializer_list<Strings> lists) {
    Strings all;
    for (const Strings& list : lists)
        all.insert(all.end(), list.begin(), list.end());
    return all;
}

Strings holding(Strings texts, std::string_view part) {
    std::erase_if(texts, [&](const std::string& text) { return text.find(part) == std::string::npos; });
    return texts;
}

} // namespace kith::fuzz
