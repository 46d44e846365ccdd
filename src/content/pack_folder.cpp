#include "content/pack_folder.hpp"

#include "content/words.hpp"
#include "core/files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

namespace fs = std::filesystem;

namespace {

std::string extension_of(const fs::path& file) {
    return lower_case(to_utf8(file.extension()));
}

/// Without '..', unless a link on the way gives it another meaning.
fs::path tidied(const fs::path& path) {
    const fs::path plain = path.lexically_normal();
    return is_same_file(plain, path) ? plain : path;
}

} // namespace

void describe(Fields<Manifest>& fields) {
    fields.add("name", &Manifest::name, "What the pack is called; by default, the name of its folder.");
    fields.add("description", &Manifest::description, "What the pack is for.");
    fields.add("extends", &Manifest::extends,
               "The packs that this one is laid over: shipped names, or paths from this pack.");
    fields.add("remove", &Manifest::remove, "Inherited paths to drop, such as objects.well.");
}

bool is_yaml_file(const fs::path& file) {
    return extension_of(file) == ".yaml" || extension_of(file) == ".yml";
}

bool is_csv_file(const fs::path& file) {
    return extension_of(file) == ".csv";
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

std::optional<fs::path> manifest_in(const fs::path& folder) {
    std::error_code ignored;
    for (const char* name : {"pack.yaml", "pack.yml"})
        if (fs::exists(folder / name, ignored))
            return tidied(folder / name);
    return std::nullopt;
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code failure;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, failure);
         !failure && entry != fs::directory_iterator(); entry.increment(failure))
        names.push_back(to_utf8(entry->path().filename()));
    std::sort(names.begin(), names.end());

    std::vector<fs::path> entries;
    for (const std::string& name : names)
        if (!name.starts_with('.') && !name.starts_with("~$")) // The second is Excel's lock on an open file.
            entries.push_back(folder / path_from(name));
    return entries;
}

std::optional<fs::path> find_shipped(std::string_view name, std::span<const fs::path> shipped) {
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string_view::npos)
        return std::nullopt;
    for (const fs::path& folder : shipped)
        if (std::optional<fs::path> manifest = manifest_in(folder / path_from(name)))
            return manifest;
    return std::nullopt;
}

std::optional<fs::path> find_extended(std::string_view name, const fs::path& file,
                                      std::span<const fs::path> shipped) {
    if (std::optional<fs::path> manifest = find_shipped(name, shipped))
        return manifest;
    const fs::path path = file.parent_path() / path_from(name);
    return name.empty()
               ? std::nullopt
               : manifest_in(path.stem() == "pack" && is_yaml_file(path) ? path.parent_path() : path);
}

void report_missing_pack(const Text& name, const fs::path& from, std::span<const fs::path> shipped,
                         Diagnostics& diagnostics) {
    std::error_code ignored;
    if (!name.empty() && fs::is_directory(from / path_from(name.text), ignored)) {
        diagnostics.error(name.where, fmt::format("the folder '{}' has no pack.yaml", name.text),
                          "add one that says 'extends: base', or name the folder that has one");
        return;
    }
    std::vector<std::string> names;
    for (const fs::path& folder : shipped)
        for (const fs::path& entry : entries_of(folder))
            if (std::string known = to_utf8(entry.filename());
                manifest_in(entry) && std::find(names.begin(), names.end(), known) == names.end())
                names.push_back(std::move(known));
    const std::string guess = suggest(name.text, std::vector<std::string_view>(names.begin(), names.end()));
    const std::string by_path = "give the path of a folder that holds a pack.yaml";
    diagnostics.error(name.where, fmt::format("there is no pack '{}'", name.text),
                      names.empty()          ? by_path
                      : guess.ends_with('?') ? guess
                                             : by_path + ", or " + guess);
}

} // namespace kith
