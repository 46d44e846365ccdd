/// Routes across a navmesh, searched a slice at a time within a budget of work.
#pragma once

#include "space/nav/navmesh.hpp"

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

struct Route {
    RouteStatus status = RouteStatus::unreachable;
    double length_m = 0;
    std::vector<NavPoint> points; ///< The start, each corner, and the end. None if there is no route.
    /// The last so many points lie beyond the loaded ground. They mark the way, but walls may stand between
    /// them.
    std::uint32_t coarse_points = 0;
};

struct RouteTuning {
    int work_per_tick = 5000;
    int most_work = 1000000;
    int most_waiting = 20000;
    float short_trip_m = 50;
};

void describe(Fields<Route>& fields);
void describe(Fields<RouteTuning>& fields);

/// A navmesh with the hierarchy that long routes are searched on. Thread-safe, and immutable but for its
/// regions.
class RouteMap {
public:
    RouteMap(std::unique_ptr<NavMesh> mesh, const Jobs& jobs);

    /// The regions are null unless the level is streamed.
    RouteMap(std::unique_ptr<NavMesh> mesh, std::unique_ptr<const nav::Gates> gates,
             std::unique_ptr<Regions> regions);
    ~RouteMap();

    const NavMesh& mesh() const { return *mesh_; }
    Regions* regions() { return regions_.get(); }
    const Regions* regions() const { return regions_.get(); }

    /// A whole search at once, for queries and tools. The ends are snapped as by NavMesh::snap.
    Route find(Point from, Point to) const;
    /// This one reads no files, so it may be used in a phase.
    Route find(const NavPoint& from, Point to) const;

    const nav::Gates& gates() const { return *gates_; } ///< For this module's searches.

private:
    std::unique_ptr<const NavMesh> mesh_;
    std::unique_ptr<const nav::Gates> gates_;
    std::unique_ptr<Regions> regions_;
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
    void request(std::uint32_t asker, const NavPoint& from, Point to);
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
