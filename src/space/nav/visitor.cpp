#include "space/nav/visitor.hpp"

namespace kith::nav {

namespace {

/// No question reaches further than a region's width, and so none needs more than nine.
constexpr std::size_t most_held = 12;

} // namespace

Visitor::Visitor(std::shared_ptr<const RegionFiles> files)
    : files_(std::move(files)), surface_(atlas().surface()), pager_(*surface_, atlas().grid()) {}

void Visitor::bring(Point2 low, Point2 high) {
    for (const RegionId region : atlas().grid().regions_over(low, high)) {
        if (std::erase(held_, region) == 0) {
            const std::optional<RegionMesh> mesh = files_->read(region, faults_);
            if (!mesh)
                continue;
            if (held_.size() == most_held) {
                pager_.unload(held_.front());
                held_.erase(held_.begin());
            }
            pager_.load(region, mesh->tiles);
        }
        held_.push_back(region);
    }
}

Diagnostics Visitor::take_faults() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(faults_, {});
}

std::size_t Visitor::bytes() {
    const std::scoped_lock lock(mutex_);
    return surface_->bytes();
}

} // namespace kith::nav
