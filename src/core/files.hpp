/// Whole files in and out.
#pragma once

#include "core/diagnostics.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace kith {

/// Paths are UTF-8 in packs, messages and the API, whatever the system's own encoding.
std::filesystem::path path_from(std::string_view utf8);
std::string to_utf8(const std::filesystem::path& path);

/// Reports at `asked_at` if the file is missing, unreadable, not a plain file, or too large.
std::optional<std::string> read_file(const std::filesystem::path& path, std::size_t most_bytes,
                                     const Where& asked_at, Diagnostics& diagnostics);

/// Replaces a file in one step, once the new bytes are on the disk. After a fault, which is returned, or a
/// loss of power, the file is as it was.
std::optional<std::string> replace_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace kith
