/// The packs that are compiled into the library, for games with no file system. cmake/EmbedPacks.cmake writes
/// them out.
#pragma once

#include <span>
#include <string_view>

namespace kith {

struct BuiltInFile {
    std::string_view path; ///< Such as "base/pack.yaml".
    std::string_view bytes;
};

std::span<const BuiltInFile> built_in_files();

} // namespace kith
