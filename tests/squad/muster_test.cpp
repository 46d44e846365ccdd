/// Enlisting, packs and saves.
#include "squad/skirmish.hpp"

namespace kith::test {
namespace {

using testing::HasSubstr;

Recipe saved(const Skirmish& fight, const std::string& yaml) {
    return {yaml, {}, farmyard, {}, encode_save(fight.simulation().snapshot(SaveKind::state))};
}

void begin_assault(const Skirmish& fight) {
    fight.add_leader({0, 0, 14});
    fight.add_team("alpha", {-2, 0, 6});
    fight.add_team("bravo", {10, 0, 20});
    fight.add_foe("Guard", {-3, 0, -4}, {0, 0, 0});
    fight.add_foe("Cook", {0, 0, -10}, {4, 0, -7});
    fight.add_foe("Sentry", {20, 0, -10}, {14, 0, 20});
    fight.send("alpha", "flash_and_clear", "house");
    fight.send("bravo", "bounding_overwatch", "back door");
}

TEST(Muster, AFightSavedAtAnyMomentHasTheSameFuture) {
    const Skirmish fight;
    begin_assault(fight);
    for (int moment = 0; moment < 6; ++moment) {
        const Skirmish loaded(saved(fight, std::string(farmyard_yaml)));
        fight.step(331);
        loaded.step(331);
        ASSERT_EQ(loaded.simulation().hash(), fight.simulation().hash()) << moment;
    }
    EXPECT_GT(fight.total("hostiles", "falls"), 0);
}

TEST(Muster, ASaveOutlivesItsWeaponsDrillsAndSides) {
    const Skirmish fight;
    begin_assault(fight);
    fight.wait(6);
    const Skirmish poorer(
        saved(fight, std::string(farmyard_yaml) +
                         "sides: {squad: {weapon: pistol}}\nremove: [weapons.carbine, "
                         "drills.flash_and_clear, formations.wedge, grenades.flashbang, sides.hostiles]\n"));
    poorer.wait(5);
    EXPECT_EQ(poorer["alpha0"]["weapon"].text(), "");
    EXPECT_TRUE(poorer.all("Sentry").empty());
    EXPECT_EQ(poorer.life(10).control, Control::own_mind);
    EXPECT_EQ(poorer.life(1).control, Control::behaviour);

    const Skirmish peaceful(saved(fight, "extends: base\npopulation: 0\nfurnish: false\n"));
    peaceful.wait(1);
    EXPECT_EQ(peaceful.life(1).control, Control::own_mind);
}

TEST(Muster, AVillagerCanBeEnlistedAndLetGo) {
    const Skirmish town({"extends: squad\npopulation: 6\nclock: {start: '9:00'}", {}, hamlet});
    town.command(R"({"command":"set_character","person":0,"traits":{"bravery":90,"rashness":80}})");
    town.command(R"({"command":"enlist","person":0,"side":"squad","team":"alpha"})");
    EXPECT_NEAR(town["alpha"]["character"]["bravery"].number(), 0.9, 0.01);
    EXPECT_NEAR(town["alpha"]["character"]["caution"].number(), 0.2, 0.01);
    EXPECT_THAT(town.simulation().command(R"({"command":"set_class","person":0})").text,
                HasSubstr("is a fighter"));
    town.send("alpha", "move_to", "shop");
    EXPECT_TRUE(town.hears("in_position", 200));
    EXPECT_NEAR(town.centre("alpha").x, 20, 1);
    town.command(R"({"command":"enlist","person":0})");
    EXPECT_EQ(town.life(0).control, Control::own_mind);
    EXPECT_THAT(town.simulation().command(R"({"command":"order","text":"Advance"})").text,
                HasSubstr("nobody to take orders"));
}

TEST(Muster, RowsOfTheDeadAreUsedAgain) {
    const Skirmish fight;
    fight.add_team("alpha", {20, 0, 30}, 1);
    for (int wave = 0; wave < 300; ++wave) {
        fight.add_dummy("Foe", {20, 0, 10}, R"(,"known":true)");
        fight.send("alpha", "cover", "hostile");
        fight.hurt("Foe", 1);
    }
    fight.wait(1);
    EXPECT_EQ(fight.all("hostiles").size(), 255U);
}

TEST(Muster, FaultsInAPackAreNamed) {
    for (const auto& [yaml, fault] :
         {std::pair("weapons: {carbine: {ammunition: ruonds}}", "did you mean 'rounds'"),
          {"combat: {judgements: {aim: me.bravrey}}", "me.bravery"},
          {"sides: {squad: {against: [squad]}}", "against itself"},
          {"drills: {smoke: {throws: smok}}", "did you mean 'smoke'"},
          {"radio: {lines: {clear: '{rooom} clear'}}", "rooom"},
          {"fighters: {Ann: {side: sqad, position: [0, 0, 9]}}", "did you mean 'squad'"},
          {"fighters: {Ann: {side: squad, position: [0, 0, 900]}}", "ground"}})
        EXPECT_THAT(Skirmish(yaml).diagnostics.error_lines(), HasSubstr(fault)) << yaml;
}

} // namespace
} // namespace kith::test
