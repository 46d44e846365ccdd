/// The open and closed lists of a best-first search, in memory that grows with the search and not the map.
#pragma once

#include "core/recycling.hpp"
#include "space/nav/surface.hpp"

#include <functional>
#include <utility>

namespace kith::nav {

/// Searches add and compare whole centimetres, so no order depends on rounding.
using Centimetres = std::int32_t;
constexpr Centimetres endless = 1 << 29;

inline Centimetres to_centimetres(double metres) {
    return static_cast<Centimetres>(std::min<double>(metres * 100 + 0.5, endless));
}

/// Hands out the lowest rank first, and of equal ranks the lowest row.
class Queue {
public:
    bool empty() const { return heap_.empty(); }
    void clear() { heap_.clear(); }

    void push(Centimetres rank, Row row) {
        heap_.push_back(static_cast<std::uint64_t>(rank) << 32 | row);
        std::push_heap(heap_.begin(), heap_.end(), std::greater());
    }

    std::pair<Centimetres, Row> pop() {
        std::pop_heap(heap_.begin(), heap_.end(), std::greater());
        const std::uint64_t entry = heap_.back();
        heap_.pop_back();
        return {static_cast<Centimetres>(entry >> 32), static_cast<Row>(entry)};
    }

private:
    Recycled<std::uint64_t> heap_;
};

/// Each key is closed once, with the label of the lowest rank that was offered for it until then.
template <class Label>
class Frontier {
public:
    struct Node {
        Row key;
        Row parent; ///< A node.
        Centimetres rank;
        bool is_closed;
        Label label;
    };

    void reset() {
        nodes_.clear();
        nodes_.reserve(first_capacity);
        open_.clear();
        table_.assign(2 * first_capacity, no_row);
    }

    const Node& operator[](Row node) const { return nodes_[node]; }

    void offer(Row key, Row parent, Centimetres rank, const Label& label) {
        Row& place = place_of(key);
        if (place == no_row) {
            place = static_cast<Row>(nodes_.size());
            nodes_.push_back({key, parent, rank, false, label});
        } else if (!nodes_[place].is_closed && rank < nodes_[place].rank) {
            nodes_[place] = {key, parent, rank, false, label};
        } else {
            return;
        }
        open_.push(rank, place);
        if (2 * nodes_.size() > table_.size())
            grow();
    }

    /// The best open node, or no_row.
    Row close_next() {
        while (!open_.empty())
            if (const Row node = open_.pop().second; !std::exchange(nodes_[node].is_closed, true))
                return node;
        return no_row;
    }

private:
    static constexpr std::size_t first_capacity = 512;

    Row& place_of(Row key) {
        for (std::size_t place = (key * 0x9e3779b97f4a7c15) >> 40;; ++place)
            if (Row& node = table_[place & (table_.size() - 1)]; node == no_row || nodes_[node].key == key)
                return node;
    }

    void grow() {
        table_.assign(4 * table_.size(), no_row);
        for (Row node = 0; node < nodes_.size(); ++node)
            place_of(nodes_[node].key) = node;
    }

    Recycled<Node> nodes_;
    Recycled<Row> table_; ///< Nodes by hash of key.
    Queue open_;
};

} // namespace kith::nav
