#include "space/town/city.hpp"

#include "core/random.hpp"
#include "space/town/blocks.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kith::town {
namespace {

constexpr double most_reach_m = 12'000;
constexpr std::size_t most_lots = 500'000;
constexpr double most_storeys = 200;
constexpr double km2_in_m2 = 1e6;

/// What the city's people need. The lists go by kind.
struct Demand {
    std::vector<double> floor_m2;
    std::vector<double> footprint_m2; ///< At the kind's usual height.
    std::vector<std::size_t> open_blocks;
    std::vector<std::size_t> first_lots; ///< The kinds that are built however small the city is.
    double land_m2 = 0;                  ///< Where the layout sets a density.
};

template <class Number>
Number sum(const std::vector<Number>& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), Number{});
}

Demand demand_of(const Site& site, std::uint32_t population, bool stands_alone) {
    Demand demand;
    for (std::size_t row = 0; row < site.kinds(); ++row) {
        const BuildingKind& kind = site.kind(row);
        const CityShare& share = kind.city;
        const bool is_promised = stands_alone && kind.at_least > 0;
        demand.floor_m2.push_back(share.floor_per_head_m2 * population);
        demand.footprint_m2.push_back(demand.floor_m2.back() * 2 / (share.storeys[0] + share.storeys[1]));
        demand.open_blocks.push_back(
            share.people_per_block == 0
                ? 0
                : std::max<std::size_t>(population / share.people_per_block, is_promised));
        if (share.floor_per_head_m2 > 0 && (kind.is_home || is_promised))
            demand.first_lots.push_back(row);
    }
    if (const double density = site.layout().city.people_per_km2; density > 0)
        demand.land_m2 = population / density * km2_in_m2;
    return demand;
}

/// What some blocks offer.
struct Supply {
    std::size_t blocks = 0;
    std::size_t lots = 0;
    double ground_m2 = 0;
    double land_m2 = 0;

    void add(const CityBlock& block) {
        ++blocks;
        lots += block.lots.size();
        ground_m2 += block.ground.size.x * block.ground.size.y;
        land_m2 += block.land.area_m2();
    }

    /// Whether the open blocks leave enough for the buildings, counting on no more than two lots a block.
    bool meets(const Demand& demand, double footprint_m2) const {
        const std::size_t open = sum(demand.open_blocks);
        if (blocks <= open || 2 * (blocks - open) < demand.first_lots.size())
            return false;
        const double built_share = 1 - static_cast<double>(open) / static_cast<double>(blocks);
        return demand.land_m2 > 0 ? land_m2 >= demand.land_m2 : ground_m2 * built_share >= footprint_m2;
    }
};

/// Between a circle and a square, which wastes little of the square ground under the city.
double distance_of(const CityBlock& block) {
    const Point2 squared = block.land.middle() * block.land.middle();
    return std::sqrt(glm::length(squared));
}

/// More than enough blocks, or none if the city would pass its limits.
std::vector<CityBlock> survey(const Site& site, const Demand& demand, std::span<const Plot> taken) {
    const CityLayout& layout = site.layout().city;
    double taken_reach_m = 0;
    double core_m = 0;
    for (const Plot& plot : taken) {
        taken_reach_m = std::max(taken_reach_m, glm::length(plot.middle) + glm::length(plot.size));
        core_m += glm::length(plot.middle) / static_cast<double>(taken.size());
    }
    const auto is_taken = [&](const CityBlock& block) {
        const double nearest_m = glm::length(glm::clamp(Point2(0), block.land.low, block.land.high));
        const Plot land{block.land.middle(), block.land.size()};
        const auto touches = [&](const Plot& plot) { return plot.is_within(0, land); };
        return nearest_m < core_m ||
               (nearest_m < taken_reach_m && std::any_of(taken.begin(), taken.end(), touches));
    };

    std::vector<CityBlock> blocks;
    Supply supply;
    for (int ring = 0; ring * layout.avenue_spacing_m < most_reach_m && supply.lots < most_lots; ++ring) {
        const bool is_last = supply.meets(demand, sum(demand.footprint_m2));
        for (CityBlock& block : cut_blocks(layout, ring, site.seed())) {
            if (!is_taken(block)) {
                supply.add(block);
                blocks.push_back(std::move(block));
            }
        }
        if (is_last)
            return blocks;
    }
    return {};
}

/// Keeps the nearest blocks that meet the demand, in their order. A small city builds lower, and so goes
/// further round the old town.
void keep_nearest(std::vector<CityBlock>& blocks, const Demand& demand, double ring_width_m) {
    std::vector<std::pair<double, std::size_t>> nearest;
    for (std::size_t i = 0; i < blocks.size(); ++i)
        nearest.emplace_back(distance_of(blocks[i]), i);
    std::sort(nearest.begin(), nearest.end());
    const double spread_m2 = std::max(sum(demand.footprint_m2), sum(demand.floor_m2) * 0.8);
    Supply supply;
    for (const auto& [distance_m, row] : nearest) {
        const bool is_in_first_ring = distance_m < nearest.front().first + ring_width_m;
        if (supply.meets(demand, is_in_first_ring ? spread_m2 : sum(demand.footprint_m2)))
            blocks[row].lots.clear();
        else
            supply.add(blocks[row]);
    }
    std::erase_if(blocks, [](const CityBlock& block) { return block.lots.empty(); });
}

