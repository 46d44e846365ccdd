#include "space/crowd/body.hpp"
#include "stage.hpp"

#include "core/hash.hpp"

#include <gtest/gtest.h>

#include <cstring>

namespace kith::test {
namespace {

using crowd::CrowdState;

/// As a load does: by descriptions alone.
void overwrite(Value to, Value from) {
    const Type& type = *to.type;
    void* data = const_cast<void*>(to.data);
    if (type.kind == Kind::record) {
        for (const Field& field : type.fields)
            overwrite(to.field(field), from.field(field));
    } else if (type.element != nullptr) {
        if (type.resize != nullptr)
            type.resize(data, from.count());
        for (std::size_t i = 0; i < from.count(); ++i)
            overwrite(to.at(i), from.at(i));
    } else {
        std::memcpy(data, from.data, type.size);
    }
}

class Restoring : public testing::Test {
protected:
    /// Walkers, a heap, idlers, free rows, a player, and a router too slow to keep up.
    Restoring() {
        stage.watches_distances = false;
        Random random(5, 0, "restoring");
        for (std::uint32_t i = 0; i < 150; ++i) {
            stage.add(i % 10 == 9 ? Point(3, 0, 3) : ground.random_point(random).position,
                      i % 50 == 1 ? 1 : 0);
            if (i % 7 != 6)
                stage.walk(i, {.goal = ground.random_point(random).position});
        }
        stage.run(0.5);
        stage.remove(20);
        stage.remove(10);
        stage.crowd.drive(stage.people[6].body, Driver::player);
        stage.crowd.drive(stage.people[7].body, Driver::game);
        stage.crowd.rest(stage.people[13].body);
    }

    std::unique_ptr<Crowd> copy() const {
        auto crowd = std::make_unique<Crowd>(ground.maps(), CrowdTuning(), routes, Simd::best);
        const std::vector<Value> from = stage.crowd.state();
        for (std::size_t i = 0; i < from.size(); ++i)
            overwrite(crowd->state()[i], from[i]);
        return crowd;
    }

    std::string fault_after(void (*spoil)(CrowdState&)) const {
        const std::unique_ptr<Crowd> crowd = copy();
        spoil(const_cast<CrowdState&>(crowd->state().front().as<CrowdState>()));
        return crowd->restore().value_or("");
    }

    const Ground ground{two_rooms(1.2, 0.3), {{}, {.radius_m = 0.45F}}};
    const RouteTuning routes{.work_per_tick = 20};
    Stage stage{ground, {.routes = routes}};
};

TEST_F(Restoring, GivesTheSameFutureFromAnyTick) {
    for (int round = 0; round < 7; ++round) {
        const std::unique_ptr<Crowd> crowd = copy();
        ASSERT_EQ(crowd->restore(), std::nullopt);
        stage.on_tick = [&] { crowd->step(stage.last_tick(), Jobs()); };
        stage.run(121.0 / ticks_per_second);
        std::uint64_t hash = 0;
        for (const Value& value : crowd->state())
            hash = hash_value(value, hash);
        ASSERT_EQ(hash, stage.hash()) << round;
        EXPECT_EQ(crowd->owners().size(), 148U);
    }
}

TEST_F(Restoring, NamesWhatIsWrongWithAStateThatCannotBe) {
    EXPECT_EQ(fault_after([](CrowdState&) {}), "");
    EXPECT_EQ(fault_after([](CrowdState& state) { state.walkers.pop_back(); }),
              "the crowd's tables are of the wrong lengths");
    EXPECT_EQ(fault_after([](CrowdState& state) { state.vacant.emplace_back(3); }),
              "the crowd's list of free rows is wrong");
    EXPECT_EQ(fault_after([](CrowdState& state) { state.bodies[2].profile = 2; }),
              "body 2 has an agent profile that the pack lacks");
    EXPECT_EQ(fault_after([](CrowdState& state) { state.bodies[2].at.polygon = {}; }),
              "body 2 is not on the navmesh");
    EXPECT_EQ(fault_after([](CrowdState& state) { state.bodies[2].velocity.x = std::nanf(""); }),
              "body 2 has a number that is out of all range");
    EXPECT_EQ(fault_after([](CrowdState& state) { state.walkers[2].turn = 6; }), "body 2 has no proper turn");
    EXPECT_EQ(fault_after([](CrowdState& state) { state.walkers[2].walls.count = 9; }),
              "body 2 knows too many walls");
    EXPECT_EQ(fault_after([](CrowdState& state) { state.walkers[0].leg.index = 99; }),
              "body 0 is not on its route");
    EXPECT_EQ(fault_after([](CrowdState& state) { state.walkers[13].is_searching = true; }),
              "the bodies that wait for routes are not those whose routes are being searched");
}

} // namespace
} // namespace kith::test
