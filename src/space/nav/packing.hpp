/// Arrays of plain numbers to and from bytes, for the files of a bake. Items must have no padding.
#pragma once

#include "space/nav/tile.hpp"

#include <cstring>

namespace kith::nav {

template <class T>
void put(std::string& bytes, const T& item) {
    static_assert(std::is_trivially_copyable_v<T>);
    bytes.append(reinterpret_cast<const char*>(&item), sizeof item);
}

template <class T>
void put(std::string& bytes, const std::vector<T>& items) {
    put(bytes, static_cast<std::uint32_t>(items.size()));
    if (!items.empty())
        bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T));
}

/// Each takes from the front of `bytes`, and returns false if they run out.
template <class T>
bool take(std::string_view& bytes, T& item) {
    static_assert(std::is_trivially_copyable_v<T>);
    if (sizeof item > bytes.size())
        return false;
    std::memcpy(&item, bytes.data(), sizeof item);
    bytes.remove_prefix(sizeof item);
    return true;
}

template <class T>
bool take(std::string_view& bytes, std::vector<T>& items) {
    std::uint32_t count = 0;
    if (!take(bytes, count) || count > bytes.size() / sizeof(T))
        return false;
    items.resize(count);
    if (count > 0)
        std::memcpy(items.data(), bytes.data(), count * sizeof(T));
    bytes.remove_prefix(count * sizeof(T));
    return true;
}

inline void put(std::string& bytes, const TileMesh& tile) {
    put(bytes, tile.polygons);
    put(bytes, tile.corners);
    put(bytes, tile.triangles);
}

/// Also false if its polygons do not add up to its corners and triangles. Neighbours are not checked.
inline bool take(std::string_view& bytes, TileMesh& tile) {
    if (!take(bytes, tile.polygons) || !take(bytes, tile.corners) || !take(bytes, tile.triangles))
        return false;
    std::uint64_t corners = 0;
    std::uint64_t triangles = 0;
    for (const TileMesh::Polygon& polygon : tile.polygons) {
        if (polygon.corner_count < 3)
            return false;
        corners += polygon.corner_count;
        triangles += polygon.triangle_count;
    }
    return tile.polygons.size() <= 0xffff && corners == tile.corners.size() &&
           triangles == tile.triangles.size();
}

} // namespace kith::nav
