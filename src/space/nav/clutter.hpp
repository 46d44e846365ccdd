/// What has been carved out of a map since a travel graph was measured on it.
#pragma once

#include "space/nav/travel.hpp"

namespace kith::nav {

class Clutter {
public:
    /// It keeps both as they are now.
    Clutter(const RouteMap& map, std::span<const NavPoint> sites);

    bool joins(SiteId from, SiteId to, KeyRing keys) const {
        return map_->links().join(patches_[from.index], patches_[to.index], keys);
    }

    /// By a search of the mesh, for sites that were apart when the graph was measured.
    std::optional<float> search_m(SiteId from, SiteId to, KeyRing keys) const;

    /// The ground nearest to a point of a measured trip, of that on which the trip can still be made.
    NavPoint place(const NavPoint& point, SiteId from, SiteId to, float share, KeyRing keys) const;

private:
    std::unique_ptr<const RouteMap> map_;
    std::vector<NavPoint> sites_;
    std::vector<IslandId> patches_; ///< By site.
};

} // namespace kith::nav
