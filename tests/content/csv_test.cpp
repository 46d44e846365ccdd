#include "content/csv.hpp"

#include "content/samples.hpp"

namespace kith::test {
namespace {

class Csv : public testing::Test {
protected:
    std::vector<Person> read(std::string_view bytes) {
        diagnostics = {};
        std::vector<Person> people;
        is_whole = bind_csv(bytes, "people.csv", type_of<std::vector<Person>>(), &people, diagnostics);
        return people;
    }

    /// With anything that was reported, so that a comparison covers that too.
    std::string json(std::string_view bytes) {
        const std::string people = to_json(read(bytes));
        return people + to_json(diagnostics);
    }

    Diagnostics diagnostics;
    bool is_whole = false;
};

TEST_F(Csv, ReadsEveryKindOfCell) {
    const auto people = read("name,age,walk_speed,player,mood,traits,set.need.eat,set.cold\n"
                             "\"Ann \"\"Red\"\"\nLee\",42,1.5,true,Very Cross,shy; kind,0.5,1\n\"Bo\" Ek\n");
    EXPECT_TRUE(reads(diagnostics.errors(), {}));
    ASSERT_EQ(people.size(), 2U);
    EXPECT_EQ(to_json(people[0]),
              R"({"name":"Ann \"Red\"\nLee","age":42,"walk_speed":1.5,"player":true,)"
              R"("mood":"very_cross","traits":["shy","kind"],"set":{"need.eat":"0.5","cold":"1"}})");
    EXPECT_EQ(people[1].name.text, "\"Bo\" Ek");
    EXPECT_EQ(people[1].name.where.line, 4);
    EXPECT_FALSE(people[1].age);
}

TEST_F(Csv, ReadsWhatSpreadsheetsSaveAsTheCleanFile) {
    const std::string text =
        "name,age,walk_speed,player,set.need.eat\nZoë O’Neil,42,1.5,true,0.25\n\"Lee, Bo\",1200,,false,\n";
    const std::u16string wide = u"name\tage\twalk_speed\tplayer\tset.need.eat\r\n"
                                u"Zoë O’Neil\t42\t1,5\ttrue\t0,25\r\nLee, Bo\t1,200\t\tfalse\t\r\n";
    const std::string untidy = ", NAME ,Age, \"Walk Speed\",PLAYER,Set.Need.Eat,,\n"
                               ",\" Zoë O’Neil\" ,42.0,\"1,5\", Yes\u00A0,0.25,,\n\n"
                               ",\"Lee, Bo\",\"1,200\",\"\",no,,,\n";
    const std::string clean = json(text);
    ASSERT_FALSE(diagnostics.failed());
    const std::vector<std::string> variants{
        "\xEF\xBB\xBF" + text,
        as_utf16(u"\uFEFF" + wide, false),
        as_utf16(u"\uFEFF" + wide, true),
        as_utf16(wide, false),
        as_utf16(wide, true),
        "sep=,\n" + text,
        "```csv\n" + text + "```\n",
        "People of the town, by name,,\n,,,\n\nAge\n" + text + ",,,,\n\n",
        "name;age;walk_speed;player;set.need.eat\rZo\xEB O\x92Neil;42,0;1,5;TRUE;0,25\rLee, Bo;1.200;;FALSE",
        "sep=|\r\nname|age|walk_speed|player|set.need.eat\r\nZoë O’Neil|42|1.5|1|0.25\r\nLee, Bo|1 200||0",
        untidy,
    };
    for (const std::string& variant : variants)
        EXPECT_EQ(json(variant), clean) << variant;
}

TEST_F(Csv, SaysWhenItGuessesAtANumber) {
    const auto people = read("name;walk_speed\nA;1,250\nB;1.250\nC;1.250,5\nD;0.125\nE;-1 250\nF;1,250.5");
    const std::vector<float> wanted{1.25F, 1.25F, 1250.5F, 0.125F, -1250, 1250.5F};
    ASSERT_EQ(people.size(), wanted.size());
    for (std::size_t i = 0; i < wanted.size(); ++i)
        EXPECT_EQ(people[i].walk_speed, wanted[i]) << i;
    EXPECT_TRUE(reads(diagnostics.warnings(), {":3: '1.250' could mean two numbers, and is read as 1.25"}));
}

TEST_F(Csv, ReadsASingleColumn) {
    const std::string clean = json("name\nAge\n\"Lee, Bo\"\n");
    EXPECT_EQ(read("name\nAge\n\"Lee, Bo\"\n").size(), 2U);
    for (const char* variant :
         {"Our people\nName\nAge\nLee, Bo", "Mood\n\n\"NAME\"\r\nAge\r\n\r\n\"Lee, Bo\"",
          "name;;\nAge;;\nLee, Bo;;\n", "name,,\nAge,,\n\"Lee, Bo\",,\n"})
        EXPECT_EQ(json(variant), clean) << variant;
}

TEST_F(Csv, ReadsCharactersOutsideTheBasicPlaneAndAStrayByte) {
    EXPECT_EQ(read(as_utf16(u"name\n𠮷田", false)).at(0).name.text, "𠮷田");
    EXPECT_EQ(read("name\nZoë Ren\xE9").at(0).name.text, "Zoë René");
}

TEST_F(Csv, AnEmptyTableHasNoRows) {
    for (const char* empty : {"", "\n,,\n", "name,age\n"})
        EXPECT_EQ(json(empty), "[]" + to_json(Diagnostics{})) << empty;
}

TEST_F(Csv, WarnsOfColumnsThatItIgnores) {
    EXPECT_EQ(read("name,aeg,,sets.cold\nAnn,1,x,2\nBo,1,y,2\n").size(), 2U);
    EXPECT_TRUE(reads(diagnostics.errors(), {}));
    EXPECT_TRUE(reads(diagnostics.warnings(), {"people.csv:1: *'aeg'*did you mean 'age'?",
                                               "did you mean 'set.cold'?", ":2: column 3 has no name"}));
}

TEST_F(Csv, LeavesOutAClosingTotal) {
    EXPECT_EQ(read("name,age\nTotal,1\nBo,2\nTOTAL,3\n,\n").size(), 2U);
    EXPECT_TRUE(reads(diagnostics.warnings(), {":4: the last row, 'TOTAL'"}));
}

TEST_F(Csv, ReportsAMissingColumnOnce) {
    read("Our people\nnmae,age\nAnn,1\nBo,2\n");
    EXPECT_TRUE(reads(diagnostics.errors(), {"people.csv:2: there is no 'name' column"}));
    EXPECT_TRUE(reads(diagnostics.warnings(), {"did you mean 'name'?"}));
    EXPECT_FALSE(is_whole);
}

TEST_F(Csv, ReportsEveryFaultyRow) {
    read("name,age,Age\nAnn,old\n,3\nLee, Bo,1,2\n\"Cy,4\n\"Di\",5\n");
    EXPECT_TRUE(
        reads(diagnostics.errors(),
              {":1: the column 'Age' is given twice", ":2: 'age' must be a whole number", ":3: *no 'name'",
               ":4: this row has 4 cells", ":4: 'age'", ":5: a quote in this row is never closed"}));
}

TEST_F(Csv, DoesNotTakeARowOfCellsForOneName) {
    read("name\nAnn,42,baker\nBo,7,pupil\n");
    EXPECT_TRUE(reads(diagnostics.warnings(), {":2: *header names only one"}));
}

TEST_F(Csv, RefusesAWorkbookAndTooManyColumns) {
    read("PK\3\4rest");
    EXPECT_TRUE(reads(diagnostics.errors(), {"save as 'CSV UTF-8'"}));
    read("name" + repeated(",x", 20'000));
    EXPECT_TRUE(reads(diagnostics.errors(), {"limit of 16384 columns"}));
}

TEST_F(Csv, RefusesTooManyRowsBeforeReadingAny) {
    EXPECT_TRUE(read("name\n" + repeated("a\n", 4'000'100)).empty());
    EXPECT_TRUE(reads(diagnostics.errors(), {"limit of 4000000"}));
}

TEST_F(Csv, GivesNodesKeyedByFieldName) {
    const Node rows =
        parse_csv("Name,Walk-Speed,age\nAnn,2,\n", "people.csv", type_of<Person>(), diagnostics);
    ASSERT_EQ(rows.items.size(), 1U);
    EXPECT_EQ(rows.items[0].find("walk_speed")->scalar, "2");
    EXPECT_EQ(rows.items[0].find("age"), nullptr);
}

} // namespace
} // namespace kith::test
