/// Ways that leave the mesh, such as jumps, ladders and lifts. They lie over it, and change no polygon.
#pragma once

#include "space/nav/navmesh.hpp"

namespace kith {

/// A bit for each key that someone holds.
using KeyRing = std::uint64_t;

struct MeshLink {
    Point from{};
    Point to{};
    float seconds = 1;
    float cost_m = 1; ///< The walk that takes as long.
    bool is_one_way = false;
    KeyRing needs = 0;        ///< Any one of these, or none.
    std::uint32_t number = 0; ///< This and the kind are the caller's own, and come back in routes.
    std::uint32_t kind = 0;
};

/// A link, taken one way.
struct Hop {
    MeshLink link;
    NavPoint from;
    NavPoint to;
    IslandId from_patch;
    IslandId to_patch;

    bool admits(KeyRing keys) const { return link.needs == 0 || (link.needs & keys) != 0; }
};

/// Where the end of a link stands. Nothing if it has no ground near it.
std::optional<NavPoint> footing_of(const NavMesh& mesh, const Point& end);

/// The links of one mesh.
class MeshLinks {
public:
    MeshLinks() = default;
    /// One that has an end with no footing is left out.
    MeshLinks(const NavMesh& mesh, std::span<const MeshLink> links);

    std::span<const Hop> hops() const { return hops_; } ///< In order of the patch that they leave.
    std::span<const Hop> leaving(IslandId patch) const;
    bool lead_to(IslandId patch, KeyRing keys) const;
    /// Whether someone with these keys can get from one patch to another, or is there already.
    bool join(IslandId from, IslandId to, KeyRing keys) const;

    /// No trip costs less than its straight line less this.
    double saving_m() const { return saving_m_; }
    double longest_m() const { return longest_m_; }
    /// The most ground that any covers for a metre of its cost, and at least 1.
    double haste() const { return haste_; }

    /// By patch, the largest of those that links join it to, whichever way they run and whoever may use them.
    /// Empty if they join none.
    std::vector<IslandId> islands(const NavMesh& mesh) const;

private:
    std::vector<Hop> hops_;
    double saving_m_ = 0;
    double longest_m_ = 0;
    double haste_ = 1;
};

} // namespace kith
