/// Where the program finds what is installed with it, and keeps what it can make or fetch again.
#pragma once

#include <filesystem>

namespace kith::cli {

/// The variable's value, or `otherwise` if it is not set.
std::string from_environment(const char* variable, const std::string& otherwise = {});

/// Below ../share/kith.
std::filesystem::path shared_file(const std::string& program, const char* name);
/// Below the user's cache. It is empty if they have none.
std::string cache_folder(const char* name);

} // namespace kith::cli
