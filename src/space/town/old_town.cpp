#include "space/town/old_town.hpp"

#include "core/random.hpp"
#include "space/town/lanes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace kith::town {
namespace {

constexpr std::size_t most_buildings = 3000;
constexpr double most_radius_m = 1500;
constexpr double frontage_step_m = 1;
constexpr double kerb_m = 0.4;
constexpr std::array setbacks_m{0.6, 1.5, 2.6}; ///< The deeper ones let a wide front stand inside a bend.

/// A point on the edge of a lane that a building may face.
struct Frontage {
    Point2 position{};
    Point2 inwards{}; ///< Towards the lane.
    std::size_t lane = 0;
    std::size_t stretch = 0;
    std::size_t order = 0;   ///< Along the lanes, one after another.
    std::size_t blocker = 0; ///< The claim that last stood in the way, which most likely does again.
};

struct Premises {
    std::size_t kind = 0;
    const FloorPlan* plan = nullptr;
    double distance = 0;
    Plot plot;
    Frontage frontage;
};

/// The next home in turn, or the next that wastes no beds if that one would.
std::pair<std::size_t, const FloorPlan*> next_home(const Site& site, std::size_t turn,
                                                   std::uint32_t beds_wanted) {
    std::vector<std::pair<std::size_t, const FloorPlan*>> homes;
    for (std::size_t kind = 0; kind < site.kinds(); ++kind)
        for (std::size_t i = 0; site.kind(kind).fills_with_homes() && i < site.kind(kind).plans.size(); ++i)
            homes.emplace_back(kind, &site.plan(kind, i));
    std::rotate(homes.begin(), homes.begin() + static_cast<std::ptrdiff_t>(turn % homes.size()), homes.end());
    return *std::min_element(homes.begin(), homes.end(), [&](const auto& a, const auto& b) {
        return std::max(a.second->beds, beds_wanted) < std::max(b.second->beds, beds_wanted);
    });
}

/// All but the centre, in the order in which they choose their ground.
std::vector<Premises> choose_buildings(const Site& site, std::uint32_t population) {
    std::vector<Premises> buildings;
    std::uint32_t beds = 0;
    const auto add = [&](std::size_t kind, const FloorPlan& plan) {
        const double usual = site.kind(kind).distance;
        const double stray = Random(site.seed(), buildings.size(), "mix the old town").between(-1, 1);
        buildings.push_back({kind, &plan, usual + stray * usual * (1 - usual)});
        beds += site.kind(kind).is_home ? plan.beds : 0;
    };
    for (std::size_t row = 0; row < site.kinds() && buildings.size() <= most_buildings; ++row) {
        const BuildingKind& kind = site.kind(row);
        if (kind.plans.empty() || kind.fills_with_homes())
            continue;
        const std::uint32_t earned = kind.serves == 0 ? 0 : (population + kind.serves / 2) / kind.serves;
        for (std::size_t i = row == site.centre_kind() ? 1 : 0; i < std::max(earned, kind.at_least); ++i)
            add(row, site.plan(row, i));
    }
    for (std::size_t turn = 0; beds < site.beds_for(population); ++turn) {
        const auto [kind, plan] = next_home(site, turn, site.beds_for(population) - beds);
        add(kind, *plan);
    }
    std::stable_sort(buildings.begin(), buildings.end(),
                     [](const Premises& a, const Premises& b) { return a.distance < b.distance; });
    return buildings;
}

/// Hands out the ground along the lanes, nearest to the origin first.
class Ground {
public:
    Ground(const std::vector<Lane>& lanes, const Plot& centre, double gap_m) : gap_m_(gap_m) {
        claims_.push_back({centre, kerb_m});
        for (std::size_t lane = 0; lane < lanes.size(); ++lane)
            for (std::size_t stretch = 0; stretch + 1 < lanes[lane].points.size(); ++stretch)
                add_stretch(lanes[lane].stretch(stretch), lane, stretch);
        std::sort(frontages_.begin(), frontages_.end(), [](const Frontage& a, const Frontage& b) {
            return std::pair(glm::dot(a.position, a.position), a.order) <
                   std::pair(glm::dot(b.position, b.position), b.order);
        });
    }

    bool settle(Premises& building) {
        const Point2 size = building.plan->size;
        for (Frontage& frontage : frontages_) {
            for (const double setback_m : setbacks_m) {
                const Plot plot{frontage.position - frontage.inwards * (setback_m + size.y / 2), size,
                                frontage.inwards};
                if (!is_free(plot, frontage.blocker))
                    continue;
                building.plot = plot;
                building.frontage = frontage;
                claims_.push_back({plot, gap_m_});
                return true;
            }
        }
        return false;
    }

private:
    struct Claim {
        Plot plot;
        double gap_m = 0;
    };

    bool is_free(const Plot& plot, std::size_t& blocker) const {
        const auto blocks = [&](const Claim& claim) { return claim.plot.is_within(claim.gap_m, plot); };
        if (blocks(claims_[blocker]))
            return false;
        const auto found = std::find_if(claims_.rbegin(), claims_.rend(), blocks);
        if (found != claims_.rend())
            blocker = claims_.rend() - found - 1;
        return found == claims_.rend();
    }

