/// Where the bodies of one profile are, by cell. The grid wraps round at its edges, so its size follows
/// the number of bodies and not the ground that they cover.
#pragma once

#include "core/math.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace kith::crowd {

/// Grid positions are whole numbers of this. They wrap round too, 4,000 km apart.
constexpr float grid_unit_m = 1.0F / 1024;

using GridPoint = glm::vec<3, std::uint32_t>;

inline GridPoint to_grid(const Point& point) {
    return GridPoint(glm::vec<3, std::int64_t>(point / double{grid_unit_m}));
}

/// Bodies in columns, to be tested a vector at a time.
struct alignas(64) Shelf {
    static constexpr std::uint32_t size = 16;
    using Column = std::array<std::uint32_t, size>;

    Column x{};
    Column y{};
    Column z{};
    Column body{};
};

/// Derived state: the order of bodies on shelves depends on history, so readers must not depend on it.
class Grid {
public:
    /// Each cell has a first shelf, and a chain of more when that is full.
    struct Link {
        std::uint32_t next = 0;   ///< 0 at the end of the chain.
        std::uint32_t filled = 0; ///< A bit for each place on the shelf.
    };

    explicit Grid(float least_cell_m);

    void add(std::uint32_t body, const Point& position);
    void move(std::uint32_t body, const Point& position);
    void remove(std::uint32_t body);

    bool empty() const { return count_ == 0; }

    /// Calls `visit(shelf, filled)` once for each shelf that may hold a body within `reach` of `centre`.
    template <class Visit>
    void for_shelves_near(GridPoint centre, std::uint32_t reach, const Visit& visit) const {
        const std::uint32_t left = centre.x - reach;
        const std::uint32_t top = centre.z - reach;
        const std::uint32_t columns = cells_across(left, 2 * reach);
        const std::uint32_t rows = cells_across(top, 2 * reach);
        for (std::uint32_t row = 0; row < rows; ++row) {
            for (std::uint32_t column = 0; column < columns; ++column) {
                std::uint32_t shelf = cell_at(left + (column << cell_bits_), top + (row << cell_bits_));
                do {
                    visit(shelves_[shelf], links_[shelf].filled);
                    shelf = links_[shelf].next;
                } while (shelf != 0);
            }
        }
    }

    /// Asks for those shelves, which will be read soon.
    void prefetch_near(GridPoint centre, std::uint32_t reach) const;

private:
    struct Place {
        std::uint32_t cell = 0;
        std::uint32_t slot = 0; ///< Counted across all shelves.
    };

    std::uint32_t side() const { return 1U << side_bits_; }
    std::uint32_t cell_at(std::uint32_t x, std::uint32_t z) const {
        return (((z >> cell_bits_) & (side() - 1)) << side_bits_) | ((x >> cell_bits_) & (side() - 1));
    }
    std::uint32_t cells_across(std::uint32_t start, std::uint32_t length) const {
        const std::uint32_t count = (((start & ((1U << cell_bits_) - 1)) + length) >> cell_bits_) + 1;
        return count < side() ? count : side();
    }

    void shelve(std::uint32_t body, GridPoint point);
    void unshelve(std::uint32_t body);
    void write(std::uint32_t slot, GridPoint point);
    std::uint32_t spare_shelf();
    void grow();

    int cell_bits_;
    int side_bits_ = 3;
    std::size_t count_ = 0;
    std::vector<Shelf> shelves_;
    std::vector<Link> links_;
    std::vector<std::uint32_t> spare_;
    std::vector<Place> places_; ///< By body.
};

} // namespace kith::crowd
