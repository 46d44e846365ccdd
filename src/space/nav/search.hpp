/// One search for a route, which can be put down and taken up between any two of its steps. Where it
/// stands depends only on its two ends and the work spent, however that work was sliced. On a streamed level
/// it finds the whole way by the gates, and the corners as far as the ground is loaded.
#pragma once

#include "space/nav/gates.hpp"
#include "space/nav/router.hpp"

namespace kith::nav {

class Search {
public:
    explicit Search(const RouteMap& map)
        : mesh_(map.mesh()), surface_(mesh_.surface()), gates_(map.gates()), regions_(map.regions()) {}

    /// The goal is snapped to the mesh, or as near to it as the start's patch comes.
    void begin(const NavPoint& from, Point to);
    /// Both ends must be on one patch.
    void begin(const NavPoint& from, const NavPoint& to);

    /// Takes whole steps until the search is done or `work()` has reached `work`.
    void advance_to(int work);

    /// All at once.
    template <class Goal>
    Route run(const NavPoint& from, const Goal& to) {
        begin(from, to);
        advance_to(std::numeric_limits<int>::max());
        return take_route();
    }

    bool is_done() const { return stage_ == Stage::done; }
    int work() const { return work_; }
    Route take_route() { return std::move(route_); }

private:
    enum class Stage : std::uint8_t { aim, look, polygons, find_gates, gates, pull, cut, done };

    Stage step();
    Stage aim();
    Stage aim_at_waymark(IslandId island);
    Stage look();
    Stage expand_polygon();
    Stage find_gates();
    Stage expand_gate();
    Stage pull_string();
    Stage cut_corners();
    Stage finish();

    void offer_edges(Row polygon, Row came_from, Row node, Funnel funnel);
    void offer_gate(Row gate, Row node, Centimetres walked);
    void extend_corridor(Row polygon);
    void trace_gates(Row node);
    void mark_way_beyond();
    Centimetres walk_to(Row gate, const Spot& from);

    const NavMesh& mesh_;
    const Surface& surface_;
    const Gates& gates_;
    const Regions* regions_;

    Stage stage_ = Stage::done;
    int work_ = 0;
    NavPoint from_;
    NavPoint to_;
    bool is_aim_rough_ = false; ///< `to_` is only a waymark near the goal.
    Spot start_;
    Spot goal_;
    Row start_layer_ = no_row;
    Row goal_layer_ = no_row;

    Strings strings_;
    Frontier<Funnel> by_edge_;
    Frontier<Centimetres> by_gate_;   ///< Keyed by the gate through which a layer is entered.
    Recycled<Centimetres> last_legs_; ///< To the goal from each gate of its layer.
    Bearings goal_bearings_{};
    Recycled<Row> trail_;
    Recycled<Row> corridor_; ///< Polygons, each a neighbour of the one before.
    Recycled<Spot> corners_;
    Recycled<NavPoint> beyond_; ///< The way on from the last corner, where that is not the goal.
    Route route_;
};

} // namespace kith::nav