    void add_stretch(const Plot& paving, std::size_t lane, std::size_t stretch) {
        claims_.push_back({paving, kerb_m});
        for (int step = 0; step * frontage_step_m < paving.size.y; ++step)
            for (const double side : {-1.0, 1.0})
                frontages_.push_back(
                    {paving.at({side * paving.size.x / 2, step * frontage_step_m - paving.size.y / 2}),
                     -side * paving.right(), lane, stretch, frontages_.size()});
    }

    double gap_m_;
    std::vector<Claim> claims_;
    std::vector<Frontage> frontages_;
};

/// The stretches of a lane that people use, as the first and the one after the last: from a road to the
/// furthest door, or all the way to the next road once most of it has doors. A road goes out to `reach_m`.
std::pair<std::size_t, std::size_t> used_part(const Lane& lane, std::size_t row,
                                              const std::vector<Premises>& buildings, double reach_m) {
    const std::size_t stretches = lane.points.size() - 1;
    std::size_t first = stretches;
    std::size_t end = 0;
    for (const Premises& building : buildings) {
        if (building.frontage.lane == row) {
            first = std::min(first, building.frontage.stretch);
            end = std::max(end, std::min(building.frontage.stretch + 2, stretches));
        }
    }
    if (lane.role == Lane::Role::road) {
        while (end < stretches && (end == 0 || glm::length(lane.points[end]) < reach_m))
            ++end;
        return {0, end};
    }
    if (2 * end > stretches + 2 * first)
        return {0, stretches};
    if (first < stretches - end)
        return {0, end};
    return {first, stretches};
}

OldTown pave_lanes(Site& site, const std::vector<Lane>& lanes, const std::vector<Premises>& buildings) {
    double reach_m = 0;
    for (const Premises& building : buildings)
        reach_m = std::max(reach_m, glm::length(building.frontage.position));
    OldTown town;
    for (std::size_t row = 1; row < lanes.size(); ++row) {
        const auto [first, end] = used_part(lanes[row], row, buildings, reach_m);
        pave_lane(site, lanes[row], first, end);
        for (std::size_t i = first; i < end; ++i)
            town.taken.push_back(lanes[row].stretch(i));
        if (lanes[row].role == Lane::Role::road)
            town.road_ends.push_back(town.taken.back());
    }
    return town;
}

OldTown raise(Site& site, const std::vector<Lane>& lanes, std::vector<Premises>& buildings,
              const std::string& centre_name) {
    const std::vector<std::string>& names = site.layout().old_town.lane_names;
    OldTown town = pave_lanes(site, lanes, buildings);
    std::stable_sort(buildings.begin(), buildings.end(), [](const Premises& a, const Premises& b) {
        return a.frontage.order < b.frontage.order;
    });
    for (const Premises& building : buildings) {
        const std::size_t lane = building.frontage.lane;
        site.build(building.kind, *building.plan, building.plot,
                   lane == 0 || names.empty() ? centre_name : names[(lane - 1) % names.size()]);
        town.taken.push_back(building.plot);
    }
    return town;
}

} // namespace

OldTown build_old_town(Site& site, std::uint32_t population, Diagnostics& diagnostics) {
    const OldTownLayout& layout = site.layout().old_town;
    const FloorPlan& centre_plan = site.plan(site.centre_kind(), 0);
    const Plot centre{{}, centre_plan.size};
    const std::string centre_name =
        site.build(site.centre_kind(), centre_plan, centre, site.layout().centre.text);
    const Plot rim{{}, centre.size + 2 * layout.lane_width_m};
    site.pave(rim.outline());
    if (population == 0)
        return {.taken = {rim}};

    std::vector<Premises> buildings = choose_buildings(site, population);
    double area_m2 = 0;
    for (const Premises& building : buildings)
        area_m2 += (building.plan->size.x + layout.gap_m) * (building.plan->size.y + layout.gap_m);
    // A first guess that is seldom too small; lanes that nothing faces are never paved.
    double reach_m = glm::length(centre.size) + layout.lane_spacing_m + std::sqrt(area_m2 * 2 / pi);
    while (buildings.size() <= most_buildings && reach_m < most_radius_m) {
        const std::vector<Lane> lanes = lay_lanes(layout, centre.size, reach_m, site.seed());
        Ground ground(lanes, centre, layout.gap_m);
        if (std::all_of(buildings.begin(), buildings.end(),
                        [&](Premises& next) { return ground.settle(next); })) {
            OldTown town = raise(site, lanes, buildings, centre_name);
            town.taken.push_back(rim);
            return town;
        }
        reach_m *= 1.5;
    }
    diagnostics.error(
        site.layout().where,
        fmt::format("the old town's {} buildings do not fit: it holds at most {}, within {} m of the centre",
                    buildings.size(), most_buildings, most_radius_m),
        "lower old_town.population, raise 'serves', or make old_town.lane_spacing wider than the deepest "
        "plan");
    return {};
}

} // namespace kith::town
