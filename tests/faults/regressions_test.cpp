/// The shortest way to each breach that a fault run has led to.
#include "content/bind.hpp"
#include "save/saves.hpp"

namespace kith::test {
namespace {

constexpr std::string_view small_pack = "extends: base\npopulation: 6\nclock: {start: '9:00'}\n";

TestWorld hamlet_with(const std::string& yaml = "") {
    return TestWorld({.yaml = std::string(small_pack) + yaml,
                      .level = hamlet,
                      .settings = {.region_use = RegionUse::read_or_bake}});
}

Reply reload_as(const TestWorld& town, const std::string& yaml) {
    return town.simulation().command(fmt::format(
        R"({{"command":"reload_pack","pack":"edit","files":[{{"path":"edit/pack.yaml","bytes":{}}}]}})",
        to_json(yaml)));
}

Reply reload_with(const TestWorld& town, const std::string& more) {
    return reload_as(town, std::string(small_pack) + more);
}

std::vector<Event::Kind> bodily_events_of(const TestWorld& town, Handle person) {
    std::vector<Event::Kind> kinds;
    for (const Event& event : std::exchange(town.simulation().news().events, {}))
        if (event.person == person &&
            (event.kind == Event::Kind::body_added || event.kind == Event::Kind::body_removed))
            kinds.push_back(event.kind);
    return kinds;
}

TEST(Reloading, OntoANewNavmeshTellsOfEachOldBodyGoingBeforeItsNewOneComes) {
    const TestWorld town = hamlet_with();
    town.pin(0, 1);
    ASSERT_THAT(bodily_events_of(town, 0), testing::ElementsAre(Event::Kind::body_added));
    ASSERT_EQ(reload_with(town, "profiles: {person: {radius: 0.4}}").outcome, Outcome::done);
    EXPECT_THAT(bodily_events_of(town, 0),
                testing::ElementsAre(Event::Kind::body_removed, Event::Kind::body_added));
}

TEST(Reloading, ThatAStreamedLevelRefusesLeavesDistantPeopleAsTheyWere) {
    const std::string carts = "profiles: {cart: {radius: 0.5}}\nstreaming: regions\n";
    const TestWorld streamed = hamlet_with(carts);
    const TestWorld carved = hamlet_with("obstacles: {crate: {position: [100, 0, 10]}}");
    for (const auto& [town, yaml] :
         {std::pair(&streamed, carts + "classes: {carter: {do: <Sleep msec='9'/>, navigation: cart}}"),
          std::pair(&carved, std::string("streaming: regions"))}) {
        town->step(600);
        const std::uint64_t before = town->simulation().hash();
        EXPECT_THAT(reload_with(*town, yaml).text, testing::HasSubstr("a streamed level"));
        EXPECT_EQ(town->simulation().hash(), before) << yaml;
    }
}

TEST(Reloading, OntoANewStreamedNavmeshGivesTheRoutesThatALoadWould) {
    const std::string yaml = "extends: town\npopulation: 20\nlayout: {old_town: {population: 0}}\n"
                             "streaming: {folder: regions, region_size: 40}\n";
    const TestWorld town({.yaml = yaml, .settings = {.region_use = RegionUse::read_or_bake}});
    ASSERT_EQ(reload_as(town, yaml + "profiles: {person: {radius: 0.35}}").outcome, Outcome::done);
    Diagnostics faults;
    const auto loaded = Simulation::load({}, save_of(town.simulation(), SaveKind::standalone), faults);
    ASSERT_TRUE(loaded) << faults.error_lines();
    const auto costs_in = [](const World& world) {
        std::vector<double> costs_m;
        for (const NavPoint& site : world.places.sites)
            costs_m.push_back(
                world.maps[world.rules.profile]->find(world.places.sites[0], site.position).cost_m());
        return costs_m;
    };
    EXPECT_EQ(costs_in(town.world()), costs_in(loaded->world()));
}

TEST(Reservations, OfSomeoneWhoGoesOverToAnItineraryLapse) {
    const TestWorld town = hamlet_with();
    town.pin(0, 3);
    const Life& life = town.life(0);
    ASSERT_TRUE(town.run_until([&] { return life.task.slot && life.wakes > town.world().now + 600; }, 600));
    const SlotId slot = life.task.slot;
    town.pin(0, 4);
    town.step(3 * ticks_per_second);
    const Reservation& held = town.world().places.slots[slot.index];
    EXPECT_TRUE(held.holder != PersonId(0) || held.expires < town.world().now);
}

TEST(Saving, ASocietyWhoseClockWasSetBackToBeforeItsFoundingLoads) {
    const TestWorld town({.yaml = "extends: society\npopulation: 6", .level = hamlet});
    town.pass_minutes(minutes_per_day);
    town.command(R"({"command":"set_clock","time":"0:00","to_day":1})");
    Diagnostics faults;
    const auto loaded = Simulation::load({}, save_of(town.simulation(), SaveKind::standalone), faults);
    ASSERT_TRUE(loaded) << faults.error_lines();
    EXPECT_EQ(loaded->hash(), town.simulation().hash());
}

TEST(Telling, OfOthersDoesNotMakeTheTellerAnEyewitness) {
    const TestWorld town = hamlet_with();
    town.command(R"({"command":"tell","teller":"0","hearer":"1","fact":"helped","subject":"2","actor":"3"})");
    town.command(R"({"command":"tell","teller":"4","hearer":"1","fact":"helped","subject":"4","actor":"3"})");
    EXPECT_EQ(town.ask("people/0/memories")["memories"].at(0)["source"].text(), "informed");
    EXPECT_EQ(town.ask("people/4/memories")["memories"].at(0)["source"].text(), "lived");
}

} // namespace
} // namespace kith::test
