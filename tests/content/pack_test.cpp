#include "content/pack.hpp"

#include "content/samples.hpp"
#include "support/files.hpp"

#include <nlohmann/json.hpp>

namespace kith::test {
namespace {

class Packs : public testing::Test {
protected:
    Packs() {
        scratch.write("shipped/base/pack.yaml", "needs:\n  eat: 2\n  sleep: {decay: 1, urgent: 0.5}\n");
        scratch.write("shipped/base/rules.yaml", "rules:\n  dine:\n    when: hungry\n    tags: [a, b]\n"
                                                 "    set: {need.eat: 1, need: 2}\n");
        scratch.write("shipped/base/people.csv", "name\nAnn\n");
    }

    std::string path(const std::string& name) const { return (scratch.folder() / name).generic_string(); }

    Pack read_named(const std::string& name, const std::vector<PackFile>& files = {}) {
        diagnostics = {};
        needs = {};
        rules = {};
        people = {};
        const std::array shipped{scratch.folder() / "absent", scratch.folder() / "shipped"};
        return read_pack(name, shipped, sections, diagnostics, files);
    }

    Pack read(const std::string& name) { return read_named(path(name)); }

    Pack read_mine(std::string_view manifest) {
        scratch.write("mine/pack.yaml", manifest);
        return read("mine");
    }

    /// Removes everything from the disk, and reads the pack again from its copy.
    void expect_same_from_copy(const Pack& pack) {
        const auto contents = [&] { return to_json(needs) + to_json(rules) + to_json(people); };
        const std::string before = contents();
        EXPECT_TRUE(reads(diagnostics.errors(), {}));
        EXPECT_EQ((pack.root + to_json(pack.files)).find(scratch.folder().string()), std::string::npos);
        std::filesystem::remove_all(scratch.folder());
        const Pack again = read_named(pack.root, pack.files);
        EXPECT_TRUE(reads(diagnostics.errors(), {}));
        EXPECT_EQ(contents(), before);
        EXPECT_EQ(again.name, pack.name);
        EXPECT_EQ(again.root + to_json(again.files), pack.root + to_json(pack.files));
    }

