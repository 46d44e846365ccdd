/// Answers questions about ground that is not loaded, from a few regions that it reads for itself. That is
/// how a world is founded and a command finds its footing anywhere. It is derived state: no answer depends on
/// what it holds. It reads outside any budget, so no phase of the step may need it.
#pragma once

#include "space/nav/pager.hpp"

#include <mutex>

namespace kith::nav {

class Visitor {
public:
    explicit Visitor(std::shared_ptr<const RegionFiles> files);

    const Atlas& atlas() const { return files_->atlas(); }

    /// Calls `use(surface)` with a rectangle of ground loaded, but for regions that cannot be read.
    /// Thread-safe.
    template <class Use>
    auto over(Point2 low, Point2 high, const Use& use) {
        const std::scoped_lock lock(mutex_);
        bring(low, high);
        return use(std::as_const(*surface_));
    }

    template <class Use>
    auto over_tile(Row tile, const Use& use) {
        const Point2 middle = atlas().head.tiles.corner_of(tile) + atlas().head.tiles.tile_m() / 2;
        return over(middle, middle, use);
    }

    /// Of the regions that could not be read since the last call.
    Diagnostics take_faults();
    std::size_t bytes();

private:
    void bring(Point2 low, Point2 high);

    std::shared_ptr<const RegionFiles> files_;
    std::mutex mutex_;
    std::unique_ptr<Surface> surface_;
    Pager pager_;
    std::vector<RegionId> held_; ///< The one that was used last stands last.
    Diagnostics faults_;
};

} // namespace kith::nav
