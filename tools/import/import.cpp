#include "import/import.hpp"

#include "core/files.hpp"
#include "import/formats.hpp"

#include <algorithm>

namespace kith {

namespace {

using namespace importing;

Level import_tmx(const Input& input) {
    return import_tiled(input, parse_tiled_xml(input));
}

/// Tiled and GeoJSON both use `.json`, so the content decides.
Level import_json(const Input& input) {
    const Element root = parse_level_json(input, input.bytes);
    if (root.has("layers") || root.has("tilewidth"))
        return import_tiled(input, root);
    if (root.has("features") || root.has("geometry") || root.has("coordinates") || root.has("geometries"))
        return import_geojson(input, root);
    input.fail(root.line, "this is JSON, but neither a Tiled map nor GeoJSON",
               "a Tiled map has 'layers', and GeoJSON has 'features'");
}

struct Format {
    std::string_view extension;
    Level (*read)(const Input&);
    bool is_text = true; ///< False where the reader decodes the bytes itself.
};

constexpr std::array formats{
    Format{".tmx", import_tmx},
    Format{".tmj", import_json},
    Format{".json", import_json},
    Format{".geojson", import_json},
    Format{".osm", import_osm_xml, false},
    Format{".pbf", import_osm_pbf, false},
    Format{".map", import_movingai},
    Format{".obj", import_obj},
    Format{".gltf", import_gltf},
    Format{".glb", import_gltf, false},
};

const Format* format_of(const std::filesystem::path& path) {
    std::string name = lower_case(to_utf8(path.filename()));
    if (name.ends_with(".osm.xml"))
        name.resize(name.rfind('.'));
    const auto* found = std::find_if(formats.begin(), formats.end(),
                                     [&](const Format& format) { return name.ends_with(format.extension); });
    return found == formats.end() ? nullptr : found;
}

std::string known_extensions() {
    std::string list;
    for (const Format& format : formats)
        list += fmt::format("{}{}", list.empty() ? "" : ", ", format.extension);
    return list;
}

Level read_level(Input& input, const Format& format) {
    if (format.is_text && !decode(input))
        return {};
    if (trimmed(input.bytes).empty())
        input.fail(0, "the file is empty", "save the level again");
    if (input.bytes.starts_with("version https://git-lfs"))
        input.fail(1, "this is a Git LFS pointer, not the level itself", "run `git lfs pull`");
    Level level = format.read(input);
    if (level.storeys_m.empty())
        level.storeys_m = {0};
    translate(level, input.source.offset);
    return level;
}

} // namespace

Level import_level(const std::filesystem::path& path, const LevelSource& source, Diagnostics& diagnostics) {
    const Where asked_at = source.file.where.file.empty() ? Where{to_utf8(path)} : source.file.where;
    const Format* format = format_of(path);
    if (format == nullptr) {
        diagnostics.error(asked_at,
                          fmt::format("'{}' is in no level format that Kith reads", to_utf8(path.filename())),
                          "use a file that ends in one of " + known_extensions());
        return {};
    }

    // Readers stop at their own errors, and must not be stopped by those of the rest of the pack.
    Diagnostics found;
    Level level;
    if (std::optional<std::string> bytes = read_file(path, limit::file_bytes, asked_at, found)) {
        Input input{path, std::move(*bytes), source, found};
        input.attempt([&] { level = read_level(input, *format); });
    }
    for (const Diagnostic& error : found.errors())
        diagnostics.error({error.file, error.line}, error.problem, error.remedy);
    if (found.failed())
        return {};
    for (const Diagnostic& warning : found.warnings())
        diagnostics.warning({warning.file, warning.line}, warning.problem, warning.remedy);
    for (const Diagnostic& note : found.notes())
        diagnostics.note({note.file, note.line}, note.problem, note.remedy);
    return level;
}

bool is_level_file(const std::filesystem::path& path) {
    return format_of(path) != nullptr;
}

} // namespace kith
