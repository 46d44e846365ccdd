/// A copy of the files that a pack was read from, which reads the same on any machine.
///
/// Each folder goes by its own name alone, so the copy says nothing of where it came from. Since `extends`
/// may name a path, a hidden file beside each manifest lists the folders that it led to, one to a line.
#pragma once

#include "content/pack_folder.hpp"

namespace kith {

class PackCopy {
public:
    explicit PackCopy(const PackFolders& folders) : folders_(folders) {}

    /// Replaces any earlier copy of that file.
    void keep(const std::filesystem::path& file, std::string bytes);
    /// For one whose path from the folder of `beside` is `name`.
    void keep(const std::filesystem::path& beside, const std::filesystem::path& name, std::string bytes);
    /// Notes where the next entry of `extends` in `file` led.
    void keep_link(const std::filesystem::path& file, const std::optional<std::filesystem::path>& manifest);

    std::string folder_of(const std::filesystem::path& file);
    std::string path_of(const std::filesystem::path& file);
    std::vector<std::string> folders_on_disk() const;
    std::vector<PackFile> take() { return std::move(files_); }

private:
    std::string& bytes_at(const std::string& path);

    const PackFolders& folders_;
    std::vector<std::pair<std::filesystem::path, std::string>> names_; ///< Of the folders met so far.
    std::vector<PackFile> files_;
};

/// If `file` is in a copy, the pack.yaml that the entry of its `extends` at `index` led to.
std::optional<std::filesystem::path> follow_link(const PackFolders& folders,
                                                 const std::filesystem::path& file, std::size_t index);

} // namespace kith
