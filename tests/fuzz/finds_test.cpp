/// Feeds each target a few of its seeds, and every input in finds/TARGET. Those once failed, and each is
/// named for what is wrong with it.
#include "fuzz/target.hpp"
#include "sim/simulation.hpp"

#include <gtest/gtest.h>

namespace kith::fuzz {
namespace {

void expect_to_survive(const Target& fuzzed, const std::string& name) {
    constexpr std::size_t most_seeds = 10;
    Strings inputs = fuzzed.seeds();
    ASSERT_FALSE(inputs.empty());
    ASSERT_FALSE(fuzzed.words().empty());
    inputs.resize(std::min(inputs.size(), most_seeds));
    if (Random random(1, 0, "invention"); fuzzed.invent != nullptr)
        inputs.push_back(fuzzed.invent(random));
    for (const std::string& input : joined({inputs, files_in("tests/fuzz/finds/" + name, "")}))
        EXPECT_NO_THROW(fuzzed.feed(input)) << input;
}

TEST(Fuzzed, CommandsAreTakenOrRefused) {
    expect_to_survive(commands_target, "commands");
}

TEST(Fuzzed, ExpressionsAreCompiledOrFaulted) {
    expect_to_survive(expressions_target, "expressions");
}

TEST(Fuzzed, OrdersAreReadOrPassedOver) {
    expect_to_survive(orders_target, "orders");
}

TEST(Fuzzed, PacksAreCompiledOrFaulted) {
    expect_to_survive(packs_target, "packs");
}

TEST(Fuzzed, SavesRunOrAreRefused) {
    expect_to_survive(saves_target, "saves");
}

TEST(Fuzzed, TablesAreReadOrFaulted) {
    expect_to_survive(csv_target, "csv");
}

TEST(Fuzzed, TreesRunOrAreFaulted) {
    expect_to_survive(trees_target, "trees");
}

TEST(Fuzzed, ALevelWithAFalsePlaceIsRefused) {
    Level level;
    add_floor(level, {0, 0}, {9, 9});
    level.places = {{.name = "Plain", .outline = rectangle({0, 0}, {1e6, 1e6})},
                    {.name = "Attic", .parent = 1, .outline = rectangle({0, 0}, {4, 4})}};
    const Settings settings{.pack = KITH_SOURCE_DIR "/packs/base", .given_level = level};
    Diagnostics diagnostics;
    EXPECT_FALSE(Simulation::create(settings, diagnostics));
    for (const char* words :
         {"'Plain' is over 150 km across", "'Attic' lies in one that is not listed before it"})
        EXPECT_NE(diagnostics.error_lines().find(words), std::string::npos) << diagnostics.error_lines();
}

#ifdef KITH_HAS_IMPORT
TEST(Fuzzed, TiledMapsAreImportedOrFaulted) {
    expect_to_survive(tiled_target, "tiled");
}
#endif

} // namespace
} // namespace kith::fuzz
