/// Long trips across the sample town, grown to about a square kilometre.
#include "detour_mesh.hpp"
#include "scene.hpp"

#include "content/bind.hpp"
#include "core/files.hpp"
#include "space/nav/router.hpp"
#include "space/town/town.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

namespace kith::bench {
namespace {

constexpr std::uint32_t townsfolk = 35'000;
constexpr double least_trip_m = 500; ///< In a straight line.
constexpr std::size_t trip_count = 3000;
/// Both sides take turns at this many trips, so that both meet the same load on the machine.
constexpr std::size_t trips_a_turn = 250;
constexpr std::array detour_tile_cells{128, 256, 512};

struct Ends {
    Point from;
    Point to;
};

struct Tally {
    double seconds = 0;
    double length_m = 0;
    double complete = 0;

    /// `find` gives the length of a complete route, or nothing.
    template <class Find>
    void add(std::span<const Ends> trips, const Find& find) {
        seconds += seconds_for([&] {
            for (const Ends& trip : trips) {
                const std::optional<double> found_m = find(trip);
                length_m += found_m.value_or(0);
                complete += found_m ? 1 : 0;
            }
        });
    }
};

void merge(Node& into, const Node& from) {
    for (std::size_t i = 0; i < from.keys.size(); ++i) {
        if (Node* known = into.find(from.keys[i].text))
            merge(*known, from.items[i]);
        else
            into.add(from.keys[i], from.items[i]);
    }
}

/// Reads the layout files alone, so that the scene need not know the pack's other sections.
TownLayout sample_layout(Diagnostics& diagnostics) {
    std::set<std::filesystem::path> files;
    for (const auto& file : std::filesystem::directory_iterator(path_from(KITH_PACKS_DIR) / "town"))
        if (to_utf8(file.path().filename()).starts_with("layout"))
            files.insert(file);
    Node pack{Node::Shape::map};
    for (const std::filesystem::path& file : files)
        merge(pack,
              parse_yaml(read_file(file, 1 << 20, {}, diagnostics).value_or(""), to_utf8(file), diagnostics));
    TownLayout layout;
    bind_node(pack.take("layout").value_or(Node()), layout, "layout", diagnostics);
    return layout;
}

Level sample_city() {
    Diagnostics diagnostics;
    Level level = generate_town(sample_layout(diagnostics), townsfolk, 1, diagnostics);
    if (diagnostics.failed())
        throw std::runtime_error(diagnostics.error_lines());
    return level;
}

/// No end is used twice.
std::vector<Ends> long_trips(const NavMesh& mesh) {
    const std::span<const double> areas = mesh.island_areas_m2();
    const IslandId streets(std::max_element(areas.begin(), areas.end()) - areas.begin());
    std::vector<Ends> trips;
    for (std::uint64_t draw = 0; trips.size() < trip_count; draw += 2) {
        if (draw > 1000 * trip_count)
            throw std::runtime_error("the city is too small for long trips");
        const Ends trip{mesh.random_point(streets, draw).position,
                        mesh.random_point(streets, draw + 1).position};
        if (glm::distance(trip.from, trip.to) >= least_trip_m)
            trips.push_back(trip);
    }
    return trips;
}

class DetourRoutes {
public:
    DetourRoutes(const Level& level, int tile_cells) : mesh_(level, {}, tile_cells) {}

    std::optional<double> find(const Ends& trip) {
        const DetourMesh::Spot from = mesh_.nearest(trip.from);
        const DetourMesh::Spot to = mesh_.nearest(trip.to);
        int count = 0;
        const dtStatus status =
            mesh_.query().findPath(from.polygon, to.polygon, &from.position.x, &to.position.x, &filter_,
                                   corridor_.data(), &count, static_cast<int>(corridor_.size()));
        if (status != DT_SUCCESS)
            return std::nullopt;
        return mesh_.length_m(&from.position.x, &to.position.x, corridor_.data(), count);
    }

private:
    DetourMesh mesh_;
    dtQueryFilter filter_;
    std::vector<dtPolyRef> corridor_ = std::vector<dtPolyRef>(4096);
};

} // namespace

Report routes_scene() {
    const Level level = sample_city();
    Diagnostics diagnostics;
    std::unique_ptr<NavMesh> mesh;
    const double bake_s = seconds_for([&] { mesh = NavMesh::bake(level, {}, {}, {}, diagnostics); });
    if (!mesh)
        throw std::runtime_error(diagnostics.error_lines());
    std::optional<RouteMap> map;
    const double hierarchy_s = seconds_for([&] { map.emplace(std::move(mesh), Jobs()); });
    const std::vector<Ends> trips = long_trips(map->mesh());

    std::vector<DetourRoutes> peers;
    peers.reserve(detour_tile_cells.size());
    std::array<double, detour_tile_cells.size()> peer_bakes_s{};
    for (std::size_t i = 0; i < detour_tile_cells.size(); ++i)
        peer_bakes_s[i] = seconds_for([&] { peers.emplace_back(level, detour_tile_cells[i]); });

    Tally kith;
    std::array<Tally, detour_tile_cells.size()> tallies{};
    for (std::size_t first = 0; first < trip_count; first += trips_a_turn) {
        const auto turn = std::span(trips).subspan(first, trips_a_turn);
        kith.add(turn, [&](const Ends& trip) {
            const Route route = map->find(trip.from, trip.to);
            return route.status == RouteStatus::complete ? std::optional(route.length_m) : std::nullopt;
        });
        for (std::size_t i = 0; i < peers.size(); ++i)
            tallies[i].add(turn, [&](const Ends& trip) { return peers[i].find(trip); });
    }

    const auto best = static_cast<std::size_t>(
        std::min_element(tallies.begin(), tallies.end(),
                         [](const Tally& a, const Tally& b) { return a.seconds < b.seconds; }) -
        tallies.begin());
    const Tally& peer = tallies[best];
    const auto route_us = [](const Tally& tally) { return tally.seconds / trip_count * 1e6; };
    const Point size = bounds_of(level).high - bounds_of(level).low;
    Report report{"Detour",
                  peer.seconds / kith.seconds,
                  {{"area_km2", size.x * size.z / 1e6, size.x * size.z / 1e6},
                   {"trips", trip_count, trip_count},
                   {"complete", kith.complete, peer.complete},
                   {"mean_length_m", kith.length_m / kith.complete, peer.length_m / peer.complete},
                   {"route_us", route_us(kith), route_us(peer)},
                   {"bake_s", bake_s, peer_bakes_s[best]},
                   {"hierarchy_s", hierarchy_s, std::nullopt},
                   {"best_tile_cells", std::nullopt, detour_tile_cells[best]}}};
    for (std::size_t i = 0; i < tallies.size(); ++i)
        report.figures.push_back({"route_at_" + std::to_string(detour_tile_cells[i]) + "_cells_us",
                                  std::nullopt, route_us(tallies[i])});
    return report;
}

} // namespace kith::bench
