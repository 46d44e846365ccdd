#include "space/crowd/grid.hpp"

#include <hwy/cache_control.h>

#include <bit>
#include <utility>

namespace kith::crowd {
namespace {

constexpr std::uint32_t full = (1U << Shelf::size) - 1;
constexpr std::size_t most_bodies_per_cell = 4; // On average, before the grid grows.

} // namespace

Grid::Grid(float least_cell_m)
    : cell_bits_(static_cast<int>(std::bit_width(static_cast<std::uint32_t>(least_cell_m / grid_unit_m)))),
      shelves_(side() * side()), links_(shelves_.size()) {}

void Grid::add(std::uint32_t body, const Point& position) {
    if (body >= places_.size())
        places_.resize(body + 1);
    if (++count_ > most_bodies_per_cell * side() * side())
        grow();
    shelve(body, to_grid(position));
}

void Grid::move(std::uint32_t body, const Point& position) {
    const GridPoint point = to_grid(position);
    if (cell_at(point.x, point.z) == places_[body].cell) {
        write(places_[body].slot, point);
    } else {
        unshelve(body);
        shelve(body, point);
    }
}

void Grid::remove(std::uint32_t body) {
    --count_;
    unshelve(body);
}

void Grid::prefetch_near(GridPoint centre, std::uint32_t reach) const {
    for_shelves_near(centre, reach, [](const Shelf& shelf, std::uint32_t) {
        for (const Shelf::Column* column : {&shelf.x, &shelf.y, &shelf.z, &shelf.body})
            hwy::Prefetch(column);
    });
}

void Grid::shelve(std::uint32_t body, GridPoint point) {
    const std::uint32_t cell = cell_at(point.x, point.z);
    std::uint32_t shelf = cell;
    for (; links_[shelf].filled == full; shelf = links_[shelf].next) {
        if (links_[shelf].next == 0) {
            const std::uint32_t added = spare_shelf();
            links_[shelf].next = added;
        }
    }
    const auto place = static_cast<std::uint32_t>(std::countr_one(links_[shelf].filled));
    links_[shelf].filled |= 1U << place;
    shelves_[shelf].body[place] = body;
    places_[body] = {cell, shelf * Shelf::size + place};
    write(places_[body].slot, point);
}

void Grid::unshelve(std::uint32_t body) {
    const auto [cell, slot] = places_[body];
    const std::uint32_t shelf = slot / Shelf::size;
    links_[shelf].filled &= ~(1U << (slot % Shelf::size));
    if (shelf == cell || links_[shelf].filled != 0)
        return;
    std::uint32_t before = cell;
    while (links_[before].next != shelf)
        before = links_[before].next;
    links_[before].next = std::exchange(links_[shelf].next, 0);
    spare_.push_back(shelf);
}

void Grid::write(std::uint32_t slot, GridPoint point) {
    Shelf& shelf = shelves_[slot / Shelf::size];
    shelf.x[slot % Shelf::size] = point.x;
    shelf.y[slot % Shelf::size] = point.y;
    shelf.z[slot % Shelf::size] = point.z;
}

std::uint32_t Grid::spare_shelf() {
    if (spare_.empty()) {
        shelves_.emplace_back();
        links_.emplace_back();
        return static_cast<std::uint32_t>(shelves_.size() - 1);
    }
    const std::uint32_t shelf = spare_.back();
    spare_.pop_back();
    return shelf;
}

void Grid::grow() {
    ++side_bits_;
    const std::vector<Shelf> shelves = std::exchange(shelves_, std::vector<Shelf>(side() * side()));
    const std::vector<Link> links = std::exchange(links_, std::vector<Link>(shelves_.size()));
    spare_.clear();
    for (std::size_t i = 0; i < shelves.size(); ++i) {
        for (std::uint32_t left = links[i].filled; left != 0; left &= left - 1) {
            const int place = std::countr_zero(left);
            shelve(shelves[i].body[place], {shelves[i].x[place], shelves[i].y[place], shelves[i].z[place]});
        }
    }
}

} // namespace kith::crowd
