#include "space/nav/clutter.hpp"

#include "space/nav/probe.hpp"

namespace kith::nav {

Clutter::Clutter(const RouteMap& map, std::span<const NavPoint> sites)
    : map_(map.share()), sites_(sites.begin(), sites.end()) {
    patches_.reserve(sites.size());
    for (const NavPoint& site : sites)
        patches_.push_back(map.mesh().patch_of(site.polygon));
}

std::optional<float> Clutter::search_m(SiteId from, SiteId to, KeyRing keys) const {
    const Route route = map_->find(sites_[from.index], sites_[to.index].position, keys);
    return route.status == RouteStatus::complete ? std::optional(static_cast<float>(route.cost_m()))
                                                 : std::nullopt;
}

NavPoint Clutter::place(const NavPoint& point, SiteId from, SiteId to, float share, KeyRing keys) const {
    constexpr double same_floor_m = 0.01;
    constexpr double widest_detour_m = 64;
    if (!(share > 0 && share < 1))
        return sites_[share >= 1 ? to.index : from.index];
    const NavMesh& mesh = map_->mesh();
    const Surface& surface = mesh.surface();
    const Point2 at = from_above(point.position);
    const Row row = mesh.holds(point.polygon) ? surface.row_of(point.polygon) : no_row;
    const bool is_kept = row != no_row && surface.contains(row, at) &&
                         std::abs(surface.height_at(row, at) - point.position.y) < same_floor_m;
    std::optional<NavPoint> found = is_kept ? point : mesh.nearest(point.position, mesh.snap_reach_m());

    const IslandId start = patches_[from.index];
    const IslandId end = patches_[to.index];
    const MeshLinks& links = map_->links();
    if (const IslandId patch = found ? mesh.patch_of(found->polygon) : IslandId();
        found && (patch == start || (links.join(start, patch, keys) && links.join(patch, end, keys))))
        return *found;
    int work = 0;
    return find_nearest(surface, {point.position, widest_detour_m, start}, work).value_or(sites_[from.index]);
}

} // namespace kith::nav
