/// The page's files, as the build made them from web/.
#pragma once

#include <span>
#include <string_view>

namespace kith::inspector {

struct BuiltInFile {
    std::string_view path;
    std::string_view bytes;
};

std::span<const BuiltInFile> built_in_files();

} // namespace kith::inspector
