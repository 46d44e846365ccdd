#include "archive/container.hpp"

#include "archive/codec.hpp"
#include "core/hash.hpp"

#include <fmt/core.h>
#include <zstd.h>

#include <algorithm>
#include <memory>

namespace kith {
namespace {

constexpr int compression_level = 6;
constexpr int shortest_match = 7; ///< Shorter ones in a plane are chance, and cost more than they save.

struct Header {
    std::array<char, 8> magic{};
    std::uint32_t format = 0;
    std::uint32_t header_checksum = 0;
    std::uint64_t body_size = 0;
    std::uint64_t plain_size = 0;
    std::uint64_t body_checksum = 0;
};
static_assert(sizeof(Header) == 40);

std::uint32_t checksum_of(Header header) {
    header.header_checksum = 0;
    return static_cast<std::uint32_t>(hash_bytes(&header, sizeof header));
}

/// So that a small file cannot ask for all memory. Real ones come nowhere near it.
std::uint64_t most_plain_bytes(std::uint64_t body_size) {
    return (std::uint64_t{64} << 20) + 2000 * body_size;
}

/// Each seam starts a block, which has a code of its own.
void append_compressed(const Encoded& plain, std::string& file) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context)
        throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compression_level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, shortest_match);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), plain.bytes.size());
    std::string buffer(std::min(ZSTD_CStreamOutSize(), ZSTD_compressBound(plain.bytes.size())), '\0');
    ZSTD_inBuffer in{plain.bytes.data(), 0, 0};
    const auto compress_to = [&](std::size_t end, ZSTD_EndDirective directive) {
        in.size = end;
        for (std::size_t left = 1; left != 0;) {
            ZSTD_outBuffer out{buffer.data(), buffer.size(), 0};
            left = ZSTD_compressStream2(context.get(), &out, &in, directive);
            if (ZSTD_isError(left) != 0)
                throw std::runtime_error(fmt::format("cannot compress: {}", ZSTD_getErrorName(left)));
            file.append(buffer, 0, out.pos);
        }
    };
    for (const std::size_t seam : plain.seams)
        compress_to(seam, ZSTD_e_flush);
    compress_to(plain.bytes.size(), ZSTD_e_end);
}

std::string decompressed(std::string_view body, std::uint64_t plain_size) {
    if (plain_size > most_plain_bytes(body.size()))
        throw ArchiveFault("it claims to hold far more than its size allows");
    std::string plain(plain_size, '\0');
    if (ZSTD_decompress(plain.data(), plain.size(), body.data(), body.size()) != plain.size())
        throw ArchiveFault("it cannot be decompressed");
    return plain;
}

Header checked_header(std::string_view file, const FileKind& kind) {
    const auto refuse = [&](const std::string& problem) {
        return ArchiveFault(fmt::format("the {} is {}", kind.noun, problem));
    };
    Header header;
    if (!kind.magic.starts_with(file.substr(0, header.magic.size())))
        throw ArchiveFault(
            file.starts_with("KITH")
                ? fmt::format("this is not a Kith {}, but another of Kith's kinds of file", kind.noun)
                : fmt::format("this is not a Kith {}: it does not begin with '{}'", kind.noun, kind.magic));
    if (file.size() < sizeof header)
        throw refuse(fmt::format("truncated: it has only {} bytes", file.size()));
    std::memcpy(&header, file.data(), sizeof header);
    const std::string_view body = file.substr(sizeof header);
    const bool is_intact = header.header_checksum == checksum_of(header);

    // A later format is free to change all that follows its number.
    if (header.format > kind.format())
        throw NewerArchive(
            fmt::format("the {} is {}newer than this Kith: it is of format {}, and this reads up to {}",
                        kind.noun, is_intact ? "" : "altered, or ", header.format, kind.format()));
    if (!is_intact || header.format == 0)
        throw refuse("altered: its header does not match its checksum");
    if (body.size() < header.body_size)
        throw refuse(fmt::format("truncated: it has {} of its {} bytes", file.size(),
                                 sizeof header + header.body_size));
    if (body.size() > header.body_size)
        throw refuse(fmt::format("altered: {} bytes follow its end", body.size() - header.body_size));
    if (hash_bytes(body.data(), body.size()) != header.body_checksum)
        throw refuse("altered: its contents do not match their checksum");
    return header;
}

} // namespace

std::string seal(const Column& root, const FileKind& kind) {
    const Encoded plain = encode(root);
    std::string file(sizeof(Header), '\0');
    append_compressed(plain, file);
    const std::string_view body = std::string_view(file).substr(sizeof(Header));
    Header header{{},          kind.format(),      0,
                  body.size(), plain.bytes.size(), hash_bytes(body.data(), body.size())};
    kind.magic.copy(header.magic.data(), header.magic.size());
    header.header_checksum = checksum_of(header);
    std::memcpy(file.data(), &header, sizeof header);
    return file;
}

Column unseal(std::string_view file, const FileKind& kind) {
    const Header header = checked_header(file, kind);
    try {
        Column root = decode(decompressed(file.substr(sizeof header), header.plain_size));
        for (const Migration migrate : kind.migrations.subspan(header.format - 1))
            migrate(root);
        return root;
    } catch (const ArchiveFault& fault) {
        throw malformed_file(kind, fault.what());
    }
}

std::optional<std::uint64_t> sealed_size(std::string_view bytes) {
    Header header;
    if (bytes.size() < sizeof header)
        return std::nullopt;
    std::memcpy(&header, bytes.data(), sizeof header);
    const bool is_intact = header.header_checksum == checksum_of(header) && header.body_size <= INT64_MAX;
    return is_intact ? std::optional(sizeof header + header.body_size) : std::nullopt;
}

bool is_start_of_header(std::string_view bytes, const FileKind& kind) {
    return bytes.size() < sizeof(Header) && kind.magic.starts_with(bytes.substr(0, kind.magic.size()));
}

ArchiveFault malformed_file(const FileKind& kind, std::string_view problem) {
    return ArchiveFault(fmt::format("the {} is malformed: {}", kind.noun, problem));
}

} // namespace kith
