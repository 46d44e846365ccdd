/// Unwatched trips that may take links: walks from the graph's tables, joined by a chain.
#include "space/nav/chain.hpp"
#include "space/nav/travel.hpp"

namespace kith {

SiteId TravelGraph::site_of(std::uint32_t hop, bool is_its_end, SiteId otherwise) const {
    return hop == nav::no_row ? otherwise
                              : SiteId(given_sites_ + 2 * std::size_t{hop} + (is_its_end ? 1 : 0));
}

void TravelGraph::choose_links(SiteId from, SiteId to, KeyRing keys, nav::Chain& chain) const {
    const auto end_at = [&](SiteId site) {
        return nav::Chain::End{point_of(site).position, map_.mesh().patch_of(point_of(site).polygon)};
    };
    int work = 0;
    chain.begin(map_.links(), end_at(from), end_at(to), keys, walk_m(from, to), work);
    while (const std::optional<nav::Chain::Stretch> stretch = chain.next(work))
        chain.measure(walk_m(site_of(stretch->after, true, from), site_of(stretch->before, false, to)));
}

std::optional<float> TravelGraph::measured_m(SiteId from, SiteId to, KeyRing keys) const {
    if (map_.links().hops().empty())
        return walk_m(from, to);
    nav::Chain chain;
    choose_links(from, to, keys, chain);
    return std::isfinite(chain.cost_m()) ? std::optional(static_cast<float>(chain.cost_m())) : std::nullopt;
}

NavPoint TravelGraph::measured_point(SiteId from, SiteId to, float share, KeyRing keys) const {
    if (map_.links().hops().empty() || !(share > 0 && share < 1))
        return point_on_walk(from, to, share);
    nav::Chain chain;
    choose_links(from, to, keys, chain);
    double left_m = share * chain.cost_m();
    for (const nav::Chain::Stretch& stretch : chain.stretches()) {
        if (left_m < stretch.length_m || stretch.before == nav::no_row)
            return point_on_walk(site_of(stretch.after, true, from), site_of(stretch.before, false, to),
                                 left_m < stretch.length_m ? left_m / stretch.length_m : 1);
        const Hop& hop = map_.links().hops()[stretch.before];
        left_m -= stretch.length_m;
        if (left_m < hop.link.cost_m)
            return 2 * left_m < hop.link.cost_m ? hop.from : hop.to;
        left_m -= hop.link.cost_m;
    }
    return point_on_walk(from, to, share);
}

} // namespace kith
