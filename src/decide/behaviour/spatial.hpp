/// Spatial queries: points are generated, and then filtered and scored by tests.
#pragma once

#include "core/random.hpp"
#include "decide/curve.hpp"

namespace kith::behaviour {

enum class Generator : std::uint8_t { ring, grid, cover, objects, doors };

constexpr std::array<std::string_view, 5> choices_of(Generator) {
    return {"ring", "grid", "cover", "objects", "doors"};
}

/// From the cheapest to the dearest, which is the order that they are run in.
enum class Measure : std::uint8_t { random, distance, angle, threat, visible, path };

constexpr std::array<std::string_view, 6> choices_of(Measure) {
    return {"random", "distance", "angle", "threat", "visible", "path"};
}

struct TestSpec {
    Measure measure = Measure::distance;
    Text from;
    std::optional<float> low;
    std::optional<float> high;
    Curve score;
    float height_m = 1.6F;
};

struct QuerySpec {
    Generator generator = Generator::ring;
    Text around;
    float radius_m = 10;
    std::uint32_t count = 16;
    Text kind;
    Table<TestSpec> tests;
};

void describe(Fields<TestSpec>& fields);
void describe(Fields<QuerySpec>& fields);

struct Candidate {
    Point position{};
    std::uint64_t object = UINT64_MAX;
    float score = 0;
    std::string refused_by; ///< The test that it failed.
};

/// The ground, as far as the one who asks knows it.
class Terrain {
public:
    /// A key's point, or with no name the asker's own. Nothing if it is unknown.
    virtual std::optional<Point> point_named(std::string_view name) const = 0;
    virtual std::optional<Point> ground_near(const Point& point) const = 0;
    /// The foot of a wall near a point.
    virtual std::optional<Point> cover_near(const Point& point, double reach_m) const = 0;
    /// Objects or doors, as the query asks.
    virtual std::vector<Candidate> things_near(const Point& point, const QuerySpec& query) const = 0;
    virtual bool is_in_sight(const Point& from, const Point& to) const = 0;
    virtual std::optional<double> walk_m(const Point& from, const Point& to) const = 0;
    virtual float threat_at(const Point& point) const = 0;

protected:
    ~Terrain() = default;
};

/// Best first, and those that were refused last. It adds a unit to `work` for each point, five for each line
/// of sight and fifty for each path.
std::vector<Candidate> run_query(const QuerySpec& query, const Terrain& terrain, Random random,
                                 std::uint32_t& work);

} // namespace kith::behaviour
