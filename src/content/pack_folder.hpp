/// Packs on disk and in memory: which folder a name means, and which files in it count.
#pragma once

#include "content/pack.hpp"

#include <filesystem>
#include <optional>
#include <span>

namespace kith {

/// The keys of pack.yaml that are about the pack itself.
struct Manifest {
    std::string name;
    std::string description;
    std::vector<Text> extends;
    std::vector<Text> remove;
};

void describe(Fields<Manifest>& fields);

bool is_yaml_file(const std::filesystem::path& file);
bool is_csv_file(const std::filesystem::path& file);

/// The disk, with some folders held in memory instead. A folder is read wholly from one or the other.
class PackFolders {
public:
    using Path = std::filesystem::path;

    PackFolders(std::span<const Path> shipped, std::span<const PackFile> held);

    /// Null unless it is in memory.
    const PackFile* held(const Path& file) const;
    bool holds_folder(const Path& folder) const;

    bool is_file(const Path& path) const;
    bool is_same(const Path& a, const Path& b) const;
    /// The name of the folder that `file` is in. It is never empty.
    std::string folder_name(const Path& file) const;
    /// What lies directly in a folder and is not hidden, in order of name.
    std::vector<Path> entries_of(const Path& folder) const;
    std::optional<std::string> read(const Path& file, std::size_t most_bytes, Diagnostics& diagnostics) const;

    /// The folder's pack.yaml, if it has one. An empty path is the current folder.
    std::optional<Path> manifest_in(const Path& folder) const;
    /// The pack.yaml of the shipped pack of that name.
    std::optional<Path> find_shipped(std::string_view name) const;
    /// The pack.yaml of the pack that `extends` names in `file`: another one in memory, a shipped one, or
    /// else a path from that file.
    std::optional<Path> find_extended(std::string_view name, const Path& file) const;
    /// Says why `name`, taken from the folder `from`, is no pack.
    void report_missing(const Text& name, const Path& from, Diagnostics& diagnostics) const;

private:
    std::span<const Path> shipped_;
    std::span<const PackFile> held_;
    std::vector<Path> held_paths_; ///< In their plainest spelling.
};

} // namespace kith
