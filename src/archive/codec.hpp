/// Columns as bytes, with their names and shapes, laid out to compress well. docs/saves.md has the format.
#pragma once

#include "archive/column.hpp"
#include "archive/fault.hpp"

namespace kith {

struct Encoded {
    std::string bytes;
    std::vector<std::size_t> seams; ///< Offsets at which the bytes change in kind, for a compressor.
};

/// Of a column of one row.
Encoded encode(const Column& column);

/// The counts and lengths of the result agree with its parts, whatever the bytes. Throws ArchiveFault.
Column decode(std::string_view bytes);

/// Any described value. Names are written once for a list, so encode many small values as one list.
inline std::string encode_value(Value value) {
    return encode(column_of(value)).bytes;
}

/// `data` is of `type`, and as it was constructed. Throws ArchiveFault.
inline void decode_value(std::string_view bytes, const Type& type, void* data) {
    fill_from(decode(bytes), type, data);
}

} // namespace kith
