#include "space/nav/cache.hpp"

#include "core/files.hpp"
#include "core/hash.hpp"
#include "space/nav/packing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace kith::nav {

namespace {

namespace fs = std::filesystem;

/// Raise this with any change to the file's layout or to what a bake makes.
constexpr std::uint64_t format_version = 3;
constexpr std::size_t most_files = 64;
constexpr std::uintmax_t most_bytes = std::uintmax_t{512} << 20;
constexpr std::string_view extension = ".kithnav";

/// A file is a checksum seeded with its key, then each tile's three arrays, each after its length.
fs::path file_for(const fs::path& folder, std::uint64_t key) {
    return folder / fmt::format("{:016x}{}", key, extension);
}

bool knows_neighbours(const TileMesh& mesh) {
    return std::all_of(mesh.corners.begin(), mesh.corners.end(), [&](const TileMesh::Corner& corner) {
        return corner.neighbour == TileMesh::no_neighbour || corner.neighbour < mesh.polygons.size();
    });
}

/// Only files that the cache itself names are counted or removed.
void trim(const fs::path& folder, const fs::path& kept) {
    std::error_code failure;
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        std::error_code ignored;
        if (entry->path().extension() == extension && entry->is_regular_file(ignored))
            files.emplace_back(entry->last_write_time(ignored), entry->path());
    }
    std::sort(files.rbegin(), files.rend());
    std::uintmax_t total = 0;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const std::uintmax_t size = fs::file_size(files[i].second, failure);
        total += failure ? 0 : size;
        if ((i >= most_files || total > most_bytes) && files[i].second != kept)
            fs::remove(files[i].second, failure);
    }
}

} // namespace

std::uint64_t bake_key(const Level& level, const AgentProfile& profile) {
    return hash_of(level.blocks,
                   hash_of(level.triangles, hash_of(level.vertices, hash_of(profile, format_version))));
}

std::optional<std::vector<TileMesh>> load_tiles(const fs::path& folder, std::uint64_t key,
                                                std::size_t tile_count) {
    Diagnostics ignored;
    const std::optional<std::string> file = read_file(file_for(folder, key), most_bytes, {}, ignored);
    if (!file)
        return std::nullopt;
    std::string_view bytes = *file;
    std::uint64_t checksum = 0;
    if (!take(bytes, checksum) || checksum != hash_bytes(bytes.data(), bytes.size(), key))
        return std::nullopt;
    std::vector<TileMesh> tiles(tile_count);
    for (TileMesh& tile : tiles)
        if (!take(bytes, tile) || !knows_neighbours(tile))
            return std::nullopt;
    // Writing a byte over itself marks the file as used, with no clock.
    std::fstream(file_for(folder, key), std::ios::binary | std::ios::in | std::ios::out).put(file->front());
    return tiles;
}

void store_tiles(const fs::path& folder, std::uint64_t key, std::span<const TileMesh> tiles) {
    std::string bytes;
    for (const TileMesh& tile : tiles)
        put(bytes, tile);
    if (bytes.size() >= most_bytes)
        return;
    const std::uint64_t checksum = hash_bytes(bytes.data(), bytes.size(), key);

    // Writers that share a draft write the same bytes, and the checksum catches one that is cut short.
    const fs::path draft = folder / fmt::format("{:016x}.draft{}", key, extension);
    std::error_code failure;
    fs::create_directories(folder, failure);
    std::ofstream out(draft, std::ios::binary);
    out.write(reinterpret_cast<const char*>(&checksum), sizeof checksum) << bytes;
    out.close();
    if (out)
        fs::rename(draft, file_for(folder, key), failure);
    if (!out || failure)
        fs::remove(draft, failure);
    trim(folder, file_for(folder, key));
}

} // namespace kith::nav
