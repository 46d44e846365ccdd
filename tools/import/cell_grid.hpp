/// The cells of a tile map: which are free, which of those are joined, and which a shape covers.
#pragma once

#include "import/polygons.hpp"
#include "import/tiled_map.hpp"

namespace kith::importing {

using Cells = std::vector<Cell>;

class CellGrid {
public:
    CellGrid(Cell corner, Cell size, double cell_m);

    bool holds(Cell cell) const;
    std::size_t index_of(Cell cell) const; ///< Row by row.
    std::size_t count() const { return islands_.size(); }
    Point2 centre_of(Cell cell) const { return (Point2(cell) + 0.5) * cell_m_; }
    Cell cell_at(Point2 point) const;

    Cells cells_in(const Region& region) const; ///< Those whose centres it covers.
    Region runs_of(Cells cells) const;          ///< A rectangle for each unbroken row.
    /// Cells that share a side stay together.
    std::vector<Cells> split_into_patches(const Cells& cells);
    /// The cells of the grid that share a side with one of `cells`, and are not among them.
    Cells beside(const Cells& cells);
    /// Puts those of `cells` that are among `favoured` first, and otherwise keeps their order.
    void move_to_front(Cells& cells, const Cells& favoured);

    void block(Cell cell);
    /// Numbers the islands of free cells, once all is blocked. `places` decide which islands are lived on.
    void find_islands(const std::vector<const Cells*>& places);
    /// The free ones among `cells` that are on the most lived-on island, nearest to `point` first.
    Cells best_free(Cells cells, Point2 point) const;

private:
    static constexpr std::uint32_t blocked = 0;

    void mark(const Cells& cells, bool marked);
    template <class Claim>
    Cells flood(Cell start, const Claim& claim) const;

    Cell corner_;
    Cell size_;
    double cell_m_;
    std::vector<std::uint32_t> islands_;
    std::vector<std::pair<std::size_t, std::size_t>> ranks_; ///< By island: its places, then its cells.
    std::vector<bool> marks_;                                ///< All clear between calls.
};

} // namespace kith::importing
