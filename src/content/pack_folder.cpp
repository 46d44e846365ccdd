#include "content/pack_folder.hpp"

#include "content/encoding.hpp"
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

bool is_same_on_disk(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

/// Without '..', unless a link on the way gives it another meaning.
fs::path tidied(const fs::path& path) {
    const fs::path plain = path.lexically_normal();
    return is_same_on_disk(plain, path) ? plain : path;
}

/// The one spelling of a path in memory: no dots and no last slash, and nothing for the current folder.
fs::path plainest(const fs::path& path) {
    return (path / "x").lexically_normal().parent_path();
}

bool is_bare_name(std::string_view name) {
    return !name.empty() && !name.starts_with('.') && name.find_first_of("/\\") == std::string_view::npos;
}

std::vector<std::string> names_on_disk(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code failure;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, failure);
         !failure && entry != fs::directory_iterator(); entry.increment(failure))
        names.push_back(to_utf8(entry->path().filename()));
    return names;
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

PackFolders::PackFolders(std::span<const Path> shipped, std::span<const PackFile> held)
    : shipped_(shipped), held_(held) {
    for (const PackFile& file : held)
        held_paths_.push_back(plainest(path_from(file.path)));
}

const PackFile* PackFolders::held(const Path& file) const {
    const auto found = std::find(held_paths_.begin(), held_paths_.end(), plainest(file));
    return found != held_paths_.end() ? &held_[found - held_paths_.begin()] : nullptr;
}

bool PackFolders::holds_folder(const Path& folder) const {
    const Path plain = plainest(folder);
    return std::any_of(held_paths_.begin(), held_paths_.end(),
                       [&](const Path& file) { return file.parent_path() == plain; });
}

bool PackFolders::is_file(const Path& path) const {
    if (holds_folder(path.parent_path()) || holds_folder(path))
        return held(path) != nullptr;
    std::error_code ignored;
    return fs::exists(path, ignored) && !fs::is_directory(path, ignored);
}

bool PackFolders::is_same(const Path& a, const Path& b) const {
    const auto is_held = [&](const Path& path) { return held(path) != nullptr || holds_folder(path); };
    return is_held(a) || is_held(b) ? plainest(a) == plainest(b) : is_same_on_disk(a, b);
}

std::string PackFolders::folder_name(const Path& file) const {
    std::error_code ignored;
    const Path whole = holds_folder(file.parent_path()) ? file : fs::absolute(file, ignored);
    const std::string name = to_utf8(whole.lexically_normal().parent_path().filename());
    return name.empty() || name == ".." ? "pack" : name;
}

std::vector<fs::path> PackFolders::entries_of(const Path& folder) const {
    std::vector<std::string> names;
    const Path plain = plainest(folder);
    for (const Path& file : held_paths_)
        if (file.parent_path() == plain)
            names.push_back(to_utf8(file.filename()));
    if (names.empty())
        names = names_on_disk(folder);
    std::sort(names.begin(), names.end());

    std::vector<Path> entries;
    for (const std::string& name : names)
        if (!name.starts_with('.') && !name.starts_with("~$")) // The second is Excel's lock on an open file.
            entries.push_back(folder / path_from(name));
    return entries;
}

std::optional<std::string> PackFolders::read(const Path& file, std::size_t most_bytes,
                                             Diagnostics& diagnostics) const {
    const PackFile* found = held(file);
    if (found == nullptr)
        return read_file(file, most_bytes, {to_utf8(file)}, diagnostics);
    if (!fits_limit(found->bytes, most_bytes, to_utf8(file), diagnostics))
        return std::nullopt;
    return found->bytes;
}

std::optional<fs::path> PackFolders::manifest_in(const Path& folder) const {
    const bool is_held = holds_folder(folder);
    std::error_code ignored;
    for (const char* name : {"pack.yaml", "pack.yml"})
        if (is_held ? held(folder / name) != nullptr : fs::exists(folder / name, ignored))
            return is_held ? plainest(folder / name) : tidied(folder / name);
    return std::nullopt;
}

std::optional<fs::path> PackFolders::find_shipped(std::string_view name) const {
    if (!is_bare_name(name))
        return std::nullopt;
    for (const Path& folder : shipped_)
        if (std::optional<Path> manifest = manifest_in(folder / path_from(name)))
            return manifest;
    return std::nullopt;
}

std::optional<fs::path> PackFolders::find_extended(std::string_view name, const Path& file) const {
    if (is_bare_name(name) && holds_folder(path_from(name)))
        if (std::optional<Path> manifest = manifest_in(path_from(name));
            manifest && !is_same(*manifest, file))
            return manifest;
    if (std::optional<Path> manifest = find_shipped(name))
        return manifest;
    if (name.empty())
        return std::nullopt;
    Path path = file.parent_path() / path_from(name);
    if (held(file) != nullptr)
        path = plainest(path);
    return manifest_in(path.stem() == "pack" && is_yaml_file(path) ? path.parent_path() : path);
}

void PackFolders::report_missing(const Text& name, const Path& from, Diagnostics& diagnostics) const {
    std::error_code ignored;
    const Path path = from / path_from(name.text);
    if (!name.empty() && (holds_folder(path) || fs::is_directory(path, ignored))) {
        diagnostics.error(name.where, fmt::format("the folder '{}' has no pack.yaml", name.text),
                          "add one that says 'extends: base', or name the folder that has one");
        return;
    }
    std::vector<std::string> names;
    const auto offer = [&](const Path& folder, std::string known) {
        if (manifest_in(folder) && std::find(names.begin(), names.end(), known) == names.end())
            names.push_back(std::move(known));
    };
    for (const Path& file : held_paths_) {
        const Path folder = file.parent_path();
        const bool is_shipped =
            std::find(shipped_.begin(), shipped_.end(), folder.parent_path()) != shipped_.end();
        offer(folder, folder.empty() ? "." : to_utf8(is_shipped ? folder.filename() : folder));
    }
    for (const Path& folder : shipped_)
        for (const Path& entry : entries_of(folder))
            offer(entry, to_utf8(entry.filename()));
    const std::string guess = suggest(name.text, std::vector<std::string_view>(names.begin(), names.end()));
    const std::string by_path = "give the path of a folder that holds a pack.yaml";
    diagnostics.error(name.where, fmt::format("there is no pack '{}'", name.text),
                      names.empty()          ? by_path
                      : guess.ends_with('?') ? guess
                                             : by_path + ", or " + guess);
}

} // namespace kith
