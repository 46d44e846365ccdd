/// The peer's navmesh: a level baked into tiles by plain Recast, in the steps of its demo.
#pragma once

#include "space/level/level.hpp"
#include "space/nav/profile.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <memory>

namespace kith::bench {

/// Detour works in floats, so its coordinates are measured from the middle of the level.
class DetourMesh {
public:
    struct Spot {
        dtPolyRef polygon = 0; ///< 0 for none.
        Vec3 position{};
    };

    /// Its cells are half the radius and it is eroded by two of them, as Kith's mesh is.
    /// Throws if the level needs more tiles or polygons than Detour's 32-bit references can name.
    DetourMesh(const Level& level, const AgentProfile& profile, int tile_cells = 128);

    dtNavMesh& mesh() const { return *mesh_; }
    const dtNavMeshQuery& query() const { return *query_; } ///< With as many search nodes as Detour allows.
    const AgentProfile& profile() const { return profile_; }

    Vec3 to_local(const Point& point) const { return Vec3(point - origin_); }
    Point to_world(const float* local) const { return origin_ + Point(local[0], local[1], local[2]); }
    Spot nearest(const Point& point, float reach_m = 2) const;

    /// The length of the pulled string from one point to another through a corridor of polygons.
    double length_m(const float* from, const float* to, const dtPolyRef* corridor, int count) const;

private:
    AgentProfile profile_;
    Point origin_{};
    std::unique_ptr<dtNavMesh> mesh_ = std::make_unique<dtNavMesh>();
    std::unique_ptr<dtNavMeshQuery> query_ = std::make_unique<dtNavMeshQuery>();
};

} // namespace kith::bench
