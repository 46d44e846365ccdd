#include "decide/behaviour/spatial.hpp"

#include <algorithm>
#include <cmath>

namespace kith::behaviour {
namespace {

std::vector<Candidate> generate(const QuerySpec& query, const Point& middle, const Terrain& terrain) {
    if (query.generator >= Generator::objects) {
        std::vector<Candidate> found = terrain.things_near(middle, query);
        std::ranges::stable_sort(found, {},
                                 [&](const Candidate& one) { return glm::distance(one.position, middle); });
        found.resize(std::min<std::size_t>(found.size(), query.count));
        return found;
    }
    const auto side = static_cast<std::uint32_t>(std::max(std::sqrt(query.count), 1.0));
    const double apart_m = 2.0 * query.radius_m / side;
    const bool is_ring = query.generator == Generator::ring;
    std::vector<Candidate> points;
    for (std::uint32_t i = 0; i < (is_ring ? query.count : side * side); ++i) {
        const double angle = 2 * pi * i / query.count;
        const std::uint32_t row = i / side;
        const Point wanted =
            middle + (is_ring ? Point(cosine(angle), 0, sine(angle)) * static_cast<double>(query.radius_m)
                              : Point(i % side + 0.5, 0, row + 0.5) * apart_m -
                                    Point(query.radius_m, 0, query.radius_m));
        const std::optional<Point> found = query.generator == Generator::cover
                                               ? terrain.cover_near(wanted, apart_m)
                                               : terrain.ground_near(wanted);
        constexpr double same_spot_m = 0.3;
        if (found && std::ranges::none_of(points, [&](const Candidate& other) {
                return glm::distance(other.position, *found) < same_spot_m;
            }))
            points.push_back({*found});
    }
    return points;
}

/// To a tenth, by bisection on our own cosine, so that it is the same everywhere.
double degrees_between(Point2 a, Point2 b) {
    const double lengths = glm::length(a) * glm::length(b);
    const double wanted = lengths > 0 ? glm::dot(a, b) / lengths : 1;
    double angle = pi / 2;
    for (int halvings = 2; halvings < 14; ++halvings)
        angle += (cosine(angle) > wanted ? pi : -pi) / (1 << halvings);
    return std::round(angle * 1800 / pi) / 10;
}

std::optional<double> measure(const TestSpec& test, const Point& point, const Terrain& terrain,
                              Random& random, std::uint32_t& work) {
    constexpr double eye_height_m = 1.6;
    const std::optional<Point> from = terrain.point_named(test.from.text);
    if (!from)
        return std::nullopt;
    switch (test.measure) {
    case Measure::random: return random.unit();
    case Measure::distance: return glm::distance(*from, point);
    case Measure::angle:
        return degrees_between(from_above(*terrain.point_named({}) - *from), from_above(point - *from));
    case Measure::threat: return terrain.threat_at(point);
    case Measure::visible:
        return work += 5,
               terrain.is_in_sight(*from + Point(0, eye_height_m, 0), point + Point(0, test.height_m, 0));
    case Measure::path: return work += 50, terrain.walk_m(*from, point);
    }
    return std::nullopt;
}

} // namespace

void describe(Fields<TestSpec>& fields) {
    fields
        .add("measure", &TestSpec::measure,
             "Metres, degrees at `from` between the asker and the point, the group's threat map, 1 if it is "
             "visible, or metres to walk.")
        .required()
        .shorthand();
    fields.add("from", &TestSpec::from, "A vector's or an object's key. By default the asker.");
    fields.add("min", &TestSpec::low, "A point that measures less is refused.");
    fields.add("max", &TestSpec::high, "So is one that measures more.");
    fields.add("score", &TestSpec::score, "A curve of what the measure adds to a point's score.")
        .range(-1e6, 1e6);
    fields.add("height", &TestSpec::height_m, "Above the point, of what is visible or not.")
        .unit("m")
        .range(0, 100);
}

void describe(Fields<QuerySpec>& fields) {
    fields.add("generate", &QuerySpec::generator, "Where its points are. Cover is at the foot of walls.")
        .required();
    fields.add("around", &QuerySpec::around, "A vector's or an object's key. By default the asker.");
    fields.add("radius", &QuerySpec::radius_m, "Of the ring, or half the side of the rest.")
        .unit("m")
        .range(0.1, 1000);
    fields.add("count", &QuerySpec::count, "The most points.").range(1, 400);
    fields.add("kind", &QuerySpec::kind,
               "Of the objects, or of the places whose doors are wanted. By default any.");
    fields.add("tests", &QuerySpec::tests, "They filter and score the points, the cheapest first.");
}

std::vector<Candidate> run_query(const QuerySpec& query, const Terrain& terrain, Random random,
                                 std::uint32_t& work) {
    const std::optional<Point> middle = terrain.point_named(query.around.text);
    std::vector<Candidate> points = middle ? generate(query, *middle, terrain) : std::vector<Candidate>();
    work += query.count;
    std::vector<const Entry<TestSpec>*> tests;
    tests.reserve(query.tests.size());
    for (const Entry<TestSpec>& test : query.tests)
        tests.push_back(&test);
    std::ranges::stable_sort(tests, {}, [](const Entry<TestSpec>* test) { return test->value.measure; });
    for (Candidate& point : points)
        for (auto next = tests.begin(); next != tests.end() && point.refused_by.empty(); ++next) {
            const auto& [name, test] = **next;
            const std::optional<double> value = measure(test, point.position, terrain, random, work);
            if (!value || (test.low && *value < *test.low) || (test.high && *value > *test.high))
                point.refused_by = name.text;
            else if (!test.score.empty())
                point.score += follow(test.score, static_cast<float>(*value));
        }
    std::ranges::stable_sort(points, {}, [](const Candidate& point) {
        return std::pair(!point.refused_by.empty(), -point.score);
    });
    return points;
}

} // namespace kith::behaviour
