/// Random errands for hours on real maps, where every door and corridor is 1 m wide.
#include "space/nav/maps.hpp"
#include "stage.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <iterator>

namespace kith::test {
namespace {

struct Errands {
    std::uint32_t people = 0;
    std::size_t places = 0; ///< The fewer, the more people get in each other's way.
    int seconds = 0;
};

/// Between errands people stand or rest where they arrived. Returns the median of time taken over the
/// route's length at walking pace.
double run_errands(const Level& level, const Errands& errands) {
    const Ground ground(level);
    const std::vector<NavPoint> places = random_points(ground.mesh(), errands.places);
    Random random(1, 0, "errands");
    Stage stage(ground);
    stage.watches_distances = false;
    std::vector<double> leaves_s(errands.people);
    std::vector<double> ideal_s(errands.people);
    std::vector<double> ratios;
    stage.on_end = [&](std::uint32_t person) {
        EXPECT_TRUE(is_on_mesh(ground.mesh(), stage.crowd.location(stage.people[person].body)));
        ratios.push_back((stage.now_s() - leaves_s[person]) / std::max(ideal_s[person], 1.0));
        leaves_s[person] = stage.now_s() + random.between(0, 20);
        if (random.chance(0.3F))
            stage.crowd.rest(stage.people[person].body);
    };
    for (std::uint32_t person = 0; person < errands.people; ++person)
        stage.add(ground.random_point(random).position);
    for (; stage.now_s() < errands.seconds; stage.run(1)) {
        for (std::uint32_t person = 0; person < errands.people; ++person) {
            if (stage.people[person].is_walking || leaves_s[person] > stage.now_s())
                continue;
            const Walk walk{.goal = places[random.below(places.size())].position};
            leaves_s[person] = stage.now_s();
            ideal_s[person] =
                ground.maps()[0]->find(stage.position(person), walk.goal).length_m / walk.speed_m_s;
            stage.walk(person, walk);
        }
    }
    EXPECT_TRUE(stage.finish_walks(900));
    EXPECT_EQ(stage.count(WalkResult::arrived), ratios.size());
    std::sort(ratios.begin(), ratios.end());
    return ratios.at(ratios.size() / 2);
}

TEST(Errands, SlowNobodyIsStuckInSmallville) {
    KITH_NEEDS_DATA("smallville");
    std::ifstream in(data_folder() / "smallville" / "matrix" / "maze" / "collision_maze.csv");
    std::vector<std::string> rows;
    for (std::string cell; std::getline(in, cell, ',');) {
        if (rows.empty() || rows.back().size() == 140)
            rows.emplace_back();
        rows.back() += std::stoi(cell) != 0 ? '#' : '.';
    }
    const Level level = drawn(rows);
    EXPECT_NEAR(run_errands(level, {.people = 25, .places = 500, .seconds = 3600}), 1, 0.02);
    EXPECT_NEAR(run_errands(level, {.people = 120, .places = 12, .seconds = 900}), 1, 0.1);
}

TEST(Errands, SlowNobodyIsStuckOnTheMovingAiMaps) {
    KITH_NEEDS_DATA("movingai");
    for (const std::string name : {"ht_mansion_n", "ht_chantry", "lt_darktown", "Berlin_0_256"}) {
        SCOPED_TRACE(name);
        std::ifstream in(data_folder() / "movingai" / "grid" / (name + ".map"));
        std::vector<std::string> rows{std::istream_iterator<std::string>(in), {}};
        rows.erase(rows.begin(), std::find(rows.begin(), rows.end(), "map") + 1);
        EXPECT_NEAR(run_errands(drawn(rows), {.people = 200, .places = 200, .seconds = 200}), 1, 0.1);
    }
}

TEST(Errands, NobodyIsStuckOnTheStairsOfATower) {
    EXPECT_NEAR(run_errands(tower(4), {.people = 30, .places = 40, .seconds = 120}), 1, 0.25);
}

} // namespace
} // namespace kith::test
