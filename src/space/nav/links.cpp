#include "space/nav/links.hpp"

#include <algorithm>

namespace kith {

std::optional<NavPoint> footing_of(const NavMesh& mesh, const Point& end) {
    return mesh.nearest(end, mesh.snap_reach_m() / 2);
}

MeshLinks::MeshLinks(const NavMesh& mesh, std::span<const MeshLink> links) {
    for (const MeshLink& link : links) {
        const std::optional<NavPoint> from = footing_of(mesh, link.from);
        const std::optional<NavPoint> to = footing_of(mesh, link.to);
        if (!from || !to)
            continue;
        const IslandId from_patch = mesh.patch_of(from->polygon);
        const IslandId to_patch = mesh.patch_of(to->polygon);
        hops_.push_back({link, *from, *to, from_patch, to_patch});
        if (!link.is_one_way)
            hops_.push_back({link, *to, *from, to_patch, from_patch});
        const double length_m = glm::distance(from->position, to->position);
        saving_m_ += std::max(length_m - link.cost_m, 0.0);
        longest_m_ = std::max(longest_m_, length_m);
        haste_ = std::max(haste_, length_m / std::max(link.cost_m, 1e-3F));
    }
    std::ranges::stable_sort(hops_, {}, &Hop::from_patch);
}

std::span<const Hop> MeshLinks::leaving(IslandId patch) const {
    return {std::ranges::lower_bound(hops_, patch, {}, &Hop::from_patch),
            std::ranges::upper_bound(hops_, patch, {}, &Hop::from_patch)};
}

bool MeshLinks::lead_to(IslandId patch, KeyRing keys) const {
    return std::ranges::any_of(hops_,
                               [&](const Hop& hop) { return hop.to_patch == patch && hop.admits(keys); });
}

bool MeshLinks::join(IslandId from, IslandId to, KeyRing keys) const {
    if (from == to || leaving(from).empty() || !lead_to(to, keys))
        return from == to;
    std::vector<IslandId> open{from};
    std::vector<bool> is_taken(hops_.size());
    while (!open.empty()) {
        const std::span<const Hop> onward = leaving(open.back());
        open.pop_back();
        if (onward.empty() || is_taken[onward.data() - hops_.data()])
            continue;
        is_taken[onward.data() - hops_.data()] = true;
        for (const Hop& hop : onward) {
            if (!hop.admits(keys))
                continue;
            if (hop.to_patch == to)
                return true;
            open.push_back(hop.to_patch);
        }
    }
    return false;
}

std::vector<IslandId> MeshLinks::islands(const NavMesh& mesh) const {
    if (std::ranges::all_of(hops_, [](const Hop& hop) { return hop.from_patch == hop.to_patch; }))
        return {};
    const std::span<const double> areas_m2 = mesh.island_areas_m2();
    std::vector<IslandId> larger(areas_m2.size());
    const auto largest = [&](IslandId patch) {
        while (larger[patch.index])
            patch = larger[patch.index];
        return patch;
    };
    for (const Hop& hop : hops_) {
        IslandId one = largest(hop.from_patch);
        IslandId other = largest(hop.to_patch);
        if (areas_m2[one.index] > areas_m2[other.index])
            std::swap(one, other);
        if (one != other)
            larger[one.index] = other;
    }
    std::vector<IslandId> islands;
    islands.reserve(larger.size());
    for (IslandId patch(0); patch.index < larger.size(); ++patch.index)
        islands.push_back(largest(patch));
    return islands;
}

} // namespace kith
