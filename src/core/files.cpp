#include "core/files.hpp"

#include <fmt/core.h>

#include <fstream>

namespace kith {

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

} // namespace kith
