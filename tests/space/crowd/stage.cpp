#include "stage.hpp"

#include "core/hash.hpp"
#include "space/nav/maps.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace kith::test {

Ground::Ground(const Level& level, const std::vector<AgentProfile>& profiles) {
    for (const AgentProfile& profile : profiles) {
        maps_.push_back(std::make_unique<RouteMap>(mesh_of(level, profile), Jobs()));
        pointers_.push_back(maps_.back().get());
    }
}

NavPoint Ground::random_point(Random& random) const {
    return mesh().random_point(largest_island(mesh()), random.bits());
}

Level open_floor(double side_m) {
    Level level;
    add_floor(level, Point2(-side_m / 2), Point2(side_m / 2));
    return level;
}

Level two_rooms(double door_m, double wall_m, double door_z_m) {
    Level level;
    add_floor(level, {-15 - wall_m / 2, -8}, {15 + wall_m / 2, 8});
    level.blocks.push_back({rectangle({-wall_m / 2, -8}, {wall_m / 2, door_z_m - door_m / 2})});
    level.blocks.push_back({rectangle({-wall_m / 2, door_z_m + door_m / 2}, {wall_m / 2, 8})});
    return level;
}

Level drawn(const std::vector<std::string>& rows) {
    std::vector<bool> solid;
    for (const std::string& row : rows)
        for (const char cell : row)
            solid.push_back(cell != '.');
    Level level;
    add_grid(level, solid, rows.front().size(), 1);
    return level;
}

Stage::Stage(const Ground& ground, const Setup& setup)
    : crowd(ground.maps(), setup.tuning, setup.routes, setup.simd), ground_(ground), jobs_(setup.jobs) {}

std::uint32_t Stage::add(Point at, std::size_t profile) {
    const auto person = static_cast<std::uint32_t>(people.size());
    const std::optional<NavPoint> on_mesh = ground_.mesh(profile).nearest(at, 1);
    if (!on_mesh)
        throw std::runtime_error("there is no floor there");
    people.push_back({.body = crowd.add(person, profile, *on_mesh), .seen_at = on_mesh->position});
    return person;
}

std::uint32_t Stage::send(Point from, const Walk& walk) {
    const std::uint32_t person = add(from);
    this->walk(person, walk);
    return person;
}

void Stage::walk(std::uint32_t person, const Walk& walk) {
    walking_ += std::exchange(people[person].is_walking, true) ? 0 : 1;
    crowd.walk(people[person].body, walk);
}

void Stage::remove(std::uint32_t person) {
    walking_ -= std::exchange(people[person].is_walking, false) ? 1 : 0;
    crowd.remove(std::exchange(people[person].body, {}));
}

void Stage::run(double seconds) {
    for (const Tick end = now_ + std::lround(seconds * ticks_per_second); now_ < end;)
        tick();
}

bool Stage::finish_walks(double most_s) {
    for (const double end_s = now_s() + most_s; walking_ > 0 && now_s() < end_s;)
        tick();
    return walking_ == 0;
}

void Stage::tick() {
    for (const WalkEnd& end : crowd.step(now_++, jobs_)) {
        Person& person = people[end.owner];
        if (!std::exchange(person.is_walking, false))
            throw std::logic_error("a walk ended twice");
        --walking_;
        ++results_[static_cast<std::size_t>(end.result)];
        person.result = end.result;
        person.ended_s = now_s();
        if (on_end)
            on_end(end.owner);
    }
    if (on_tick)
        on_tick();
    if (watches_distances && now_ % 6 == 0)
        watch();
}

void Stage::watch() {
    closest_m = std::min(closest_m, closest_now_m());
    for (Person& person : people) {
        if (!person.body)
            continue;
        const Point at = crowd.location(person.body).position;
        longest_step_m = std::max(longest_step_m, glm::distance(at, std::exchange(person.seen_at, at)));
    }
}

double Stage::closest_now_m() const {
    std::vector<Point> centres;
    for (const Person& person : people)
        if (person.body)
            centres.push_back(crowd.location(person.body).position);
    std::sort(centres.begin(), centres.end(), [](const Point& a, const Point& b) { return a.x < b.x; });
    double closest = 1e9;
    for (auto a = centres.begin(); a != centres.end(); ++a)
        for (auto b = a + 1; b != centres.end() && b->x - a->x < closest; ++b)
            if (std::abs(b->z - a->z) < closest)
                closest = std::min(closest, glm::distance(*a, *b));
    return closest;
}

std::uint64_t Stage::hash() const {
    std::uint64_t hash = 0;
    for (const Value& value : crowd.state())
        hash = hash_value(value, hash);
    return hash;
}

void send_both_ways(Stage& stage, int each_way, std::uint64_t seed) {
    Random random(seed, 0, "both ways");
    for (int i = 0; i < 2 * each_way; ++i) {
        const double side = i % 2 == 0 ? -1 : 1;
        const int row = i / 2 / 10;
        const int column = i / 2 % 10;
        const Point from{side * (6 + row + random.between(0, 0.3F)), 0,
                         column - 4.5 + random.between(0, 0.3F)};
        const Point to{-side * random.between(9, 14), 0, random.between(-7, 7)};
        stage.send(from, {.goal = to, .speed_m_s = random.between(1.15F, 1.55F)});
    }
}

} // namespace kith::test
