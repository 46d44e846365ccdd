#include "space/nav/journey.hpp"

#include "space/nav/regions.hpp"
#include "space/nav/waymarks.hpp"

namespace kith::nav {

void Journey::reset(const NavPoint& from, const NavPoint& to, KeyRing keys) {
    from_ = from;
    to_ = to;
    keys_ = keys;
    spent_ = 0;
    is_done_ = is_aim_rough_ = false;
    is_direct_ = true;
    stretches_.clear();
}

void Journey::begin(const NavPoint& from, Point to, KeyRing keys) {
    reset(from, {to, {}}, keys);
    search_.begin(from, to);
}

void Journey::begin(const NavPoint& from, const NavPoint& to, KeyRing keys) {
    reset(from, to, keys);
    if (map_.mesh().patch_of(from.polygon) == map_.mesh().patch_of(to.polygon))
        search_.begin(from, to);
    else
        search_.begin(from, to.position);
}

void Journey::advance_to(int work) {
    while (!is_done_ && this->work() < work) {
        search_.advance_to(work - spent_);
        if (search_.is_done())
            take_search();
    }
}

/// The search with no links has looked for it on the start's patch alone.
bool Journey::find_goal() {
    const NavMesh& mesh = map_.mesh();
    if (!mesh.holds(from_.polygon) || !is_finite(from_.position) || !is_finite(to_.position))
        return false;
    if (to_.polygon)
        return true;
    const Point2 at = from_above(to_.position);
    const double reach_m = mesh.snap_reach_m();
    is_aim_rough_ = map_.regions() != nullptr && !mesh.surface().is_loaded(at - reach_m, at + reach_m);
    const std::optional<NavPoint> goal =
        route_.status == RouteStatus::complete ? route_.points.back()
        : is_aim_rough_
            ? map_.regions()->waymarks().nearest(to_.position, {}, spent_)
            : find_nearest(mesh.surface(), {to_.position, reach_m, {}, mesh.profile().step_m}, spent_);
    to_ = goal.value_or(to_);
    return goal.has_value();
}

void Journey::take_search() {
    spent_ += search_.work();
    const NavMesh& mesh = map_.mesh();
    const std::span<const Hop> hops = map_.links().hops();
    const bool was_direct = std::exchange(is_direct_, false);
    const Route& found = (was_direct ? route_ : stretches_.emplace_back()) = search_.take_route();
    const auto length_m =
        found.status == RouteStatus::complete ? std::optional(found.length_m) : std::nullopt;
    if (!was_direct) {
        chain_.measure(length_m);
    } else if (!hops.empty() && find_goal()) {
        chain_.begin(map_.links(), {from_.position, mesh.patch_of(from_.polygon)},
                     {to_.position, mesh.patch_of(to_.polygon)}, keys_, length_m, spent_);
    } else {
        is_done_ = true;
        return;
    }
    if (const std::optional<Chain::Stretch> stretch = chain_.next(spent_))
        return search_.begin(stretch->after == no_row ? from_ : hops[stretch->after].to,
                             stretch->before == no_row ? to_ : hops[stretch->before].from);
    join_stretches();
    is_done_ = true;
}

void Journey::join_stretches() {
    const Recycled<Chain::Stretch> chosen = chain_.stretches();
    if (chosen.empty())
        return;
    route_ = {RouteStatus::complete};
    for (const Chain::Stretch& stretch : chosen) {
        const Route& part = stretches_[stretch.number];
        route_.points.insert(route_.points.end(), part.points.begin(), part.points.end());
        route_.length_m += part.length_m;
        route_.coarse_points +=
            route_.coarse_points > 0 ? static_cast<std::uint32_t>(part.points.size()) : part.coarse_points;
        if (stretch.before == no_row)
            break;
        const Hop& hop = map_.links().hops()[stretch.before];
        route_.length_m += glm::distance(hop.from.position, hop.to.position);
        route_.crossings.push_back({static_cast<std::uint32_t>(route_.points.size() - 1), hop.link.number,
                                    hop.link.kind, hop.link.seconds, hop.link.cost_m});
    }
    route_.coarse_points = std::max(route_.coarse_points, is_aim_rough_ ? 1U : 0U);
}

} // namespace kith::nav
