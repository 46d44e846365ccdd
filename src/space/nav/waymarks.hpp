/// Points that are known to be on the mesh even while their ground is not loaded: the gates, and a world's
/// sites. A route to a far goal heads for the one that is nearest to it.
#pragma once

#include "space/nav/gates.hpp"

namespace kith::nav {

class Waymarks {
public:
    explicit Waymarks(const Gates& gates) : gates_(gates) {}

    void set_sites(std::span<const NavPoint> sites);

    /// Among the tile of `point` and those around it, on the given island if there is one.
    std::optional<NavPoint> nearest(Point point, IslandId island, int& work) const;

    std::size_t bytes() const { return bytes_in(sites_); }

private:
    std::span<const NavPoint> sites_in(Row tile) const;

    const Gates& gates_;
    std::vector<NavPoint> sites_; ///< In order of polygon, and so of tile.
};

} // namespace kith::nav
