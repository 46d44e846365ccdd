/// Routes across a navmesh, searched a slice at a time within a budget of work.
#pragma once

#include "core/recycling.hpp"
#include "space/nav/links.hpp"

namespace kith {

class Regions;

namespace nav {
class Gates;
}

enum class RouteStatus : std::uint8_t {
    complete,      ///< It ends at the goal.
    partial,       ///< The goal is cut off; it ends as near as one can get.
    unreachable,   ///< There is no way, and no ground to be gained.
    out_of_budget, ///< The search was given up, so nothing is known.
};

constexpr std::array<std::string_view, 4> choices_of(RouteStatus) {
    return {"complete", "partial", "unreachable", "out_of_budget"};
}

/// Where a route takes a link.
struct Crossing {
    std::uint32_t point = 0; ///< The link runs from this one to the next.
    std::uint32_t link = 0;  ///< Its `number`.
    std::uint32_t kind = 0;
    float seconds = 0;
    float cost_m = 0;
};

struct Route {
    RouteStatus status = RouteStatus::unreachable;
    double length_m = 0;
    Recycled<NavPoint> points; ///< The start, each corner, and the end. None if there is no route.
    /// The last so many points lie beyond the loaded ground. They mark the way, but walls may stand between
    /// them.
    std::uint32_t coarse_points = 0;
    std::vector<Crossing> crossings;

    /// The walk that takes as long.
    double cost_m() const;
};

struct RouteTuning {
    int work_per_tick = 5000;
    int most_work = 1000000;
    int most_waiting = 20000;
    float short_trip_m = 50;
};

void describe(Fields<Crossing>& fields);
void describe(Fields<Route>& fields);
void describe(Fields<RouteTuning>& fields);

/// A navmesh with the hierarchy that long routes are searched on. Thread-safe, but while its regions come
/// and go, or it is reshaped.
class RouteMap {
public:
    RouteMap(std::unique_ptr<NavMesh> mesh, const Jobs& jobs);

    /// The regions are null unless the level is streamed.
    RouteMap(std::unique_ptr<NavMesh> mesh, std::shared_ptr<const nav::Gates> gates,
             std::unique_ptr<Regions> regions);
    ~RouteMap();

    const NavMesh& mesh() const { return *mesh_; }
    Regions* regions() { return regions_.get(); }
    const Regions* regions() const { return regions_.get(); }

    const MeshLinks& links() const { return links_; }

    /// A copy, which shares what is large until either is carved. Not of a streamed level.
    std::unique_ptr<RouteMap> share() const;

    /// Makes it the map of its level with just these blocks and links added, whatever it had before. Returns
    /// the tiles that were baked again, in order; polygons elsewhere keep their ids. A `TravelGraph` over it
    /// must be made afresh. Nothing, and no change, if the blocks leave no ground or too intricate a tile, or
    /// the level is streamed.
    std::optional<std::vector<std::uint32_t>> reshape(const Level& level, std::span<const Block> blocks,
                                                      std::span<const MeshLink> links, const Jobs& jobs);
    /// The same, by work that was begun on this map and may have been done already.
    std::optional<std::vector<std::uint32_t>> reshape(nav::Remodelling& work, std::span<const MeshLink> links,
                                                      const Jobs& jobs);
    std::uint64_t edition() const { return edition_; } ///< How often it has been reshaped.

    /// A whole search at once, for queries and tools. The ends are snapped as by NavMesh::snap.
    Route find(Point from, Point to, KeyRing keys = 0) const;
    /// This one reads no files, so it may be used in a phase.
    Route find(const NavPoint& from, Point to, KeyRing keys = 0) const;

    const nav::Gates& gates() const { return *gates_; } ///< For this module's searches.

private:
    std::unique_ptr<NavMesh> mesh_;
    std::shared_ptr<const nav::Gates> gates_;
    std::unique_ptr<Regions> regions_;
    MeshLinks links_;
    std::uint64_t edition_ = 0;
};

struct FinishedRoute {
    std::uint32_t asker = 0;
    Route route;
};

/// The queue of searches. Its state is hashed.
class Router {
public:
    Router(const RouteMap& map, const RouteTuning& tuning);
    Router(Router&&) noexcept;
    Router& operator=(Router&&) noexcept;
    ~Router();

    /// Replaces any search that `asker` has waiting.
    void request(std::uint32_t asker, const NavPoint& from, Point to, KeyRing keys = 0);
    void cancel(std::uint32_t asker);

    /// Spends one tick's budget. The result is valid until the next call.
    std::span<FinishedRoute> step(const Jobs& jobs);

    bool is_idle() const;
    Value state() const;

    /// To be called once a load has overwritten the value that `state` points to. Searches go on as if they
    /// had never stopped. After a fault, which is returned, the queues are empty.
    std::optional<std::string> restore();
    /// Everyone who awaits an answer, in order.
    std::vector<std::uint32_t> askers() const;

private:
    class Queues;
    std::unique_ptr<Queues> queues_;
};

} // namespace kith
