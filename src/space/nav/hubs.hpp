/// Hub labels over gates and sites (Akiba, Iwata and Yoshida's pruned landmark labelling). Each place
/// lists a few dozen gates with the walk to each, such that any two places share one on a good way
/// between them. A way that is nearly as short as the best counts as good, which keeps the lists short.
#pragma once

#include "space/nav/gates.hpp"

namespace kith::nav {

class Hubs {
public:
    struct Meeting {
        Row hub = no_row;
        Centimetres first_leg = endless;
        Centimetres second_leg = 0;

        Centimetres length() const { return first_leg + second_leg; }
    };

    /// A share of the way through one layer, to a gate.
    struct Leg {
        Row from; ///< A gate, or no_row for the site itself.
        Row gate;
        double share;
    };

    /// The sites of one layer.
    struct Sites {
        std::vector<Row> rows;
        std::vector<Centimetres> walks; ///< By gate of the layer, then site.
    };

    /// `sites_in` goes by layer.
    Hubs(const Gates& gates, std::size_t site_count, std::span<const Sites> sites_in);

    /// The best known way that passes a gate. Its length is endless if there is none.
    Meeting meeting_of(Row first_site, Row second_site) const;

    /// Where one is after walking so far from a site towards one of its hubs.
    Leg leg_towards(Row site, Row hub, double walked) const;

    std::size_t bytes() const;

private:
    struct Entry {
        Row hub; ///< By rank.
        Centimetres walk;
    };
    struct Label {
        std::vector<Entry> entries; ///< In order of hub.
        std::vector<Row> next;      ///< By entry: the first gate on the way.
    };
    class Labelling;

    /// Places are the sites, then the gates. Of two twins the lower stands for both.
    Row place_of(Row gate) const { return site_count_ + std::min(gate, gates_[gate].twin); }
    std::pair<Centimetres, Row> way_to(Row place, Row hub) const;

    const Gates& gates_;
    Row site_count_;
    std::vector<Label> labels_; ///< By place.
};

} // namespace kith::nav
