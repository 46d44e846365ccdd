/// Which links a trip takes. It is A* over their ends, in which a walk counts as its straight line until
/// it is about to be chosen, and only then is measured. So nothing is worked out beforehand, and links that
/// lie off the way cost next to nothing. Routes measure by searching, and unwatched trips from their tables.
#pragma once

#include "space/nav/frontier.hpp"
#include "space/nav/links.hpp"

namespace kith::nav {

class Chain {
public:
    struct End {
        Point position{};
        IslandId patch;
    };

    /// A walk within one patch.
    struct Stretch {
        Row after = no_row;  ///< The hop at whose end it begins; no_row for the start.
        Row before = no_row; ///< The hop that it leads to; no_row for the goal.
        Row number = no_row; ///< How many were measured before it.
        double length_m = 0;
    };

    /// Looks for a way that costs less than `direct_m`, the walk with no links, if there is one.
    void begin(const MeshLinks& links, const End& from, const End& to, KeyRing keys,
               std::optional<double> direct_m, int& work);

    /// The stretch to be measured next. Nothing once the search is over.
    std::optional<Stretch> next(int& work);
    void measure(std::optional<double> length_m);

    /// From the start to the goal. Empty if no link helps.
    Recycled<Stretch> stretches() const;
    double cost_m() const { return cost_m_; } ///< Of those, with their hops.

private:
    struct Offer {
        Stretch stretch;
        Row parent = no_row; ///< An offer.
        double spent_m = 0;  ///< Before the stretch.
    };

    const Point& start_of(const Stretch& stretch) const;
    double spent_after(const Offer& offer) const;
    void push(const Offer& offer);
    void expand(Row parent, int& work);

    const MeshLinks* links_ = nullptr;
    End from_;
    End to_;
    KeyRing keys_ = 0;
    double cost_m_ = 0; ///< Of the best way known.
    Row measured_ = 0;
    Row asked_ = no_row;
    Row best_ = no_row;
    Recycled<Offer> offers_;
    Recycled<bool> is_closed_; ///< By hop.
    Queue open_;
};

} // namespace kith::nav
