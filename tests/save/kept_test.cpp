/// Saves that earlier versions made. They are never made again, and load into the shipped packs as those now
/// are.
#include "core/files.hpp"
#include "save/saves.hpp"

namespace kith::test {
namespace {

/// Of `town` with 30 people, after the commands in kept/format-1.yaml.
TEST(KeptSave, OfFormat1OpensWholeAndGoesOn) {
    Diagnostics faults;
    const TestWorld town(
        {.yaml = "extends: town",
         .save = read_file(source_folder() / "tests/save/kept/format-1.sav", 1 << 20, {}, faults).value()});
    EXPECT_EQ(town.diagnostics.error_lines() + lines_of(town.diagnostics.warnings()), "");
    EXPECT_EQ(town.ask("clock")["time"].text(), "08:31");
    EXPECT_EQ(town.ask("people")["people"].size(), 31);
    EXPECT_EQ(town.simulation().query("people/3").outcome, Outcome::not_found);
    EXPECT_EQ(town.ask("people/Zoë")["goods"]["coin"].number(), 1234);
    EXPECT_EQ(town.person(1)["protected_from"].at(0).text(), "death");
    EXPECT_EQ(town.ask("direction")["variables"]["festival"].number(), 0.5);
    EXPECT_EQ(town.ask("direction")["players"].size(), 1);
    EXPECT_EQ(town.life(5).tier, itinerary_tier);
    EXPECT_THAT(town.simulation().query("facts").text, testing::HasSubstr("kept for good"));
    EXPECT_THAT(
        town.simulation()
            .command(R"({"command":"set_goods","key":"purse","person":"Zoë","good":"coin","amount":1234})")
            .text,
        testing::HasSubstr("repeated"));

    // Person 0 was in the middle of a walk.
    ASSERT_TRUE(town.life(0).task.is_travelling);
    ASSERT_TRUE(town.run_until([&] { return !town.life(0).task.is_travelling; }, 60));
    EXPECT_EQ(town.person(0)["place"].text(), "Market Square");

    town.command(R"({"command":"release","person":0})");
    town.command(R"({"command":"own","actions":false})");
    town.pass_minutes(minutes_per_day);
    EXPECT_EQ(town.ask("summary")["stuck"].number(), 0);
    EXPECT_TRUE(town.world().ledger.is_balanced());
}

} // namespace
} // namespace kith::test
