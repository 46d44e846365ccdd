/// Fetching one file from a model hub.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

namespace kith::cli {

/// Goes on from wherever an earlier try stopped, and gives the file its name only once its SHA-256 is right.
/// With none given it takes the hub's word for that. `progress` is told how many bytes there are so far.
void download(const std::string& url, const std::filesystem::path& file, std::string sha256,
              const std::function<void(std::int64_t)>& progress);

} // namespace kith::cli
