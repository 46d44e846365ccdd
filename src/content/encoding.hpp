/// From the bytes that editors and spreadsheets save to UTF-8.
#pragma once

#include "core/diagnostics.hpp"

#include <optional>

namespace kith {

/// The length of the well-formed UTF-8 character that starts `text`, or 0 if none does.
std::size_t utf8_length(std::string_view text);

bool is_utf8(std::string_view text);

/// UTF-8 with no byte order mark and LF line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252 with any line
/// ends. Reports a file that is too large or is not text.
std::optional<std::string> decode_text(std::string_view bytes, std::size_t most_bytes,
                                       const std::string& file, Diagnostics& diagnostics);

/// Reports a document of more than `most_bytes`.
bool fits_limit(std::string_view bytes, std::size_t most_bytes, const std::string& file,
                Diagnostics& diagnostics);

} // namespace kith
