/// One search for a route, which can be put down and taken up between any two of its steps. Where it
/// stands depends only on its two ends and the work spent, however that work was sliced.
#pragma once

#include "space/nav/gates.hpp"
#include "space/nav/router.hpp"

namespace kith::nav {

class Search {
public:
    Search(const NavMesh& mesh, const Gates& gates) : mesh_(mesh), surface_(mesh.surface()), gates_(gates) {}

    /// The goal is snapped to the mesh, or as near to it as the start's island comes.
    void begin(const NavPoint& from, Point to);
    /// Both ends must be on one island.
    void begin(const NavPoint& from, const NavPoint& to);

    /// Takes whole steps until the search is done or `work()` has reached `work`.
    void advance_to(int work);

    bool is_done() const { return stage_ == Stage::done; }
    int work() const { return work_; }
    Route take_route() { return std::move(route_); }

private:
    enum class Stage : std::uint8_t { aim, look, polygons, find_gates, gates, pull, cut, done };

    Stage step();
    Stage aim();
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
    Row layer_of(const Spot& spot) const { return surface_.polygons[spot.polygon].layer; }

    const NavMesh& mesh_;
    const Surface& surface_;
    const Gates& gates_;

    Stage stage_ = Stage::done;
    int work_ = 0;
    NavPoint from_;
    NavPoint to_;
    Spot start_;
    Spot goal_;

    Strings strings_;
    Frontier<Funnel> by_edge_;
    Frontier<Centimetres> by_gate_;      ///< Keyed by the gate through which a layer is entered.
    std::vector<Centimetres> last_legs_; ///< To the goal from each gate of its layer.
    Bearings goal_bearings_{};
    std::vector<Row> trail_;
    std::vector<Row> corridor_; ///< Polygons, each a neighbour of the one before.
    std::vector<Spot> corners_;
    Route route_;
};

} // namespace kith::nav
