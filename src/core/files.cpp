#include "core/files.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <fstream>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace kith {
namespace {

namespace fs = std::filesystem;

std::error_code last_failure() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

#ifdef _WIN32
int process_number() {
    return _getpid();
}

std::FILE* open_new(const fs::path& path) {
    return _wfopen(path.c_str(), L"wbx");
}

bool sync_file(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

/// NTFS journals a rename by itself.
void sync_folder(const fs::path& /*folder*/) {}
#else
int process_number() {
    return getpid();
}

std::FILE* open_new(const fs::path& path) {
    return std::fopen(path.c_str(), "wbx");
}

bool sync_file(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

/// Some file systems cannot, and the rename is whole either way.
void sync_folder(const fs::path& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}
#endif

/// Writes a new file beside `target`, under a name that no other writer has, and sets `draft` to it.
std::error_code write_draft(const fs::path& target, std::string_view bytes, fs::path& draft) {
    std::FILE* file = nullptr;
    for (int attempt = 0; file == nullptr; ++attempt) {
        const fs::path name =
            target.parent_path() / fmt::format(".kith-{}-{}.tmp", process_number(), attempt);
        file = open_new(name);
        if (file != nullptr)
            draft = name;
        else if (errno != EEXIST)
            return last_failure();
    }
    const bool is_written = (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1) &&
                            std::fflush(file) == 0 && sync_file(file);
    const std::error_code failure = is_written ? std::error_code() : last_failure();
    return std::fclose(file) != 0 && !failure ? last_failure() : failure;
}

} // namespace

std::filesystem::path path_from(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::optional<std::string> read_file(const std::filesystem::path& path, std::size_t most_bytes,
                                     const Where& asked_at, Diagnostics& diagnostics) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) {
        diagnostics.error(asked_at, fmt::format("cannot read '{}': {}", to_utf8(path), failure.message()),
                          "give the path of a file that exists");
        return std::nullopt;
    }
    if (size > most_bytes) {
        diagnostics.error(asked_at,
                          fmt::format("'{}' is {} MiB, over the limit of {} MiB", to_utf8(path),
                                      (size >> 20) + 1, most_bytes >> 20),
                          "split it or trim it");
        return std::nullopt;
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        diagnostics.error(asked_at, fmt::format("cannot read '{}'", to_utf8(path)), "check its permissions");
        return std::nullopt;
    }
    return bytes;
}

std::optional<std::string> replace_file(const fs::path& path, std::string_view bytes) {
    const auto fault = [&](std::string_view reason) {
        return fmt::format("cannot write '{}': {}", to_utf8(path), reason);
    };
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old))
        return fault("it is not a plain file");

    // A link stays a link.
    std::error_code failure;
    const fs::path target = fs::exists(old) ? fs::canonical(path, failure) : fs::absolute(path, failure);
    fs::path draft;
    if (!failure)
        failure = write_draft(target, bytes, draft);
    if (!failure && fs::exists(old))
        fs::permissions(draft, old.permissions(), ignored);
    if (!failure)
        fs::rename(draft, target, failure);
    if (failure) {
        fs::remove(draft, ignored);
        return fault(failure.message());
    }
    sync_folder(target.parent_path());
    return std::nullopt;
}

} // namespace kith
