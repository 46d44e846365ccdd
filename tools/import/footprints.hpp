/// The buildings of a GeoJSON file, one by one, for planning their insides.
#pragma once

#include <filesystem>
#include <string>

namespace kith::importing {

/// Both are JSON, as kith/import.h describes. Throws std::runtime_error if the file cannot be read at all.
std::string read_footprints(const std::filesystem::path& path, std::string_view building_tags);

} // namespace kith::importing
