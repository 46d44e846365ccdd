/// The walkable surface of a level for one agent profile. Every query is const and thread-safe.
#pragma once

#include "core/diagnostics.hpp"
#include "core/jobs.hpp"
#include "space/level/level.hpp"
#include "space/nav/profile.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>

namespace kith {

/// A polygon by (tile, layer, index), which does not depend on the order in which tiles were loaded.
using PolygonId = Id<struct PolygonTag, std::uint64_t>;
/// A part of the mesh within which every point can be reached from every other.
using IslandId = Id<struct IslandTag>;

/// A point that lies on the mesh.
struct NavPoint {
    Point position{};
    PolygonId polygon;
};

inline void describe(Fields<NavPoint>& fields) {
    fields.add("position", &NavPoint::position, "Where it is.").unit("m");
    fields.add("polygon", &NavPoint::polygon, "The polygon under it.");
}

/// An edge of the mesh, relative to the point that was asked about. A body's centre may touch it.
struct Wall {
    Vec2 from;
    Vec2 to;
};

struct BakeOptions {
    std::filesystem::path cache_folder; ///< Empty for no cache.
    Where level_at;                     ///< Where to report a level that cannot be baked.
};

class NavMesh {
public:
    /// Nothing after an error.
    static std::unique_ptr<NavMesh> bake(const Level& level, const AgentProfile& profile,
                                         const BakeOptions& options, const Jobs& jobs,
                                         Diagnostics& diagnostics);
    ~NavMesh();

    const AgentProfile& profile() const;

    /// The nearest walkable point within `reach_m`, on the given island if there is one.
    std::optional<NavPoint> nearest(Point point, double reach_m, IslandId island = {}) const;

    IslandId island_of(PolygonId polygon) const;
    std::span<const double> island_areas_m2() const; ///< By island.

    /// A point drawn evenly by area from an island.
    NavPoint random_point(IslandId island, std::uint64_t random_bits) const;

    /// Moves a short way along the surface, sliding along walls and following the height of the floor.
    NavPoint slide(const NavPoint& from, Vec2 offset) const;

    /// Whether a straight walk gets from one to the other.
    bool is_clear(const NavPoint& from, const NavPoint& to) const;

    /// Fills `walls` with the nearest edges within `reach_m` on this floor, and returns how many.
    std::size_t walls_near(const NavPoint& point, float reach_m, std::span<Wall> walls) const;
};

} // namespace kith
