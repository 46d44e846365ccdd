/// Columns as a file: marked, versioned, checksummed and compressed, and brought up to date when opened.
#pragma once

#include "archive/column.hpp"
#include "archive/fault.hpp"

#include <span>

namespace kith {

/// Turns the columns of one format into those of the next. It may throw ArchiveFault.
using Migration = void (*)(Column& root);

struct FileKind {
    std::string_view magic; ///< Eight bytes.
    std::string_view noun;  ///< For messages: "save".
    /// The first is from format 1 to format 2, and so on.
    std::span<const Migration> migrations;

    std::uint32_t format() const { return static_cast<std::uint32_t>(migrations.size() + 1); }
};

std::string seal(const Column& root, const FileKind& kind);

/// Throws an ArchiveFault which says that the file is foreign, truncated, altered, newer or malformed.
Column unseal(std::string_view file, const FileKind& kind);

/// How long the sealed file at the start of `bytes` says that it is, if its header is whole and intact.
std::optional<std::uint64_t> sealed_size(std::string_view bytes);
/// Whether `bytes` could be a header that stops short.
bool is_start_of_header(std::string_view bytes, const FileKind& kind);

/// For a file whose checksum holds and whose contents make no sense.
ArchiveFault malformed_file(const FileKind& kind, std::string_view problem);

} // namespace kith
