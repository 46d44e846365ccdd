#include "content/bind.hpp"
#include "core/random.hpp"
#include "space/town/sample.hpp"

namespace kith::test {
namespace {

constexpr std::string_view hamlet = R"(centre: green
buildings:
  green: {plans: [green]}
  hut: {home: true, plans: [hut]}
legend:
  B: {room: bedroom}
  b: {object: cot, sleeps: 1, spots: [[0, 1]]}
plans:
  green: |
    .....
    .....
    .....
  hut: |
    #####
    #b.B#
    #...#
    ##+##
)";

TownLayout hamlet_with(std::string_view from = "", std::string_view to = "") {
    std::string yaml(hamlet);
    yaml.replace(yaml.find(from), from.size(), to);
    TownLayout layout;
    Diagnostics diagnostics;
    bind_node(parse_yaml(yaml, "hamlet.yaml", diagnostics), layout, "layout", diagnostics);
    EXPECT_EQ(diagnostics.error_lines(), "");
    return layout;
}

std::string faults_of(const TownLayout& layout, std::uint32_t population = 10) {
    Diagnostics diagnostics;
    const Level level = generate_town(layout, population, 1, diagnostics);
    EXPECT_EQ(level.places.empty(), diagnostics.failed());
    return diagnostics.error_lines();
}

TEST(Layout, BuildsKindsThatTheEngineHasNeverHeardOf) {
    const Level level = town_of(1, 1, hamlet_with());
    ASSERT_EQ(level.places.size(), 3U);
    EXPECT_EQ(level.places[1].kind, "hut");
    EXPECT_EQ(level.places[2].name, "bedroom");
    EXPECT_NEAR(area_of(level.places[2].outline), 12, 1e-9);
    ASSERT_EQ(level.objects.size(), 1U);
    EXPECT_EQ(level.objects[0].place, 2U);
    EXPECT_NEAR(glm::distance(level.objects[0].position, level.objects[0].spots.at(0)), 1, 1e-9);
}

TEST(Layout, LeavesADoorwayOfTheChosenWidth) {
    TownLayout layout = hamlet_with();
    layout.door_width_m = 1.2;
    const Level level = town_of(1, 1, layout);
    const Outline& hut = level.places[1].outline;
    const Point2 along = glm::normalize(hut[2] - hut[3]);
    const auto is_wall = [&](double offset_m) {
        const Point2 point = (hut[2] + hut[3]) / 2.0 + along * offset_m;
        return std::any_of(level.blocks.begin(), level.blocks.end(),
                           [&](const Block& block) { return contains(block.outline, point); });
    };
    EXPECT_TRUE(is_wall(-0.61) && is_wall(0.61));
    EXPECT_FALSE(is_wall(-0.59) || is_wall(0.59));
}

TEST(Layout, PointsAtTheLineOfEachFault) {
    const std::vector<std::array<std::string_view, 3>> cases{
        {"#...#", "#.?.#", ":16: in the plan 'hut', the '?' in column 3 is not in the legend"},
        {"#...#", "#....#", ":16: in the plan 'hut', this row has 6 letters and the first has 5"},
        {"#...#", "#.é.#", ":16: in the plan 'hut', this row has a letter that is not plain ASCII"},
        {"#...#", "#####\n    #...#", ":15: in the plan 'hut', the 'b' in column 2 cannot be reached"},
        {"#...#", "#..##", ":15: in the plan 'hut', the 'B' in column 4 names a room that is no rectangle"},
        {"#...#", "#.B.#", ":16: in the plan 'hut', the 'B' in column 3 names a room that has a name"},
        {"##+##", "#####", ":17: in the plan 'hut', there is no way in"},
        {"[[0, 1]]", "[[0, 5]]", ":15: in the plan 'hut', the 'b' in column 2 leaves no room"},
        {"    .....\n", "", ":9: in the plan 'green', the drawing is 5 by 2 letters"},
        {".....\n    .....", ".....\n    ..#..", ":3: the middle of the centre's plan cannot be walked to"},
        {"[hut]", "[hat]", ":4: 'hut' uses the unknown plan 'hat'; did you mean 'hut'?"},
        {"sleeps: 1,", "", ":4: 'hut' is a home, but nobody can sleep"},
        {"home: true,", "", "the old town has no homes"},
        {"home: true,", "home: true, city: {storeys: [3, 2]},",
         ":4: 'hut' has its city.storeys the wrong way"},
        {"{plans: [green]}", "{}", ":3: 'green' has no floor plan"},
        {"centre: green", "centre: greem", ":1: the layout's centre, 'greem', is not among its buildings"},
        {"B: {", "BB: {", ":6: 'BB' cannot be in the legend"},
        {"{room: bedroom}", "{}", ":6: 'B' must stand for an object or for a room"}};
    for (const auto& [from, to, message] : cases) {
        const std::string faults = faults_of(hamlet_with(from, to));
        EXPECT_NE(faults.find(message), std::string::npos) << message << " is not in\n" << faults;
    }
}

TEST(Layout, ReportsAllFaultsInOnePass) {
    const std::string faults = faults_of(hamlet_with("#...#", "#?.!#"), 5000);
    for (const char* part : {"'?'", "'!'", "the city has no homes", "streets have no names"})
        EXPECT_NE(faults.find(part), std::string::npos) << part;
}

TEST(Layout, RefusesATownPastItsLimits) {
    TownLayout layout = sample_layout();
    EXPECT_NE(faults_of(layout, 4'000'000'000).find("too large"), std::string::npos);
    layout.city.people_per_km2 = 1;
    EXPECT_NE(faults_of(layout, 100'000).find("does not fit"), std::string::npos);
    for (auto& [name, kind] : layout.buildings)
        kind.serves = kind.serves > 0 ? 1 : 0;
    EXPECT_NE(faults_of(layout, 400).find("do not fit"), std::string::npos);
}

TEST(Layout, BuildsOrExplainsWhateverIsScribbledOnAPlan) {
    TownLayout layout = hamlet_with();
    const std::string drawn = layout.plans[1].value.text;
    constexpr std::string_view letters = "#~+*.bB \n";
    for (std::uint64_t round = 0; round < 500; ++round) {
        Random random(1, round, "scribble");
        std::string& plan = layout.plans[1].value.text = drawn;
        for (std::uint32_t strokes = 1 + random.below(4); strokes > 0; --strokes)
            plan[random.below(plan.size())] = letters[random.below(letters.size())];
        faults_of(layout, 2);
    }
}

} // namespace
} // namespace kith::test