/// Spreads a kind's open blocks evenly through the list, or through its outermost part for a kind that
/// belongs at the edge. They lose their lots.
void open_blocks(Site& site, std::size_t kind, std::size_t count, std::vector<CityBlock>& blocks) {
    std::vector<CityBlock*> free;
    for (CityBlock& block : blocks) {
        bool fits = !block.lots.empty();
        for (std::size_t i = 0; fits && i < site.kind(kind).plans.size(); ++i)
            fits = glm::all(glm::lessThanEqual(site.plan(kind, i).size, block.ground.size));
        if (fits)
            free.push_back(&block);
    }
    count = std::min(count, free.size());
    if (site.kind(kind).distance == 1) {
        std::stable_sort(free.begin(), free.end(), [](const CityBlock* a, const CityBlock* b) {
            return distance_of(*a) > distance_of(*b);
        });
        free.resize(count);
    }
    Random random(site.seed(), kind, "open a block");
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t first = i * free.size() / count;
        CityBlock& block = *free[first + random.below((i + 1) * free.size() / count - first)];
        site.build(kind, site.plan(kind, i + 1), block.ground, block.streets[0]);
        block.lots.clear();
    }
}

struct Building {
    std::size_t kind = 0;
    Plot plot;
    const std::string* street = nullptr;
    double storeys = 1;

    double footprint_m2() const { return plot.size.x * plot.size.y; }
    double floor_m2() const { return footprint_m2() * storeys; }
};

/// Each lot goes to the kind that is owed the most ground so far, so every neighbourhood has its share of
/// all.
std::vector<Building> assign_lots(const Site& site, const Demand& demand,
                                  const std::vector<CityBlock>& blocks) {
    std::vector<Building> buildings;
    std::vector<double> owed_m2;
    for (const double wanted_m2 : demand.footprint_m2)
        owed_m2.push_back(wanted_m2 > 0 ? 0 : std::numeric_limits<double>::lowest());
    const double total_m2 = sum(demand.footprint_m2);
    for (const CityBlock& block : blocks) {
        for (const Plot& lot : block.lots) {
            Building building{0, lot, &block.streets[lot.front == block.ground.front ? 0 : 1]};
            for (std::size_t kind = 0; kind < site.kinds(); ++kind)
                owed_m2[kind] += building.footprint_m2() * demand.footprint_m2[kind] / total_m2;
            building.kind = buildings.size() < demand.first_lots.size()
                                ? demand.first_lots[buildings.size()]
                                : std::max_element(owed_m2.begin(), owed_m2.end()) - owed_m2.begin();
            owed_m2[building.kind] -= building.footprint_m2();
            const auto [fewest, most] = site.kind(building.kind).city.storeys;
            building.storeys =
                fewest + Random(site.seed(), buildings.size(), "raise storeys").below(most - fewest + 1);
            buildings.push_back(building);
        }
    }
    return buildings;
}

/// Scales each kind's storeys to the floor area that is wanted, carrying what rounding leaves to the next.
void fit_storeys(std::vector<Building>& buildings, const Demand& demand) {
    std::vector<double> drawn_m2(demand.floor_m2.size());
    std::vector<double> carried_m2(demand.floor_m2.size());
    for (const Building& building : buildings)
        drawn_m2[building.kind] += building.floor_m2();
    for (Building& building : buildings) {
        double& wanted_m2 = carried_m2[building.kind];
        wanted_m2 += building.floor_m2() * demand.floor_m2[building.kind] / drawn_m2[building.kind];
        building.storeys = std::clamp(std::round(wanted_m2 / building.footprint_m2()), 1.0, most_storeys);
        wanted_m2 -= building.floor_m2();
    }
}

/// Shares the beds among the homes by floor area, so that they add up exactly.
void raise(Site& site, const std::vector<Building>& buildings, std::uint32_t beds) {
    double homes_m2 = 0;
    for (const Building& building : buildings)
        homes_m2 += site.kind(building.kind).is_home ? building.floor_m2() : 0;
    double raised_m2 = 0;
    std::uint32_t given = 0;
    for (const Building& building : buildings) {
        raised_m2 += site.kind(building.kind).is_home ? building.floor_m2() : 0;
        const auto due = static_cast<std::uint32_t>(std::llround(beds * raised_m2 / homes_m2));
        site.build_sealed(building.kind, building.plot, static_cast<int>(building.storeys), due - given,
                          *building.street);
        given = due;
    }
}

} // namespace

std::vector<Plot> build_city(Site& site, std::uint32_t population, std::span<const Plot> taken,
                             bool stands_alone, Diagnostics& diagnostics) {
    const Demand demand = demand_of(site, population, stands_alone);
    std::vector<CityBlock> blocks = survey(site, demand, taken);
    if (blocks.empty()) {
        diagnostics.error(
            site.layout().where,
            fmt::format("a city of {} does not fit: it holds at most {} buildings, within {} m of the centre",
                        population, most_lots, most_reach_m),
            "lower the population, raise city.density or the storeys, or make the streets narrower");
        return {};
    }
    keep_nearest(blocks, demand, site.layout().city.block_length_m);
    std::vector<Plot> land;
    for (const CityBlock& block : blocks) {
        land.push_back({block.land.middle(), block.land.size()});
        site.pave(land.back().outline());
    }
    for (std::size_t kind = 0; kind < site.kinds(); ++kind)
        if (demand.open_blocks[kind] > 0)
            open_blocks(site, kind, demand.open_blocks[kind], blocks);

    std::vector<Building> buildings = assign_lots(site, demand, blocks);
    fit_storeys(buildings, demand);
    raise(site, buildings, site.beds_for(population));
    return land;
}

} // namespace kith::town
