#include "api/game.hpp"
#include "support/files.hpp"

#include <cmath>
#include <functional>

namespace kith::test {
namespace {

using Definition = Game;

kith_file file(const char* path, std::string_view text) {
    return {path, text.data(), text.size()};
}

TEST_F(Definition, HasTheShippedPacksBuiltIn) {
    def.pack = "town";
    def.level_def = nullptr;
    World built_in = create();
    const std::string packs = (source_folder() / "packs").string();
    def.packs_folder = packs.c_str();
    World from_disk = create();
    built_in.step(600).or_throw();
    from_disk.step(600).or_throw();
    EXPECT_EQ(hash_of(built_in), hash_of(from_disk));
}

TEST_F(Definition, TakesPacksFromMemoryAndKeepsNoPointerIntoThem) {
    std::string people = "name,age\nAda Lovell,36\n";
    std::array files{file("mine/pack.yaml", "extends: base"), file("mine\\people.csv", people)};
    def.pack = "mine";
    def.files = files.data();
    def.file_count = files.size();
    const World world = create();
    people.assign(people.size(), 'x');
    EXPECT_EQ(field(world.query("people/Ada Lovell").or_throw(), "age"), "36");

    files[1] = file("mine/more.yaml", "\npopulaton: 3");
    const Result faulty = World::create(def);
    EXPECT_TRUE(fails(faulty, KITH_BAD_CONTENT, "mine/more.yaml:2: "));
    EXPECT_TRUE(says(faulty.json(), R"("line":2)"));
}

TEST_F(Definition, TakesALevelWithItsPlacesDoorsAndObjects) {
    const World world = create();
    const std::string shop = world.query("places/Shop").or_throw();
    EXPECT_EQ(field(shop, "sealed"), "true");
    EXPECT_TRUE(says(field(shop, "door"), "[44,2,7]"));
    EXPECT_TRUE(says(world.query("places/Home/Bedroom").or_throw(), R"("kind":"bed","position":[-6,2,1])"));
    EXPECT_TRUE(world.query("places/the well"));
    const std::string round_the_shop = world.query("route/38,2,12/50,2,12").or_throw();
    EXPECT_EQ(field(round_the_shop, "status"), R"("complete")");
    EXPECT_GT(std::stod(field(round_the_shop, "length")), 16);
}

TEST_F(Definition, NamesTheFieldThatIsWrong) {
    const auto expect = [&](std::string_view part, const std::function<void(kith_world_def&, Street&)>& spoil,
                            kith_status status = KITH_BAD_ARGUMENT) {
        Street own;
        kith_world_def spoilt = def;
        spoilt.level_def = &own.def;
        spoil(spoilt, own);
        const Expected<World> made = World::create(spoilt);
        EXPECT_TRUE(fails(made, status, part));
        EXPECT_EQ(made->get(), nullptr);
    };
    const std::array twice{file("a/pack.yaml", ""), file("./a/pack.yaml", "")};
    const std::array broken{kith_file{nullptr, "", 0}, kith_file{"a\xff", "", 0}, kith_file{"a", nullptr, 1}};
    expect("names no pack", [](auto& world, auto&) { world.pack = nullptr; });
    expect("size as 0", [](auto& world, auto&) { world = {}; });
    expect("files is null", [](auto& world, auto&) { world.file_count = 1; });
    expect("two files", [&](auto& world, auto&) { world.files = twice.data(), world.file_count = 2; });
    for (const char* part : {"files[0] has no path", "files[1].path is not UTF-8", "files[2].bytes is null"})
        expect(part, [&](auto& world, auto&) { world.files = broken.data(), world.file_count = 3; });
    expect("different axes", [](auto& world, auto&) {
        world.frame = {KITH_PLUS_X, KITH_MINUS_X, KITH_PLUS_Z};
    });
    expect("different axes", [](auto& world, auto&) { world.frame = {INT32_MIN, KITH_PLUS_Y, 4}; });
    expect("nan units", [](auto& world, auto&) { world.frame.units_per_metre = NAN; });
    expect("'longest_step_s' is -1", [](auto& world, auto&) { world.longest_step_s = -1; });
    expect("both", [](auto& world, auto&) { world.level = "street.tmx"; });
    expect("kith_default_level_def", [](auto&, auto& level) { level.def.size = 0; });
    expect("vertices[2] is not a number", [](auto&, auto& level) { level.ground[2].y = NAN; });
    expect("vertices has a count", [](auto&, auto& level) { level.def.vertex_count = SIZE_MAX; });
    expect("indices is null", [](auto&, auto& level) { level.def.indices = nullptr; });
    expect("triangle 1 names the vertex 4", [](auto&, auto& level) { level.indices[5] = 4; });
    expect("a floor", [](auto&, auto& level) { level.def.triangle_count = 0; });
    expect("blocks[0].height", [](auto&, auto& level) { level.block.height = NAN; });
    expect("places[1].outline has 2", [](auto&, auto& level) { level.places[1].outline.count = 2; });
    expect("places[2].door", [](auto&, auto& level) { level.shop_door.x = INFINITY; });
    expect("places[0].name is not UTF-8", [](auto&, auto& level) { level.places[0].name = "Caf\xe9"; });
    expect("places[0].parent", [](auto&, auto& level) { level.places[0].parent = &level.places[0]; });
    expect("objects[0].place", [&](auto&, auto& level) { level.objects[0].place = street.places.data(); });
    expect("objects[1] has no kind", [](auto&, auto& level) { level.objects[1].kind = nullptr; });
    expect(
        "places[2]: ", [](auto&, auto& level) { level.places[2].kind = "shpo"; }, KITH_BAD_CONTENT);
    expect(
        "walk", [](auto& world, auto&) { world.frame.is_clockwise = true; }, KITH_BAD_CONTENT);
}

TEST_F(Definition, OfAnEarlierGameIsNotReadPastItsEnd) {
    def.level_def = nullptr;
    const std::string usual = hash_of(create());
    def.size = offsetof(kith_world_def, files);
    def.file_count = SIZE_MAX;
    EXPECT_EQ(hash_of(create()), usual);
}

TEST_F(Definition, OfALaterGameWorksUnlessItAsksForSomethingNew) {
    struct {
        kith_world_def known;
        std::uint64_t added = 0;
    } later{def};
    later.known.size = sizeof later;
    EXPECT_EQ(hash_of(World::create(later.known).or_throw()), hash_of(create()));
    later.added = 1;
    EXPECT_TRUE(fails(World::create(later.known), KITH_BAD_ARGUMENT, "sets a field that Kith"));
}

TEST_F(Definition, HasALogForFaultsAssumptionsAndFailedCalls) {
    std::array<std::string, 3> lines;
    def.log_user = &lines;
    def.log = [](kith_log_level level, const char* text, void* user) {
        static_cast<decltype(lines)*>(user)->at(level) += text;
    };
    street.objects[1].position.x = 500;
    World world = create();
    EXPECT_TRUE(says(lines[KITH_LOG_WARNING], "left out 1 objects"));
    EXPECT_EQ(lines[KITH_LOG_ERROR], "");
    EXPECT_FALSE(world.step(-1));
    EXPECT_TRUE(says(lines[KITH_LOG_ERROR], "out of range"));
    EXPECT_FALSE(world.query("people/Nobody"));
    EXPECT_TRUE(says(lines[KITH_LOG_NOTE], "Nobody"));
}

} // namespace
} // namespace kith::test
