#include "cli/folders.hpp"

#include <cstdlib>

namespace kith::cli {

std::string from_environment(const char* variable, const std::string& otherwise) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : otherwise;
}

std::filesystem::path shared_file(const std::string& program, const char* name) {
    std::error_code error;
    std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error)
        self = std::filesystem::weakly_canonical(program, error);
    const std::filesystem::path file =
        std::filesystem::weakly_canonical(self.parent_path() / "../share/kith" / name, error);
    const std::filesystem::path from_here = file.lexically_proximate(std::filesystem::current_path(error));
    return from_here.empty() || *from_here.begin() == ".." ? file : from_here;
}

std::string cache_folder(const char* name) {
    for (const auto& [variable, below] :
         {std::pair("XDG_CACHE_HOME", "kith"), {"HOME", ".cache/kith"}, {"LOCALAPPDATA", "kith"}})
        if (const std::string folder = from_environment(variable); !folder.empty())
            return (std::filesystem::path(folder) / below / name).string();
    return {};
}

} // namespace kith::cli
