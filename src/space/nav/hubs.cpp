#include "space/nav/hubs.hpp"

#include "core/random.hpp"

#include <bit>

namespace kith::nav {

namespace {

/// A way is good if it is longer than the best by no more than one part in this many, and a metre.
constexpr Centimetres slack = 10;

/// Gates on the border that halves the map come first, then those that halve its halves, and so on, as
/// the longest trips must all pass through the first few. Islands with no sites are left out.
std::vector<Row> gates_by_rank(const Gates& gates, std::span<const Hubs::Sites> sites_in) {
    const Surface& surface = gates.surface();
    std::vector<bool> has_sites(surface.island_boxes.size());
    for (Row layer = 0; layer < sites_in.size(); ++layer)
        if (!sites_in[layer].rows.empty())
            has_sites[surface.layers[layer].island.index] = true;

    const auto depth_of = [&](int border, int borders) {
        int depth = std::countl_zero(static_cast<unsigned>(borders));
        for (int low = 0, high = borders; (low + high) / 2 != border; ++depth)
            (border < (low + high) / 2 ? high : low) = (low + high) / 2;
        return static_cast<std::uint64_t>(depth);
    };
    std::vector<std::pair<std::uint64_t, Row>> keyed;
    for (Row gate = 0; gate < gates.size(); ++gate) {
        const Layer& near = surface.layers[gates[gate].layer];
        if (gate > gates[gate].twin || !has_sites[near.island.index])
            continue;
        const int columns = surface.grid.columns;
        const auto far_tile = static_cast<int>(surface.layers[gates[gates[gate].twin].layer].tile);
        const std::uint64_t depth = far_tile / columns == static_cast<int>(near.tile) / columns
                                        ? 2 * depth_of(far_tile % columns, columns)
                                        : 2 * depth_of(far_tile / columns, surface.grid.rows) + 1;
        keyed.emplace_back(depth << 32 | Random(0, gate, "hub rank").bits() >> 32, gate);
    }
    std::sort(keyed.begin(), keyed.end());
    std::vector<Row> ranked;
    ranked.reserve(keyed.size());
    for (const auto& [key, gate] : keyed)
        ranked.push_back(gate);
    return ranked;
}

} // namespace

/// Spreads from each hub in turn, and stops wherever earlier hubs already give a good way.
class Hubs::Labelling {
public:
    Labelling(Hubs& hubs, std::span<const Sites> sites_in)
        : hubs_(hubs), gates_(hubs.gates_), sites_in_(sites_in), reached_(hubs.labels_.size()),
          from_root_(gates_.size(), endless) {}

    void spread_from(Row root, Row hub) {
        const std::vector<Entry>& root_entries = hubs_.labels_[hubs_.place_of(root)].entries;
        for (const Entry& entry : root_entries)
            from_root_[entry.hub] = entry.walk;
        offer(hubs_.place_of(root), 0, no_row);
        while (!open_.empty()) {
            const auto [walk, place] = open_.pop();
            if (walk > reached_[place].walk || !label(place, hub))
                continue;
            const Row gate = place - hubs_.site_count_;
            const Row came_by = reached_[place].next;
            for (const Row side : {gate, gates_[gate].twin})
                if (came_by == no_row || gates_[came_by].layer != gates_[side].layer)
                    cross_layer(side, walk);
        }
        for (const Row place : touched_) {
            if (place < hubs_.site_count_)
                label(place, hub);
            reached_[place] = {};
        }
        touched_.clear();
        for (const Entry& entry : root_entries)
            from_root_[entry.hub] = endless;
    }

private:
    struct Reached {
        Centimetres walk = endless;
        Row next = no_row;
    };

    void offer(Row place, Centimetres walk, Row next) {
        if (walk >= reached_[place].walk)
            return;
        if (reached_[place].walk == endless)
            touched_.push_back(place);
        reached_[place] = {walk, next};
        if (place >= hubs_.site_count_)
            open_.push(walk, place);
    }

    void cross_layer(Row gate, Centimetres walk) {
        const Row layer = gates_[gate].layer;
        Row other = gates_.first_of(layer);
        const Sites& sites = sites_in_[layer];
        std::size_t pair = std::size_t{gate - other} * sites.rows.size();
        for (const Row site : sites.rows)
            offer(site, walk + sites.walks[pair++], gate);
        for (const Centimetres across : gates_.walks_from(gate))
            offer(hubs_.place_of(other++), walk + across, gate);
    }

    bool label(Row place, Row hub) {
        const auto [walk, next] = reached_[place];
        const Centimetres good = walk + walk / slack + 100;
        Label& label = hubs_.labels_[place];
        // The latest hubs are the nearest, and the likeliest to serve.
        if (next != no_row &&
            std::any_of(label.entries.rbegin(), label.entries.rend(),
                        [&](const Entry& entry) { return from_root_[entry.hub] + entry.walk <= good; }))
            return false;
        label.entries.push_back({hub, walk});
        label.next.push_back(next);
        return true;
    }

    Hubs& hubs_;
    const Gates& gates_;
    std::span<const Sites> sites_in_;
    std::vector<Reached> reached_;       ///< By place.
    std::vector<Centimetres> from_root_; ///< By hub.
    std::vector<Row> touched_;
    Queue open_;
};

Hubs::Hubs(const Gates& gates, std::size_t site_count, std::span<const Sites> sites_in)
    : gates_(gates), site_count_(static_cast<Row>(site_count)), labels_(site_count + gates.size()) {
    Labelling labelling(*this, sites_in);
    Row hub = 0;
    for (const Row gate : gates_by_rank(gates, sites_in))
        labelling.spread_from(gate, hub++);
    for (Label& label : labels_) {
        label.entries.shrink_to_fit();
        label.next.shrink_to_fit();
    }
}

std::size_t Hubs::bytes() const {
    std::size_t bytes = bytes_in(labels_);
    for (const Label& label : labels_)
        bytes += bytes_in(label.entries, label.next);
    return bytes;
}

Hubs::Meeting Hubs::meeting_of(Row first_site, Row second_site) const {
    const std::vector<Entry>& first = labels_[first_site].entries;
    const std::vector<Entry>& second = labels_[second_site].entries;
    Meeting best;
    for (auto a = first.begin(), b = second.begin(); a != first.end() && b != second.end();) {
        const Entry one = *a;
        const Entry other = *b;
        if ((one.hub == other.hub ? one.walk + other.walk : endless) < best.length())
            best = {one.hub, one.walk, other.walk};
        a += one.hub <= other.hub;
        b += other.hub <= one.hub;
    }
    return best;
}

std::pair<Centimetres, Row> Hubs::way_to(Row place, Row hub) const {
    const Label& label = labels_[place];
    const auto entry = std::partition_point(label.entries.begin(), label.entries.end(),
                                            [&](const Entry& other) { return other.hub < hub; });
    return {entry->walk, label.next[static_cast<std::size_t>(entry - label.entries.begin())]};
}

Hubs::Leg Hubs::leg_towards(Row site, Row hub, double walked) const {
    auto [left, gate] = way_to(site, hub);
    const double wanted = left - walked;
    Row from = no_row;
    for (;;) {
        const auto [left_at_gate, next] = way_to(place_of(gate), hub);
        if (left_at_gate <= wanted || next == no_row)
            return {from, gate, std::clamp((left - wanted) / std::max(left - left_at_gate, 1), 0.0, 1.0)};
        from = gates_[gate].layer == gates_[next].layer ? gate : gates_[gate].twin;
        left = left_at_gate;
        gate = next;
    }
}

} // namespace kith::nav
