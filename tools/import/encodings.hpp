/// Binary data as level files wrap it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kith::importing {

/// White space is skipped.
std::optional<std::string> from_base64(std::string_view text);

/// Nothing unless the stream is whole and holds exactly `size` bytes; no more than that is ever unpacked.
std::optional<std::string> from_zlib_or_gzip(std::string_view packed, std::size_t size);
std::optional<std::string> from_zstd(std::string_view packed, std::size_t size);

/// The little-endian number in `bytes`, of which there are at most four.
inline std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        number |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    return number;
}

} // namespace kith::importing
