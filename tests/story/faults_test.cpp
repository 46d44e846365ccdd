/// What a designer is told of mistakes in sieges, carriage and tours.
#include "story/telling.hpp"

namespace kith::test {
namespace {

Expected<World> world_of(const std::string& yaml) {
    const kith_file file{"mine/pack.yaml", yaml.data(), yaml.size()};
    kith_world_def def = story_def();
    def.pack = "mine";
    def.files = &file;
    def.file_count = 1;
    def.population = 20;
    return World::create(def);
}

std::string fault_in(const std::string& yaml) {
    try {
        world_of("extends: story\n" + yaml).or_throw();
    } catch (const std::exception& fault) {
        return fault.what();
    }
    return "";
}

std::string failure_of(const std::string& cue) {
    World world =
        world_of("extends: town\ntour: {steps: {only: {title: Only, does: [" + cue + "]}}}").or_throw();
    guide::Guide guide(Json::parse(world.query("tour").or_throw()));
    for (guide.play(); guide.is_playing();)
        guide.take_cue(world.get());
    EXPECT_FALSE(guide.is_over());
    return guide.failure();
}

TEST(StoryFaults, ASiegeNeedsFoesAndCarriageAWareThatBothEndsDealIn) {
    EXPECT_TRUE(says(fault_in("sieges: {side: hostages}"), "are not foes"));
    EXPECT_TRUE(says(fault_in("carriage: {wares: [bricks]}"), "the houses have no ware 'bricks'"));
    EXPECT_TRUE(says(fault_in("carriage: {wares: [stone]}"), "the market has no ware 'stone'"));
}

TEST(StoryFaults, ATourStopsAndSaysWhy) {
    EXPECT_TRUE(
        says(failure_of("{ask: sieges, in: sieges, otherwise: there is no siege}"), "there is no siege"));
    EXPECT_TRUE(says(failure_of("{ask: 'people/{hero.id}'}"), "kept nothing for {hero.id}"));
    EXPECT_TRUE(says(failure_of("{until: noon}"), "not a time of day"));
    EXPECT_TRUE(says(failure_of("{give: {command: leave, person: Nobody}}"), "Nobody"));
}

} // namespace
} // namespace kith::test
