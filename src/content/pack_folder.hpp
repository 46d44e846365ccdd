/// Packs on disk: which folder a name means, and which files in it count.
#pragma once

#include "core/diagnostics.hpp"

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
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// The folder's pack.yaml, if it has one. An empty path is the current folder.
std::optional<std::filesystem::path> manifest_in(const std::filesystem::path& folder);

/// What lies directly in a folder and is not hidden, in order of name.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

/// The pack.yaml of the shipped pack of that name.
std::optional<std::filesystem::path> find_shipped(std::string_view name,
                                                  std::span<const std::filesystem::path> shipped);

/// The pack.yaml of the pack that `extends` names in `file`: a shipped pack, or else a path from that file.
std::optional<std::filesystem::path> find_extended(std::string_view name, const std::filesystem::path& file,
                                                   std::span<const std::filesystem::path> shipped);

/// Says why `name`, taken from the folder `from`, is no pack.
void report_missing_pack(const Text& name, const std::filesystem::path& from,
                         std::span<const std::filesystem::path> shipped, Diagnostics& diagnostics);

} // namespace kith
