/// The Moving AI Lab's grid benchmarks (Sturtevant, 2012), against their published shortest lengths.
#include "space/nav/maps.hpp"
#include "support/files.hpp"

#include <cmath>

namespace kith::test {
namespace {

struct Grid {
    std::size_t columns = 0;
    std::vector<bool> solid;

    bool is_solid(double x, double z) const {
        return solid.at(static_cast<std::size_t>(z) * columns + static_cast<std::size_t>(x));
    }

    /// Looks on both sides of each grid line that the segment crosses.
    bool is_crossed(Point2 from, Point2 to) const {
        for (int axis = 0; axis < 2; ++axis) {
            const auto [low, high] = std::minmax(from[axis], to[axis]);
            for (int line = static_cast<int>(low) + 1; line < high; ++line) {
                const Point2 at = from + (to - from) * ((line - from[axis]) / (to[axis] - from[axis]));
                if (is_solid(at.x - 1e-6, at.y - 1e-6) || is_solid(at.x + 1e-6, at.y + 1e-6))
                    return true;
            }
        }
        return is_solid(from.x, from.y) || is_solid(to.x, to.y);
    }
};

Grid read_grid(const std::filesystem::path& file) {
    std::ifstream in(file);
    Grid grid;
    std::string word;
    in >> word >> word >> word >> word >> word >> grid.columns >> word;
    for (char cell = 0; in >> cell;)
        grid.solid.push_back(cell != '.' && cell != 'G' && cell != 'S');
    return grid;
}

struct Tally {
    int queries = 0;
    int complete = 0;
    int crossing_walls = 0;
    int unwalkable = 0;
    int near_optimal = 0;
    double ratios = 0;
};

void run_map(const std::string& name, Point offset, Tally& tally) {
    const std::filesystem::path folder = data_folder() / "movingai" / "grid";
    const Grid grid = read_grid(folder / (name + ".map"));
    Level level;
    add_grid(level, grid.solid, grid.columns, 1);
    translate(level, offset);
    const RouteMap map = map_of(level);

    std::ifstream in(folder / (name + ".map.scen"));
    std::string word;
    in >> word >> word;
    Point from{};
    Point to{};
    for (double optimum = 0;
         in >> word >> word >> word >> word >> from.x >> from.z >> to.x >> to.z >> optimum;) {
        const Point centre = offset + Point(0.5, 0, 0.5);
        const Route route = map.find(from + centre, to + centre);
        bool crosses = false;
        for (std::size_t i = 1; i < route.points.size(); ++i)
            crosses = crosses || grid.is_crossed(from_above(route.points[i - 1].position - offset),
                                                 from_above(route.points[i].position - offset));
        ++tally.queries;
        tally.complete += route.status == RouteStatus::complete;
        tally.crossing_walls += crosses;
        tally.unwalkable += !is_walkable(map.mesh(), route);
        tally.near_optimal += route.length_m <= 1.15 * optimum + 1;
        tally.ratios += optimum > 0 ? route.length_m / optimum : 1;
    }
}

void expect_near_optimal_routes(Point offset) {
    Tally tally;
    for (const char* name :
         {"arena", "ht_chantry", "ht_mansion_n", "lt_darktown", "Aftershock", "Berlin_0_256", "Boston_0_256"})
        run_map(name, offset, tally);
    EXPECT_EQ(tally.queries, 5820);
    EXPECT_EQ(tally.complete, tally.queries);
    EXPECT_EQ(tally.crossing_walls, 0);
    EXPECT_EQ(tally.unwalkable, 0);
    EXPECT_LE(tally.ratios / tally.queries, 0.99);
    EXPECT_GE(tally.near_optimal, 0.99 * tally.queries);
    std::cout << "mean length over optimum " << tally.ratios / tally.queries
              << "; within 1.15 times plus 1 m: " << tally.near_optimal << '\n';
}

TEST(MovingAiSlow, EveryRouteIsCompleteAndNearOptimal) {
    KITH_NEEDS_DATA("movingai");
    expect_near_optimal_routes({});
}

TEST(MovingAiSlow, EveryRouteIsAsGoodAHundredKilometresOut) {
    KITH_NEEDS_DATA("movingai");
    expect_near_optimal_routes({100000.37, 250.1, -100000.71});
}

} // namespace
} // namespace kith::test