    Scratch scratch;
    Diagnostics diagnostics;
    Settings settings;
    Table<Need> needs;
    Table<Rule> rules;
    std::vector<Person> people;
    const std::array<Section, 4> sections{
        Section::of("settings", settings, "Of the whole."), Section::of("needs", needs, "What people want."),
        Section::of("rules", rules, "What happens."), Section::csv("people", people, "Who lives here.")};
};

TEST_F(Packs, AreFoundByShippedNameOrByPath) {
    EXPECT_EQ(read_named("base").where.file, path("shipped/base/pack.yaml"));
    EXPECT_EQ(read("shipped/base/").name, "base");
    EXPECT_EQ(needs.size(), 2U);
    EXPECT_EQ(people.size(), 1U);
    EXPECT_FALSE(read_named("bsae").is_whole);
    EXPECT_TRUE(reads(diagnostics.errors(), {"there is no pack 'bsae'; did you mean 'base'?"}));
    read("shipped");
    EXPECT_TRUE(reads(diagnostics.errors(), {"has no pack.yaml"}));
}

TEST_F(Packs, MergeMapsDeeplyAndReplaceTheRest) {
    const Pack pack =
        read_mine("name: Mine\nextends: base\nneeds:\n  drink:\n  sleep: 3\n  eat: {urgent: 0.75}\n"
                  "rules: {dine: {tags: c, set: }}\n");
    EXPECT_TRUE(reads(diagnostics.errors(), {}));
    EXPECT_EQ(pack.name, "Mine");
    EXPECT_EQ(to_json(needs), R"({"eat":{"decay":2,"urgent":0.75},"sleep":{"decay":3,"urgent":0.5},)"
                              R"("drink":{"decay":0.5,"urgent":0.25}})");
    EXPECT_EQ(to_json(rules),
              R"({"dine":{"when":"hungry","set":{"need.eat":"1","need":"2"},"tags":["c"],"then":[]}})");
    EXPECT_EQ(rules[0].value.when.where.file, path("shipped/base/rules.yaml"));
    EXPECT_EQ(rules[0].value.when.where.line, 3);
    EXPECT_EQ(rules[0].value.tags[0].where.file, path("mine/pack.yaml"));
}

TEST_F(Packs, ReadTheirFilesInOrderOfNameAndSkipHiddenOnes) {
    scratch.write("mine/z.yml", "needs: {z: 1}\nsettings: {prices: {z: 1}}");
    scratch.write("mine/a.yaml", "needs: {a: 1}\nsettings: {seed: 5, prices: {a: 1}}");
    scratch.write("mine/empty.yaml", "");
    scratch.write("mine/.backup.yaml", "[");
    scratch.write("mine/scenes/one.yaml", "[");
    read_mine("needs: {m: 1}");
    EXPECT_TRUE(reads(diagnostics.errors(), {}));
    EXPECT_EQ(names_of(needs), (std::vector<std::string_view>{"m", "a", "z"}));
    EXPECT_EQ(to_json(settings.prices), R"({"a":1,"z":1})");
}

TEST_F(Packs, MayNotDefineAnEntryInTwoFiles) {
    scratch.write("mine/more.yaml", "settings: {seed: 2}\nneeds:\n  eat: {urgent: 1}");
    read_mine("needs: {eat: 1}\nsettings: {seed: 1}");
    EXPECT_TRUE(reads(diagnostics.errors(), {"more.yaml:1: 'settings.seed' is also defined at *pack.yaml:2",
                                             "more.yaml:3: 'needs.eat' is also defined at *pack.yaml:1"}));
}

TEST_F(Packs, RemoveWhatTheyInheritBeforeAddingTheirOwn) {
    const Pack pack =
        read_mine("extends: base\nremove: [needs.eat, needs.sleep, rules.dine.set.need.eat, people]\n"
                  "needs: {sleep: 9}");
    EXPECT_TRUE(reads(diagnostics.errors(), {}));
    EXPECT_EQ(to_json(needs), R"({"sleep":{"decay":9,"urgent":0.25}})");
    EXPECT_EQ(to_json(rules[0].value.set), R"({"need":"2"})");
    EXPECT_TRUE(people.empty());
    EXPECT_EQ(to_json(pack.removed),
              R"(["needs.eat","needs.eat.decay","needs.sleep.urgent","rules.dine.set.need.eat","people"])");
}

TEST_F(Packs, SuggestThePathThatWasMeant) {
    read_mine("extends: base\nremove:\n- needs.slep\n- rule.dine\n- needs.fun\n- eat");
    EXPECT_TRUE(reads(diagnostics.errors(),
                      {":3: *did you mean 'needs.sleep'?", ":4: *did you mean 'rules.dine'?",
                       ":5: *use one of 'needs.eat', 'needs.sleep'", ":6: *did you mean 'needs.eat'?"}));
}

TEST_F(Packs, ReadADiamondOnce) {
    scratch.write("left/pack.yaml", "extends: base\nremove: rules.dine\nneeds: {eat: 7, a: 1}");
    scratch.write("right/pack.yaml", "extends: ../shipped/base\nremove: rules.dine\nneeds: {a: 2}");
    read_mine("extends: [../left, ../right/]");
    EXPECT_TRUE(reads(diagnostics.errors(), {}));
    EXPECT_EQ(lookup(needs, "eat")->decay, 7);
    EXPECT_EQ(lookup(needs, "a")->decay, 2);
    EXPECT_EQ(lookup(needs, "a")->where.file, path("right/pack.yaml"));
}

TEST_F(Packs, RefuseCirclesAndLongChains) {
    scratch.write("other/pack.yaml", "\nextends: ../mine");
    read_mine("extends: ../other");
    EXPECT_TRUE(reads(diagnostics.errors(), {"other/pack.yaml:2: *mine extends other extends mine"}));
    for (int i = 0; i < 20; ++i)
        scratch.write("p" + std::to_string(i) + "/pack.yaml", "extends: ../p" + std::to_string(i + 1));
    read("p0");
    EXPECT_TRUE(reads(diagnostics.errors(), {"limit of 16"}));
}

TEST_F(Packs, UseTheNearestTableAndWarnOfAMisnamedOne) {
    scratch.write("mine/People.CSV", "name\nBo\nCy");
    scratch.write("mine/peopel.csv", "name\nDi");
    scratch.write("mine/walls.csv", "0,1");
    read_mine("extends: base");
    EXPECT_EQ(people.size(), 2U);
    EXPECT_TRUE(reads(diagnostics.warnings(), {"peopel.csv: *did you mean 'people.csv'?"}));
}

TEST_F(Packs, ReportTheFaultsOfEveryFileAtOnce) {
    scratch.write("mine/a.yaml", "needs: {broken");
    scratch.write("mine/b.yaml", "neds: {}\nextends: base\npeople: []\nneeds: {eat: 99}");
    scratch.write("mine/c.yaml", "- 1");
    scratch.write("mine/people.csv", "name,age\nAnn,-1");
    EXPECT_FALSE(read_mine("extends: [base, nowhere]").is_whole);
    EXPECT_TRUE(
        reads(diagnostics.errors(),
              {"pack.yaml:1: there is no pack 'nowhere'", "a.yaml:1: ", "b.yaml:1: *did you mean 'needs'?",
               "b.yaml:2: *move it to pack.yaml", "b.yaml:3: *people.csv", "c.yaml:1: *map of sections",
               "b.yaml:4: 'needs.eat.decay'", "people.csv:2: 'age'"}));
}

TEST_F(Packs, AreReadWholeGivenOneOfTheirFiles) {
    EXPECT_EQ(read("shipped/base/rules.yaml").name, "base");
    EXPECT_EQ(needs.size(), 2U);
    EXPECT_TRUE(reads(diagnostics.errors(), {}));
}

TEST_F(Packs, LayALoneFileOverBase) {
    scratch.write("loose/fun.yaml", "needs: {fun: 1}");
    scratch.write("loose/staff.csv", "name\nBo\nCy");
    scratch.write("loose/notes.txt", "");
    EXPECT_EQ(read("loose/fun.yaml").name, "fun");
    EXPECT_EQ(needs.size(), 3U);
    EXPECT_EQ(people.size(), 1U);
    EXPECT_TRUE(read("loose/staff.csv").is_whole);
    EXPECT_EQ(needs.size(), 2U);
    EXPECT_EQ(people.size(), 2U);
    read("loose/notes.txt");
    EXPECT_TRUE(reads(diagnostics.errors(), {"notes.txt: this is not a pack"}));
}

TEST_F(Packs, InMemoryExtendShippedPacksAndOneAnother) {
    const Pack pack = read_named("mods/mine", {{"mods/mine/pack.yaml", "extends: [extra, ../near]"},
                                               {"./mods//mine/people.csv", "name\nBo\nCy"},
                                               {"mods/near/pack.yaml", "needs: {near: 1}"},
                                               {"extra/pack.yaml", "extends: base\nneeds: {extra: 1}"}});
    EXPECT_EQ(names_of(needs), (std::vector<std::string_view>{"eat", "sleep", "extra", "near"}));
    EXPECT_EQ(people.size(), 2U);
    expect_same_from_copy(pack);
}

TEST_F(Packs, InMemoryMayExtendTheShippedPackOfTheirOwnName) {
    const Pack pack = read_named("base", {{"base/pack.yaml", "extends: base\nneeds: {fun: 1}"}});
    EXPECT_EQ(needs.size(), 3U);
    expect_same_from_copy(pack);
}

TEST_F(Packs, InMemoryNeedNoFolderAndReportFaultsByPath) {
    expect_same_from_copy(read_named(".", {{"pack.yaml", "extends: base"}, {"a.yaml", "needs: {a: 1}"}}));
    EXPECT_EQ(needs.size(), 3U);
    read_named("mine", {{"mine/pack.yaml", "\nneds: {}"}});
    EXPECT_TRUE(reads(diagnostics.errors(), {"mine/pack.yaml:2: *did you mean 'needs'?"}));
    read_named("mnie", {{"mine/pack.yaml", ""}});
    EXPECT_TRUE(reads(diagnostics.errors(), {"did you mean 'mine'?"}));
}

TEST_F(Packs, ReadTheSameFromTheirCopyWithNoDisk) {
    scratch.write("far/mine/pack.yaml", "extends: base\nremove: people\nneeds: {far: 1}");
    scratch.write("mine/people.csv", "name\nBo\nCy");
    expect_same_from_copy(read_mine("extends: [../far/mine, ../shipped/base]\nneeds: {eat: 9}"));
    EXPECT_EQ(needs.size(), 3U);
}

TEST_F(Packs, CopyALoneFileWithWhatItGoesOver) {
    scratch.write("loose/fun.yaml", "needs: {fun: 1}");
    expect_same_from_copy(read("loose/fun.yaml"));
}

TEST_F(Packs, HaveASchemaForPartialFiles) {
    const std::string text = pack_schema(sections);
    nlohmann::json schema = nlohmann::json::parse(text);
    EXPECT_EQ(text.find("\"required\""), std::string::npos);
    EXPECT_TRUE(schema["properties"].contains("extends"));
    EXPECT_FALSE(schema["properties"].contains("people"));
    EXPECT_EQ(schema["properties"]["needs"]["additionalProperties"]["$ref"],
              "#/definitions/settings.boredom");
    nlohmann::json& need = schema["definitions"]["settings.boredom"]["anyOf"];
    EXPECT_EQ(need[0]["properties"]["decay"]["default"], 0.5);
    EXPECT_EQ(need[1]["allOf"][1]["maximum"], 60);
    EXPECT_EQ(schema["definitions"]["rules"]["properties"]["then"]["anyOf"][0]["items"]["$ref"],
              "#/definitions/rules");
}

TEST_F(Packs, HaveAReferenceWithEachRecordOnce) {
    const std::string text = pack_reference(sections);
    for (const char* row : {"| `decay` | number, from 0 to 60 (per hour) | `0.5` | How fast it empties. |",
                            "| `when` | text | required | Its condition. |", "One \\| another.",
                            "| `then` | list of [rules](#rules) |", "## people.csv"}) {
        EXPECT_NE(text.find(row), std::string::npos) << row << "\n" << text;
        EXPECT_EQ(text.find(row), text.rfind(row)) << row;
    }
}

} // namespace
} // namespace kith::test
