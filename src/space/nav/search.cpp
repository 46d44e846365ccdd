#include "space/nav/search.hpp"

#include "space/nav/regions.hpp"
#include "space/nav/waymarks.hpp"

namespace kith::nav {

namespace {

/// A unit of work is about what it takes to carry a straight line across one polygon.
constexpr int work_to_begin = 20;
constexpr int work_an_edge = 4;
constexpr int work_a_gate = 1;
/// Up to this many tiles apart, a search of the polygons is about as quick as the hierarchy, and truer.
constexpr double near_tiles = 1.5;
/// Ends that are close but a long walk apart are left to the hierarchy after this much.
constexpr int most_work_on_polygons = 4000;

/// What is left of a long trip is overrated by one part in this many, which spares looking at the many
/// ways that are almost equally short.
constexpr Centimetres greed = 12;

constexpr Row goal_key = no_row;

/// No walk to the goal that crosses an edge is shorter than the walk through the edge to this point.
Point2 goal_beyond(const Edge& edge, Point2 goal) {
    const Point2 along = end_of(edge) - edge.from;
    const double behind = cross(along, goal - edge.from);
    return behind > 0 ? goal + Point2(along.y, -along.x) * (2 * behind / squared(along)) : goal;
}

} // namespace

void Search::begin(const NavPoint& from, Point to) {
    begin(from, NavPoint{to, {}});
    stage_ = Stage::aim;
}

void Search::begin(const NavPoint& from, const NavPoint& to) {
    stage_ = Stage::look;
    work_ = 0;
    from_ = from;
    to_ = to;
    beyond_.clear();
    is_aim_rough_ = false;
    route_ = {RouteStatus::complete};
}

void Search::advance_to(int work) {
    while (stage_ != Stage::done && work_ < work)
        stage_ = step();
}

Search::Stage Search::step() {
    switch (stage_) {
    case Stage::aim: return aim();
    case Stage::look: return look();
    case Stage::polygons: return expand_polygon();
    case Stage::find_gates: return find_gates();
    case Stage::gates: return expand_gate();
    case Stage::pull: return pull_string();
    case Stage::cut: return cut_corners();
    case Stage::done: break;
    }
    return Stage::done;
}

Search::Stage Search::aim() {
    work_ += work_to_begin;
    route_.status = RouteStatus::unreachable;
    const Point wanted = to_.position;
    if (!mesh_.holds(from_.polygon) || !is_finite(from_.position) || !is_finite(wanted))
        return Stage::done;

    const IslandId island = mesh_.patch_of(from_.polygon);
    if (const Point2 at = from_above(wanted);
        regions_ != nullptr && !surface_.is_loaded(at - mesh_.snap_reach_m(), at + mesh_.snap_reach_m()))
        return aim_at_waymark(island);
    const AgentProfile& profile = mesh_.profile();
    const auto gap_m = [&](const NavPoint& point) { return glm::distance(point.position, wanted); };
    const auto snapped = find_nearest(surface_, {wanted, mesh_.snap_reach_m(), {}, profile.step_m}, work_);
    const auto end = snapped && mesh_.patch_of(snapped->polygon) == island
                         ? snapped
                         : find_nearest(surface_, {wanted, gap_m(from_), island}, work_);
    // A goal within a wall is as well reached from one side as from the other.
    if (end && snapped && gap_m(*end) <= gap_m(*snapped) + profile.radius_m &&
        std::abs(end->position.y - snapped->position.y) < profile.height_m / 2)
        route_.status = RouteStatus::complete;
    else if (end && gap_m(*end) < gap_m(from_) - profile.radius_m)
        route_.status = RouteStatus::partial;
    else
        return Stage::done;
    to_ = *end;
    return Stage::look;
}

Search::Stage Search::aim_at_waymark(IslandId island) {
    const std::optional<NavPoint> any = regions_->waymarks().nearest(to_.position, {}, work_);
    const bool is_joined = any && mesh_.patch_of(any->polygon) == island;
    const auto end = is_joined ? any : regions_->waymarks().nearest(to_.position, island, work_);
    if (!end)
        return Stage::done;
    route_.status = is_joined ? RouteStatus::complete : RouteStatus::partial;
    to_ = *end;
    is_aim_rough_ = true;
    return Stage::look;
}

Search::Stage Search::look() {
    start_ = spot_of(surface_, from_);
    goal_ = spot_of(surface_, to_);
    start_layer_ = surface_.layer_of(from_.polygon);
    goal_layer_ = surface_.layer_of(to_.polygon);
    if (start_.polygon == no_row || goal_.polygon == no_row) {
        if (start_layer_ != goal_layer_)
            return Stage::find_gates;
        corners_.clear();
        beyond_ = {to_};
        return finish();
    }
    if (walk_straight(surface_, start_, goal_, work_) != no_row) {
        corners_ = {start_, goal_};
        return finish();
    }
    if (start_layer_ != goal_layer_ &&
        glm::distance(start_.at, goal_.at) > near_tiles * surface_.grid.tile_m())
        return Stage::find_gates;
    by_edge_.reset();
    strings_.reset(start_);
    offer_edges(start_.polygon, no_row, no_row, {});
    return Stage::polygons;
}

void Search::offer_edges(Row polygon, Row came_from, Row node, Funnel funnel) {
    for (const Edge& edge : surface_.edges_of(polygon)) {
        if (edge.neighbour == no_row || edge.neighbour == came_from)
            continue;
        const Funnel beyond = strings_.through(funnel, edge);
        const double length_m = strings_.length_to(beyond, goal_beyond(edge, goal_.at));
        by_edge_.offer(surface_.row_of(edge), node, to_centimetres(length_m), beyond);
        work_ += work_an_edge;
    }
}

Search::Stage Search::expand_polygon() {
    ++work_;
    if (work_ > most_work_on_polygons && start_layer_ != goal_layer_)
        return Stage::find_gates;
    const Row node = by_edge_.close_next();
    if (node == no_row)
        return Stage::find_gates; // The only way is over ground that is not loaded.
    const auto polygon_of = [&](Row reached) {
        return reached == no_row ? start_.polygon : surface_.edges[by_edge_[reached].key].neighbour;
    };
    if (polygon_of(node) == goal_.polygon) {
        strings_.trace(by_edge_[node].label, goal_, corners_);
        return Stage::cut;
    }
    offer_edges(polygon_of(node), polygon_of(by_edge_[node].parent), node, by_edge_[node].label);
    return Stage::polygons;
}

Centimetres Search::walk_to(Row gate, const Spot& from) {
    return from.polygon != no_row ? gates_.walk_to(gate, from, strings_, work_)
                                  : to_centimetres(glm::distance(from.at, gates_[gate].spot.at));
}

Search::Stage Search::find_gates() {
    last_legs_.clear();
    for (Row i = 0; i < gates_.count_of(goal_layer_); ++i)
        last_legs_.push_back(walk_to(gates_.first_of(goal_layer_) + i, goal_));
    goal_bearings_ = gates_.bearings_of(goal_layer_, last_legs_);
    by_gate_.reset();
    for (Row i = 0; i < gates_.count_of(start_layer_); ++i) {
        const Row gate = gates_.first_of(start_layer_) + i;
        offer_gate(gate, no_row, walk_to(gate, start_));
    }
    return Stage::gates;
}

void Search::offer_gate(Row gate, Row node, Centimetres walked) {
    const Centimetres left = gates_.least_walk(gate, goal_bearings_);
    by_gate_.offer(gates_[gate].twin, node, walked + left + left / greed, walked);
    work_ += work_a_gate;
}

Search::Stage Search::expand_gate() {
    ++work_;
    const Row node = by_gate_.close_next();
    if (node == no_row) {
        route_.status = RouteStatus::unreachable;
        return Stage::done;
    }
    const Row entrance = by_gate_[node].key;
    const Centimetres walked = by_gate_[node].label;
    if (entrance == goal_key) {
        trace_gates(by_gate_[node].parent);
        return start_.polygon != no_row ? Stage::pull : finish();
    }
    const Row layer = gates_[entrance].layer;
    Row gate = gates_.first_of(layer);
    if (layer == goal_layer_)
        by_gate_.offer(goal_key, node, walked + last_legs_[entrance - gate], 0);
    for (const Centimetres across : gates_.walks_from(entrance)) {
        if (gate != entrance)
            offer_gate(gate, node, walked + across);
        ++gate;
    }
    return Stage::gates;
}

void Search::trace_gates(Row node) {
    trail_.clear();
    for (; node != no_row; node = by_gate_[node].parent)
        trail_.push_back(by_gate_[node].key);
    const Row last_entrance = trail_.front();
    corners_.clear();
    corridor_.assign(1, start_.polygon);
    for (; start_.polygon != no_row && !trail_.empty(); trail_.pop_back()) {
        const Gate& entrance = gates_[trail_.back()];
        gates_.for_steps_to(entrance.twin, corridor_.back(), [&](Row, Row next) { extend_corridor(next); });
        if (entrance.spot.polygon == no_row) {
            goal_ = gates_[entrance.twin].spot;
            break;
        }
        extend_corridor(entrance.spot.polygon);
    }
    if (!trail_.empty())
        return mark_way_beyond();
    gates_.for_steps_to(last_entrance, goal_.polygon, [&](Row polygon, Row) { trail_.push_back(polygon); });
    for (auto polygon = trail_.rbegin(); polygon != trail_.rend(); ++polygon)
        extend_corridor(*polygon);
}

/// By the gates that are left of the trail. The corners end at the first of them, if there are any corners.
void Search::mark_way_beyond() {
    if (start_.polygon != no_row)
        trail_.pop_back();
    for (auto gate = trail_.rbegin(); gate != trail_.rend(); ++gate)
        beyond_.push_back(gates_.point_of(*gate));
    beyond_.push_back(to_);
    work_ += static_cast<int>(beyond_.size());
}

/// A step that undoes the last one takes it back instead.
void Search::extend_corridor(Row polygon) {
    if (corridor_.size() >= 2 && corridor_.end()[-2] == polygon)
        corridor_.pop_back();
    else
        corridor_.push_back(polygon);
}

Search::Stage Search::pull_string() {
    strings_.reset(start_);
    Funnel funnel;
    for (std::size_t i = 1; i < corridor_.size(); ++i)
        funnel = strings_.through(funnel, surface_.edge_between(corridor_[i - 1], corridor_[i]));
    strings_.trace(funnel, goal_, corners_);
    work_ += 2 * static_cast<int>(corridor_.size());
    return Stage::cut;
}

/// Drops each bend that its neighbours can see past, such as those where a corridor turns on open ground.
Search::Stage Search::cut_corners() {
    std::size_t kept = 1;
    for (std::size_t next = 2; next < corners_.size(); ++next)
        if (walk_straight(surface_, corners_[kept - 1], corners_[next], work_) == no_row)
            corners_[kept++] = corners_[next - 1];
    corners_[kept++] = corners_.back();
    corners_.resize(kept);
    return finish();
}

Search::Stage Search::finish() {
    route_.points.reserve(corners_.size() + beyond_.size());
    route_.points.push_back(from_);
    for (std::size_t i = 1; i + (beyond_.empty() ? 1 : 0) < corners_.size(); ++i)
        route_.points.push_back(surface_.point_in(corners_[i].polygon, corners_[i].at));
    if (beyond_.empty())
        route_.points.push_back(to_);
    route_.points.insert(route_.points.end(), beyond_.begin(), beyond_.end());
    route_.coarse_points = std::max(static_cast<std::uint32_t>(beyond_.size()), is_aim_rough_ ? 1U : 0U);
    for (std::size_t i = 1; i < route_.points.size(); ++i)
        route_.length_m += glm::distance(route_.points[i - 1].position, route_.points[i].position);
    work_ += static_cast<int>(corners_.size());
    return Stage::done;
}

} // namespace kith::nav
