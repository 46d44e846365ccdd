#include "import/encodings.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace kith::importing {

std::optional<std::string> from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view skipped = "= \t\r\n";
    std::string bytes;
    std::size_t bits = 0;
    int bit_count = 0;
    for (const char letter : text) {
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) {
            if (skipped.find(letter) == std::string_view::npos)
                return std::nullopt;
            continue;
        }
        bits = bits << 6 | digit;
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes += static_cast<char>(bits >> bit_count);
        }
    }
    return bytes;
}

std::optional<std::string> from_zlib_or_gzip(std::string_view packed, std::size_t size) {
    constexpr int either_header = 32;
    std::string bytes(size, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK)
        return std::nullopt;
    const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return is_whole ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> from_zstd(std::string_view packed, std::size_t size) {
    std::string bytes(size, '\0');
    if (ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) != size)
        return std::nullopt;
    return bytes;
}

} // namespace kith::importing
