/// What a tool can see of a running world, and that looking changes nothing.
#include "save/improviser.hpp"
#include "support/worlds.hpp"
#include "world/life/whereabouts.hpp"

#include <gmock/gmock.h>

#include <set>

namespace kith::test {
namespace {

using testing::HasSubstr;

constexpr const char* small_town = "extends: town\npopulation: 40\nclock: {start: '7:30'}";

Answer option_in(const Answer& options, std::string_view name) {
    for (std::size_t i = 0; i < options.size(); ++i)
        if (options.at(i)["option"].text() == name)
            return options.at(i);
    throw std::out_of_range("there is no such option");
}

TEST(Watching, ChangesNoHashWhateverIsAsked) {
    const TestWorld plain({small_town});
    const TestWorld watched({small_town});
    watched.command(R"({"command":"watch","person":3,"everyone":true,"costs":true,"key":"unused"})");
    for (const TestWorld* town : {&plain, &watched})
        town->observe("eye", {40, 0, 0});
    for (int turn = 0; turn < 40; ++turn) {
        plain.step(500);
        watched.step(500);
        for (const char* path :
             {"view/-99,-99,99,99", "view/-99,-99,99,99/0/1/5", "density/-99,-99,99,99/4/0/1",
              "sightings/1,2", "objects/-9,-9,9,9", "census", "costs", "people/3/history/0",
              "people/3/schedule", "people/3/why"})
            watched.ask(path);
        ASSERT_EQ(watched.simulation().hash(), plain.simulation().hash()) << turn;
    }
    EXPECT_GT(watched.ask("people/3/history/0")["decisions"].size(), 1);
    EXPECT_GT(watched.ask("costs")["phases"]["think"]["total_ms"].number(), 0);
    EXPECT_EQ(plain.ask("costs")["timed"].number(), 0);
}

TEST(Watching, KeepsAChoiceAsItStoodThoughTheReasonForItHasGone) {
    const TestWorld town(
        {"extends: base\npopulation: 1\nclock: {start: '10:00'}", "name,age\nAda,90", hamlet});
    town.pin(0, 1);
    town.command(R"({"command":"watch","person":"Ada"})");
    town.step(60);
    town.set("Ada", "need.eat", 0.15F);
    ASSERT_TRUE(town.run_until([&] { return town.doing(0) == "eat_at_home"; }, 60));
    town.set("Ada", "need.eat", 0.7F);
    town.step(60);

    const Answer now = town.ask("people/Ada/why");
    const std::string meal = now["action"].text();
    const Answer unmet = option_in(now["options"], meal)["unmet"];
    ASSERT_EQ(unmet.size(), 1);
    EXPECT_EQ(unmet.at(0)["condition"].text(), "need.eat < 0.62");
    EXPECT_GT(unmet.at(0)["values"]["need.eat"].number(), 0.62);

    const Answer then = town.ask("people/Ada/why/" + now["decided_at"].text());
    EXPECT_EQ(then["action"].text(), meal);
    EXPECT_EQ(option_in(then["options"], meal)["score"].text(), now["picked_at"].text());
    EXPECT_NE(option_in(then["options"], "sleep")["unmet"].at(0)["values"]["schedule.activity"].text(),
              "sleep");
    EXPECT_EQ(town.simulation().query("people/Ada/why/1234567").outcome, Outcome::not_found);
}

TEST(Watching, ChartsTheUnsettledHoursOfSomeoneFarAway) {
    const TestWorld town({"extends: base\npopulation: 4\ntiers: {pin: 4}", {}, hamlet});
    town.step(1);
    ASSERT_TRUE(town.run_until(
        [&] { return town.world().now - town.life(0).settled > town.world().rules.clock.ticks_in(180); },
        2000));
    const Answer readings = town.ask("people/0/history/0")["readings"];
    ASSERT_GE(readings.size(), 12);
    const Answer last = readings.at(readings.size() - 1);
    EXPECT_EQ(last["tick"].number(), town.world().now);
    const Answer names = town.ask("pack")["properties"];
    for (std::size_t i = 0; i < names.size(); ++i)
        EXPECT_NEAR(last["values"].at(i).number(),
                    town.person(0)["properties"][names.at(i)["name"].text()].number(), 1e-3);
}

TEST(Watching, GivesASchedulesDayWithNoGap) {
    const TestWorld town({small_town});
    for (int person = 0; person < 40; ++person) {
        const Answer blocks = town.ask(fmt::format("people/{}/schedule", person))["blocks"];
        double reached = 0;
        for (std::size_t i = 0; i < blocks.size(); ++i)
            EXPECT_EQ(blocks.at(i)["from"].number(), std::exchange(reached, blocks.at(i)["to"].number()));
        EXPECT_EQ(reached, minutes_per_day);
        EXPECT_LT(blocks.size(), 20);
    }
}

/// Of everyone in a box: the ids of those outdoors, and how many are in sealed places.
std::pair<std::set<Handle>, std::size_t> in_view(const TestWorld& town, const std::string& box) {
    std::pair<std::set<Handle>, std::size_t> seen;
    for (const std::string& path : {"view/" + box, "view/" + box + "/0/2/3", "view/" + box + "/1/2/3"}) {
        const Answer answer = town.ask(path);
        for (const Node& row : answer["rows"].node.items)
            EXPECT_TRUE(seen.first.insert(std::stoull(row.items[0].scalar)).second);
        if (const Node* indoors = answer.node.find("indoors"))
            for (const Node& row : indoors->items)
                seen.second += std::stoul(row.items[1].scalar);
    }
    return seen;
}

TEST(Watching, FindsExactlyThoseInABoxWhateverTheGameHasDone) {
    const TestWorld town(
        {"extends: town\npopulation: 700\nclock: {start: '7:40'}\nlayout: {old_town: {population: 100}}\n"
         "tiers: {reach: [0, 10, 30, 70]}"});
    town.observe("eye", {0, 0, 0});
    Improviser game(5);
    const std::vector<std::string_view> meddling{
        "move_person", "remove_person", "spawn_person", "take",    "direct", "release",
        "pin_tier",    "move_object",   "emit",         "reserve", "set_job"};
    std::size_t outdoors = 0;
    std::size_t indoors = 0;
    for (int turn = 0; turn < 150; ++turn) {
        game.play(*town.simulation().command_type(meddling[game.random().below(meddling.size())]),
                  town.simulation());
        town.step(game.random().below(400));
        const Point2 low(std::floor(game.random().between(-120, 60)),
                         std::floor(game.random().between(-120, 60)));
        const Point2 high = low + 60.0;
        std::pair<std::set<Handle>, std::size_t> wanted;
        const World& world = town.world();
        for (PersonId who(0); who.index < world.people.size(); ++who.index) {
            const Life& life = town.life(who.index);
            if (!life.is_present())
                continue;
            const Presence presence = presence_of(world, who);
            const Point at = life.body ? world.crowd->position_at(life.body, world.now)
                                       : rough_position_of(world, who, presence);
            if (at.x < low.x || at.x > high.x || at.z < low.y || at.z > high.y)
                continue;
            if (!life.body && !presence.is_travelling && world.places[presence.object].is_hidden)
                ++wanted.second;
            else
                wanted.first.insert(world.people.handle_of(who));
        }
        ASSERT_EQ(in_view(town, fmt::format("{},{},{},{}", low.x, low.y, high.x, high.y)), wanted) << turn;
        outdoors += wanted.first.size();
        indoors += wanted.second;
    }
    EXPECT_GT(outdoors, 500);
    EXPECT_GT(indoors, 500);
}

TEST(Watching, SaysWhatIsWrongWithAPath) {
    const TestWorld town({small_town});
    for (const auto& [path, cause] :
         std::initializer_list<std::pair<const char*, const char*>>{{"view/1,2,3", "not a box"},
                                                                    {"view/5,0,1,1", "not a box"},
                                                                    {"view/0,0,nan,1", "not a box"},
                                                                    {"view/0,0,1e300,1", "not a box"},
                                                                    {"view/0,0,1,1/2/2/0", "count of parts"},
                                                                    {"view/0,0,1,1/0/1/-1", "seconds"},
                                                                    {"density/0,0,1,1/0/0/1", "cell"},
                                                                    {"sightings/Ada", "commas"},
                                                                    {"people/0/history/soon", "not a tick"},
                                                                    {"facts/0/all", "not a count"}}) {
        const Reply reply = town.simulation().query(path);
        EXPECT_EQ(reply.outcome, Outcome::malformed) << path;
        EXPECT_THAT(reply.text, HasSubstr(cause));
    }
}

TEST(Watching, FindsPeopleByAnyPartOfTheirNameInAnyCase) {
    const TestWorld town({"extends: base", "name\nAda Lovell\nBo ADAMS\nCy", hamlet});
    EXPECT_EQ(town.ask("search/ada")["people"].size(), 2);
    EXPECT_EQ(town.ask("names/2,99")["people"].at(0)["name"].text(), "Cy");
}

TEST(Striding, StopsAtAWallRatherThanGoRoundIt) {
    const auto walled = [] {
        Level level = hamlet();
        level.blocks.push_back({rectangle({100, -10}, {100.2, 10})});
        return level;
    };
    const TestWorld town({"extends: base\npopulation: 1", {}, walled});
    town.command(R"({"command":"join","name":"Pat","position":[98,0,0]})");
    town.command(R"({"command":"own","person":"Pat","body":false})");
    town.command(R"({"command":"direct","person":"Pat","by":[6,0,3]})");
    town.step(30 * ticks_per_second);
    const Point at = town.person(1)["position"].point();
    EXPECT_NEAR(at.x, 99.5, 0.45);
    EXPECT_NEAR(at.z, 3, 0.5);
}

} // namespace
} // namespace kith::test
