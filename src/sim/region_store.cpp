#include "sim/region_store.hpp"

#include "core/files.hpp"

#include <fmt/core.h>

#include <map>

namespace kith {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const StreamingTuning& tuning) {
    return (path_from(tuning.folder.where.file).parent_path() / path_from(tuning.folder.text))
        .lexically_normal();
}

RegionSource source_in(const fs::path& folder) {
    constexpr std::size_t most_bytes = std::size_t{1} << 30;
    // The game may change its working folder while the world runs.
    std::error_code ignored;
    return {to_utf8(folder), [whole = fs::absolute(folder, ignored)](const std::string& name) {
                Diagnostics unsaid;
                return read_file(whole / name, most_bytes, {}, unsaid);
            }};
}

std::optional<std::string> write_in(const fs::path& folder, const std::string& name, std::string_view bytes) {
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    return replace_file(folder / name, bytes);
}

std::unique_ptr<RouteMap> bake_into_memory(const RegionRecipe& recipe, const Where& level_at,
                                           const Settings& settings, Diagnostics& diagnostics) {
    const auto files = std::make_shared<std::map<std::string, std::string>>();
    const RegionWriter keep = [&](const std::string& name, std::string_view bytes) {
        return files->emplace(name, bytes).second;
    };
    if (!bake_regions(recipe, {settings.cache, level_at}, keep, settings.jobs, diagnostics))
        return nullptr;
    return open_regions(recipe, {{}, [files](const std::string& name) { return files->at(name); }},
                        diagnostics);
}

} // namespace

void write_regions(const RegionRecipe& recipe, const StreamingTuning& tuning, const Where& level_at,
                   const Settings& settings, Diagnostics& diagnostics) {
    const fs::path folder = folder_of(tuning);
    std::size_t files = 0;
    std::size_t total_bytes = 0;
    const RegionWriter write = [&](const std::string& name, std::string_view bytes) {
        std::optional<std::string> fault;
        if (!settings.write_region)
            fault = write_in(folder, name, bytes);
        else if (!settings.write_region(name, bytes))
            fault = fmt::format("the game did not take '{}'", name);
        if (fault)
            diagnostics.error(tuning.folder.where, *fault, "put that right, and bake again");
        ++files;
        total_bytes += bytes.size();
        return !fault;
    };
    if (bake_regions(recipe, {settings.cache, level_at}, write, settings.jobs, diagnostics))
        diagnostics.note(tuning.folder.where,
                         fmt::format("baked {} regions and their atlas, {:.1f} MB in all{}", files - 1,
                                     static_cast<double>(total_bytes) / 1e6,
                                     settings.write_region ? "" : ", into " + to_utf8(folder)));
}

std::unique_ptr<RouteMap> read_regions(const RegionRecipe& recipe, const StreamingTuning& tuning,
                                       const Where& level_at, const Settings& settings,
                                       Diagnostics& diagnostics) {
    RegionSource source =
        settings.read_region ? RegionSource{{}, settings.read_region} : source_in(folder_of(tuning));
    if (settings.region_use != RegionUse::read_or_bake)
        return open_regions(recipe, std::move(source), diagnostics);
    Diagnostics unsaid;
    std::unique_ptr<RouteMap> map = open_regions(recipe, std::move(source), unsaid);
    if (map)
        return map;
    diagnostics.note(tuning.folder.where,
                     "no regions match the save's own level, so it was baked again in memory");
    return bake_into_memory(recipe, level_at, settings, diagnostics);
}

} // namespace kith
