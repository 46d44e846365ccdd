#include "api/game.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace kith::test {
namespace {

using Json = nlohmann::json;

constexpr std::string_view city = R"(
extends: town
population: 1200
clock: {start: '7:30'}
layout: {old_town: {population: 0}, city: {density: 3000}}
tiers: {reach: [0, 15, 50, 200]}
)";

struct Streaming : testing::Test {
    Streaming() {
        use("streaming: {folder: regions, region_size: 60, reach: 60}");
        regions.serve(def);
    }

    void use(const std::string& more_yaml) {
        yaml = std::string(city) + more_yaml;
        file = {"city/pack.yaml", yaml.data(), yaml.size()};
        def.pack = "city";
        def.files = &file;
        def.file_count = 1;
    }

    World create() const { return World::create(def).or_throw(); }
    static Json ask(const World& world, const char* path) {
        return Json::parse(world.query(path).or_throw());
    }

    static void set_out(World& world) {
        world.command(R"({"command":"observe","position":[-250,0,-250],"towards":[250,0,250],"speed":10})")
            .or_throw();
    }

    std::string yaml;
    kith_file file{};
    kith_world_def def = kith_default_world_def();
    RegionArchive regions;
};

TEST_F(Streaming, RegionsFollowAnObserverAndBodiesStayOnThem) {
    World world = create();
    EXPECT_TRUE(ask(world, "regions")["loaded"].empty());
    set_out(world);
    std::size_t bodies = 0;
    for (int second = 0; second < 70; ++second) {
        world.step(60).or_throw();
        const Json report = ask(world, "regions");
        EXPECT_LT(report["loaded"].size(), report["count"].get<std::size_t>() / 4);
        for (const kith_body& body : world.get_bodies().or_throw()) {
            ++bodies;
            EXPECT_TRUE(std::ranges::any_of(report["loaded"], [&](const Json& region) {
                return std::max(std::abs(region["middle"][0].get<double>() - body.position.x),
                                std::abs(region["middle"][2].get<double>() - body.position.z)) <=
                       report["size"].get<double>() / 2;
            }));
        }
    }
    EXPECT_GT(bodies, 100U);
    world.command(R"({"command":"stop_observing"})").or_throw();
    world.step(60).or_throw();
    EXPECT_TRUE(ask(world, "regions")["loaded"].empty());
    EXPECT_EQ(ask(world, "summary")["failed_trips"], 0);
}

TEST_F(Streaming, PeopleOnUnloadedGroundLiveTheSameDay) {
    const auto day = [&] {
        World world = create();
        world.skip(24).or_throw();
        return ask(world, "summary");
    };
    const Json streamed = day();
    use("");
    const Json whole = day();
    EXPECT_EQ(streamed["stuck"], 0);
    for (const char* activity : {"work", "travel", "sleep", "eat"})
        EXPECT_NEAR(streamed["time_use"][activity], whole["time_use"][activity], 0.015) << activity;
}

TEST_F(Streaming, ASaveOnTheWayHasTheSameFutureAndOpensWithoutStreamingToo) {
    World world = create();
    set_out(world);
    world.step(35 * 60).or_throw();
    const Bytes save = world.save().or_throw();
    World loaded = World::load(def, save.data(), save.size()).or_throw();
    world.step(1000).or_throw();
    loaded.step(1000).or_throw();
    EXPECT_EQ(hash_of(loaded), hash_of(world));

    use("");
    World whole = World::load(def, save.data(), save.size()).or_throw();
    whole.step(1000).or_throw();
    EXPECT_FALSE(whole.get_bodies().or_throw().empty());
    EXPECT_EQ(ask(whole, "summary")["failed_trips"], 0);
}

TEST_F(Streaming, ASaveKeepsItsOwnCityWhenThePackIsBakedForAnother) {
    World world = create();
    set_out(world);
    world.step(600).or_throw();
    const Bytes save = world.save().or_throw();
    def.population = 2000;
    regions.serve(def);
    EXPECT_EQ(hash_of(World::load(def, save.data(), save.size()).or_throw()), hash_of(world));
}

TEST_F(Streaming, APlayerHasABodyBeforeTheirGroundIsLoaded) {
    World world = create();
    world.command(R"({"command":"join","name":"Pat","place":"0"})").or_throw();
    for (const char* place : {"40", "200", "7"}) {
        world.command(R"({"command":"move_person","person":"Pat","place":")" + std::string(place) + "\"}")
            .or_throw();
        for (int tick = 0; tick < 60; ++tick) {
            ASSERT_TRUE(std::ranges::any_of(world.get_bodies().or_throw(), &kith_body::is_player));
            world.step().or_throw();
        }
    }
}

TEST_F(Streaming, LoadingKeepsToItsBudgetAndItsCapUnlessAskedForAtOnce) {
    use("streaming: {folder: regions, region_size: 60, reach: 200, work_per_tick: 1, most_regions: 6}");
    World world = create();
    world.command(observe({0, 0, 0})).or_throw();
    world.step(30).or_throw();
    EXPECT_EQ(ask(world, "regions")["loaded"].size(), 1U);
    EXPECT_EQ(ask(world, "regions")["waiting"], 5);
    EXPECT_GT(ask(world, "regions")["turned_away"], 0);

    EXPECT_TRUE(fails(world.command(R"({"command":"load_regions","position":[0,0,0],"radius":300})"),
                      KITH_REFUSED, "streaming.most_regions"));
    world.command(R"({"command":"load_regions","position":[250,0,250],"radius":0,"at_once":true})")
        .or_throw();
    EXPECT_EQ(ask(world, "regions")["loaded"].size(), 2U);
}

TEST_F(Streaming, ARegionThatCannotBeReadIsNamedAndTriedAgain) {
    World world = create();
    const auto files = std::exchange(regions.files, {});
    world.command(observe({0, 0, 0})).or_throw();
    world.step(120).or_throw();
    EXPECT_TRUE(says(ask(world, "regions")["faults"].dump(), ".kithregion"));
    EXPECT_TRUE(world.get_bodies().or_throw().empty());

    regions.files = files;
    world.step(20 * 60).or_throw();
    EXPECT_TRUE(ask(world, "regions")["faults"].empty());
    EXPECT_FALSE(ask(world, "regions")["loaded"].empty());
}

TEST_F(Streaming, RegionsThatAreStaleAlteredOrMissingAreRefusedAtTheStart) {
    def.population = 2000;
    EXPECT_TRUE(fails(World::create(def), KITH_BAD_CONTENT, "baked from another level"));
    def.population = -1;
    regions.files.begin()->second.back() ^= 1;
    EXPECT_TRUE(fails(World::create(def), KITH_BAD_CONTENT, "altered"));
    regions.files.clear();
    EXPECT_TRUE(fails(World::create(def), KITH_BAD_CONTENT, "kith bake"));
}

} // namespace
} // namespace kith::test
