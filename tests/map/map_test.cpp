#include "map/svg.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <pugixml.hpp>

namespace kith {
namespace {

/// A square of ground with one sealed building on half of it. `name` is JSON.
std::string level_with(std::string_view name, std::string_view kind = "inn", double side_m = 40,
                       double from_m = 0) {
    return fmt::format(R"({{"vertices": [[{0},0,{0}], [{1},0,{0}], [{1},0,{1}], [{0},0,{1}]],
        "triangles": [[0,2,1], [0,3,2]],
        "places": [{{"name": "{3}", "kind": "{4}", "parent": null, "sealed": true, "door": null,
                     "outline": [[{0},{0}], [{2},{0}], [{2},{1}], [{0},{1}]]}}]}})",
                       from_m, from_m + side_m, from_m + side_m / 2, name, kind);
}

class Picture {
public:
    explicit Picture(std::string_view level, std::string_view people = "[]") {
        EXPECT_TRUE(document_.load_string(draw_map(level, people).c_str()));
    }

    std::size_t count(const std::string& path) const { return document_.select_nodes(path.c_str()).size(); }
    bool says(std::string_view words) const {
        return count(fmt::format("//text[contains(., '{}')]", words)) > 0;
    }
    std::string fill_of(std::string_view tooltip) const {
        const std::string path = fmt::format("//*[starts-with(title, '{}')]", tooltip);
        return document_.select_node(path.c_str()).node().attribute("fill").value();
    }

private:
    pugi::xml_document document_;
};

TEST(Map, NamesAPlaceAndListsItsKindBesideAScaleBar) {
    const Picture picture(level_with("The Swan", "ferry_house"));
    EXPECT_TRUE(picture.says("The Swan"));
    EXPECT_TRUE(picture.says("ferry_house"));
    EXPECT_TRUE(picture.says("2 m"));
    EXPECT_TRUE(Picture(level_with("The Swan", "inn", 40'000)).says("2 km"));
}

TEST(Map, LeavesOutANameThatDoesNotFit) {
    const Picture picture(level_with(std::string(400, 'w')));
    EXPECT_FALSE(picture.says("www"));
    EXPECT_NE(picture.fill_of("www"), "");
}

TEST(Map, TintsAPlaceByItsKindAlone) {
    const std::string inn = Picture(level_with("A")).fill_of("A");
    EXPECT_EQ(Picture(level_with("B")).fill_of("B"), inn);
    EXPECT_NE(Picture(level_with("A", "spaceport")).fill_of("A"), inn);
}

TEST(Map, ColoursPeopleByActivity) {
    const Picture picture(level_with("A"), R"([{"name": "Ada", "position": [30,0,5], "activity": "sleep"},
                                               {"name": "Ben", "position": [30,0,9], "activity": "work"},
                                               {"name": "Cy", "position": [30,0,20], "activity": "sleep"}])");
    EXPECT_EQ(picture.fill_of("Ada"), picture.fill_of("Cy"));
    EXPECT_NE(picture.fill_of("Ada"), picture.fill_of("Ben"));
    EXPECT_TRUE(picture.says("sleep"));
}

TEST(Map, KeepsWhatUsersWroteAsText) {
    const std::string_view name = R"(</text><script>a&b\u0000\u001b\uffff)";
    const std::string people =
        fmt::format(R"([{{"name": "{0}", "position": [1,0,1], "activity": "{0}"}}])", name);
    const Picture picture(level_with(name, name), people);
    EXPECT_EQ(picture.count("//script"), 0U);
    EXPECT_TRUE(picture.says("</text><script>a&b\u2400\u241b\ufffd"));
    EXPECT_EQ(draw_map(level_with(name, name), people).find_first_of(std::string("\0\x1b", 2)),
              std::string::npos);
}

TEST(Map, IsTheSameFarFromTheOrigin) {
    EXPECT_EQ(draw_map(level_with("A"), ""), draw_map(level_with("A", "inn", 40, 100'000), ""));
}

TEST(Map, DrawsTheUprightFacesOfAMeshAsLines) {
    const Picture picture(R"({"vertices": [[0,0,0], [9,0,9], [9,3,9]], "triangles": [[0,1,2]]})");
    EXPECT_EQ(picture.count("//path[@fill='none']"), 1U);
}

TEST(Map, DrawsAnEmptyLevel) {
    for (const char* level : {"", "{}", R"({"places": [{}], "blocks": [{}], "objects": [{}]})"}) {
        EXPECT_FALSE(Picture(level).says("faulty"));
        EXPECT_EQ(draw_map(level, "").find("nan"), std::string::npos);
    }
}

TEST(Map, SaysWhyFaultyJsonGivesNoMap) {
    for (const char* level :
         {"{\"\xff", R"({"vertices": [], "triangles": [[0,1,2]]})", R"({"places": [{"name": 3}]})"})
        EXPECT_TRUE(Picture(level).says("faulty")) << level;
}

} // namespace
} // namespace kith
