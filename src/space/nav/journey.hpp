/// A search for a route that may take links: one `Search` with none, and then one for each stretch that a
/// `Chain` wants measured. Like a search, where it stands depends only on its ends and the work spent.
#pragma once

#include "space/nav/chain.hpp"
#include "space/nav/search.hpp"

namespace kith::nav {

class Journey {
public:
    explicit Journey(const RouteMap& map) : map_(map), search_(map) {}

    void begin(const NavPoint& from, Point to, KeyRing keys);
    /// The goal may be on any patch of the start's island.
    void begin(const NavPoint& from, const NavPoint& to, KeyRing keys);

    /// Takes whole steps until it is done or `work()` has reached `work`.
    void advance_to(int work);

    /// All at once.
    template <class Goal>
    Route run(const NavPoint& from, const Goal& to, KeyRing keys) {
        begin(from, to, keys);
        advance_to(std::numeric_limits<int>::max());
        return take_route();
    }

    bool is_done() const { return is_done_; }
    int work() const { return spent_ + (is_done_ ? 0 : search_.work()); }
    Route take_route() { return std::move(route_); }

private:
    void reset(const NavPoint& from, const NavPoint& to, KeyRing keys);
    bool find_goal();
    void take_search();
    void join_stretches();

    const RouteMap& map_;
    Search search_;
    Chain chain_;
    NavPoint from_;
    NavPoint to_;
    KeyRing keys_ = 0;
    int spent_ = 0; ///< On all but the search in hand.
    bool is_done_ = true;
    bool is_direct_ = true;     ///< The search in hand is the one with no links.
    bool is_aim_rough_ = false; ///< `to_` is only a waymark near the goal.
    Route route_;
    Recycled<Route> stretches_; ///< As they were measured.
};

} // namespace kith::nav
