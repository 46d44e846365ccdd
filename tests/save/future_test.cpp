#include "save/saves.hpp"
namespace kith::test {
TEST(Save, HasTheSameFutureAsItsWorld) {
    Recipe recipe{"extends: base\npopulation: 600\nclock: {start: '7:50'}\ntiers: {reach: [0, 25, 70, 120], "
                  "moves_per_tick: 200, decide_every: [6, 6, 6]}"};
    TestWorld town(recipe);
    town.command(R"({"command":"observe","position":[-80,0,0],"towards":[80,0,0],"speed":3})");
    for (int i = 0; i < 3; ++i) {
        town.step(1234);
        Diagnostics diagnostics;
        auto alone = Simulation::load({}, save_of(town.simulation(), SaveKind::standalone), diagnostics);
        ASSERT_TRUE(alone) << diagnostics.error_lines();
        recipe.save = save_of(town.simulation());
        TestWorld loaded(recipe);
        EXPECT_EQ(lines_of(loaded.diagnostics.warnings()) + lines_of(loaded.diagnostics.notes()) +
                      lines_of(diagnostics.notes()),
                  "");
        EXPECT_THAT(differences(town.simulation(), loaded.simulation()), testing::IsEmpty());
        town.step(1000);
        loaded.step(1000);
        alone->step(1000);
        EXPECT_THAT(differences(town.simulation(), loaded.simulation()), testing::IsEmpty());
        EXPECT_THAT(differences(town.simulation(), *alone), testing::IsEmpty());
    }
}
} // namespace kith::test
