#include "space/nav/waymarks.hpp"

namespace kith::nav {

void Waymarks::set_sites(std::span<const NavPoint> sites) {
    sites_.assign(sites.begin(), sites.end());
    std::ranges::stable_sort(sites_, {}, &NavPoint::polygon);
}

std::span<const NavPoint> Waymarks::sites_in(Row tile) const {
    const auto [first, last] = std::equal_range(
        sites_.begin(), sites_.end(), NavPoint{{}, PolygonId(std::uint64_t{tile} << 32)},
        [](const NavPoint& a, const NavPoint& b) { return tile_in(a.polygon) < tile_in(b.polygon); });
    return {first, last};
}

std::optional<NavPoint> Waymarks::nearest(Point point, IslandId island, int& work) const {
    const Surface& surface = gates_.surface();
    std::optional<NavPoint> best;
    double best_square = std::numeric_limits<double>::infinity();
    int tried = 0;
    const auto offer = [&](const NavPoint& mark) {
        const double square = glm::dot(mark.position - point, mark.position - point);
        ++tried;
        if (square < best_square &&
            (!island || surface.layers[surface.layer_of(mark.polygon)].island == island)) {
            best = mark;
            best_square = square;
        }
    };
    const glm::ivec2 first = surface.grid.tile_at(from_above(point) - surface.grid.tile_m());
    const glm::ivec2 last = surface.grid.tile_at(from_above(point) + surface.grid.tile_m());
    for (int row = first.y; row <= last.y; ++row)
        for (int column = first.x; column <= last.x; ++column) {
            const auto tile = static_cast<Row>(row * surface.grid.columns + column);
            std::ranges::for_each(sites_in(tile), offer);
            const Row end = gates_.first_of(surface.first_layers[tile + 1]);
            for (Row gate = gates_.first_of(surface.first_layers[tile]); gate < end; ++gate)
                offer(gates_.point_of(gate));
        }
    work += 1 + tried / 4;
    return best;
}

} // namespace kith::nav
