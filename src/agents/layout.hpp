/// Where a blackboard keeps each of its keys.
#pragma once

#include "agents/state.hpp"
#include "decide/behaviour/keys.hpp"

namespace kith::agents {

struct Layout {
    std::vector<behaviour::Key> keys;
    std::vector<std::uint16_t> cells; ///< By key: among a board's numbers, or its spots.
    /// By key: its name, type and values. A value outlives an edit of the pack if this does.
    std::vector<std::string> signatures;
    Board blank;

    Layout() = default;
    /// Of the keys from `first` up to but not including `end`.
    Layout(const behaviour::Keys& all, std::size_t first, std::size_t end);

    /// Distances are from `from`.
    void read(const Board& board, const Point& from, std::span<float> slots) const;
    void write(std::span<const float> slots, Board& board) const;
    /// For a board whose keys had other signatures. Throws UnsoundState if it does not fit those either.
    Board carried_over(const Board& old, std::span<const std::string> old_signatures) const;
};

/// Sets a mark's `known` and `distance`.
void read_spot(const behaviour::Key& key, const Spot& spot, const Point& from, std::span<float> slots);

} // namespace kith::agents
