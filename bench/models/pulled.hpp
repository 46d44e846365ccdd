/// Where `kith models pull` has put a model.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace kith::bench {

/// An environment variable may name another file.
inline std::string model_file(const std::string& pulled, const char* variable = "") {
    const auto set_or = [](const char* name, const std::string& otherwise) {
        const char* value = std::getenv(name);
        return value != nullptr && *value != '\0' ? value : otherwise;
    };
    const std::string cache = set_or("XDG_CACHE_HOME", set_or("HOME", "") + "/.cache");
    std::string file = set_or(variable, set_or("KITH_MODELS", cache + "/kith/models") + '/' + pulled);
    if (!std::filesystem::exists(file))
        throw std::runtime_error(file + " is missing; run 'kith models pull default'");
    return file;
}

} // namespace kith::bench
