#include "content/pack_copy.hpp"

#include "core/files.hpp"

#include <algorithm>

namespace kith {

namespace fs = std::filesystem;

namespace {

fs::path links_of(const fs::path& file) {
    return file.parent_path() / path_from('.' + to_utf8(file.filename()) + ".extends");
}

} // namespace

std::string PackCopy::folder_of(const fs::path& file) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    for (const auto& [known, name] : names_)
        if (folders_.is_same(known, folder))
            return name;
    std::string name = folders_.folder_name(file);
    std::replace_if(
        name.begin(), name.end(), [](char letter) { return letter == '\n' || letter == '\\'; }, '_');
    while (std::any_of(names_.begin(), names_.end(), [&](const auto& known) { return known.second == name; }))
        name += '+';
    return names_.emplace_back(folder, name).second;
}

std::string PackCopy::path_of(const fs::path& file) {
    return folder_of(file) + '/' + to_utf8(file.filename());
}

std::vector<std::string> PackCopy::folders_on_disk() const {
    std::vector<std::string> paths;
    std::error_code ignored;
    for (const auto& [folder, name] : names_)
        if (!folders_.holds_folder(folder))
            paths.push_back(to_utf8(fs::absolute(folder, ignored).lexically_normal()));
    return paths;
}

std::string& PackCopy::bytes_at(const std::string& path) {
    const auto found =
        std::find_if(files_.begin(), files_.end(), [&](const PackFile& file) { return file.path == path; });
    return found != files_.end() ? found->bytes : files_.emplace_back(PackFile{path}).bytes;
}

void PackCopy::keep(const fs::path& file, std::string bytes) {
    bytes_at(path_of(file)) = std::move(bytes);
}

void PackCopy::keep(const fs::path& beside, const fs::path& name, std::string bytes) {
    std::string path = folder_of(beside);
    for (const fs::path& part : name)
        path += '/' + to_utf8(part);
    bytes_at(path) = std::move(bytes);
}

void PackCopy::keep_link(const fs::path& file, const std::optional<fs::path>& manifest) {
    const std::string line = (manifest ? folder_of(*manifest) : "") + '\n';
    bytes_at(path_of(links_of(file))) += line;
}

std::optional<fs::path> follow_link(const PackFolders& folders, const fs::path& file, std::size_t index) {
    const PackFile* links = folders.held(links_of(file));
    std::string_view lines = links != nullptr ? std::string_view(links->bytes) : "";
    for (; index > 0 && !lines.empty(); --index)
        lines.remove_prefix(std::min(lines.find('\n'), lines.size() - 1) + 1);
    const fs::path folder = path_from(lines.substr(0, lines.find('\n')));
    return !folder.empty() && folders.holds_folder(folder) ? folders.manifest_in(folder) : std::nullopt;
}

} // namespace kith
