#include "content/samples.hpp"

#include "core/random.hpp"

namespace kith::test {
namespace {

std::string outline(const Node& node) {
    if (node.shape == Node::Shape::nothing || node.shape == Node::Shape::scalar)
        return node.shape == Node::Shape::scalar ? node.scalar : "~";
    std::string text;
    for (std::size_t i = 0; i < node.items.size(); ++i)
        text += (i > 0 ? " " : "") + (node.is_map() ? node.keys[i].text + "=" : "") + outline(node.items[i]);
    return node.is_map() ? "{" + text + "}" : "[" + text + "]";
}

std::string yaml(std::string_view bytes) {
    Diagnostics diagnostics;
    const Node node = parse_yaml(bytes, "a.yaml", diagnostics);
    return diagnostics.failed() ? diagnostics.error_lines() : outline(node);
}

std::vector<Diagnostic> yaml_errors(std::string_view bytes) {
    Diagnostics diagnostics;
    parse_yaml(bytes, "a.yaml", diagnostics);
    return diagnostics.errors();
}

std::vector<Diagnostic> json_errors(std::string_view bytes) {
    Diagnostics diagnostics;
    parse_json(bytes, "a.json", diagnostics);
    return diagnostics.errors();
}

TEST(Yaml, KeepsOrderAndLines) {
    Diagnostics diagnostics;
    const Node root = parse_yaml("# Title\nb:\n  - 1\n  - 'null'\nc:\n\na: x\n", "a.yaml", diagnostics);
    EXPECT_EQ(outline(root), "{b=[1 null] c=~ a=x}");
    EXPECT_EQ(root.find("b")->where.line, 2);
    EXPECT_EQ(root.find("b")->items[1].where.line, 4);
    EXPECT_EQ(root.find("c")->where.line, 5);
    EXPECT_EQ(root.keys[2].where.line, 7);
    EXPECT_EQ(root.find("a")->where.file, "a.yaml");
}

TEST(Yaml, MergeKeysYieldToOwnKeysAndToEarlierSources) {
    EXPECT_EQ(yaml("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}\nd: *b\ne: {<<: *a}"),
              "{a={x=1 y=1} b={y=2 z=2} c={y=1 z=2 x=3} d={y=2 z=2} e={x=1 y=1}}");
    EXPECT_TRUE(reads(yaml_errors("a:\n  <<: b\n"), {"a.yaml:2: '<<' merges only maps"}));
}

TEST(Yaml, ReportsEveryRepeatedKeyWithBothLines) {
    EXPECT_TRUE(reads(yaml_errors("a:\n  x: 1\n  x: 2\nb: 1\na: 3\n"),
                      {":3: 'x' is given twice, on line 2 and on line 3", ":5: 'a'*line 1 and on line 5"}));
}

TEST(Yaml, ReadsWhatAnyEditorSaves) {
    const std::string clean = "{a=café b=[1 2]}";
    EXPECT_EQ(yaml("\xEF\xBB\xBF"
                   "a: café\r\nb:\r\n- 1\r\n- 2"),
              clean);
    EXPECT_EQ(yaml("a: caf\xE9\rb:\t[1, 2]\r"), clean);
    EXPECT_EQ(yaml("%YAML 1.2\n---\na: café\n\t\nb: [1, 2]\t# Two.\n...\n---\n"), clean);
    EXPECT_EQ(yaml(as_utf16(u"\uFEFFa: café\nb: [1, 2]\n", false)), clean);
    EXPECT_EQ(yaml(as_utf16(u"a: café\nb: [1, 2]\n", true)), clean);
    EXPECT_EQ(yaml("a: café\n\t# Two.\nb: [\n\t1,\n\t2\n]\n"), clean);
    EXPECT_EQ(yaml("a: |\n  one\n  \ttwo\n"), "{a=one\n\ttwo\n}");
}

TEST(Yaml, ReadsAnEmptyFileAsNothing) {
    for (const char* empty : {"", "\n\n", "# Only this.", "---\n", "\xEF\xBB\xBF"})
        EXPECT_EQ(yaml(empty), "~");
}

TEST(Yaml, PointsAtTheLineToMend) {
    const std::vector<std::pair<std::string_view, std::string_view>> faults{
        {"a:\n\tb: 1\n", ":2: *tab*spaces"},
        {"a:\n  b: 1\n\tc: 2\n", ":3: *tab*spaces"},
        {"a:\n  b:\n  \tc: 2\n", ":3: *tab*spaces"},
        {"a:\n  b:\u00A01\n", ":2: *no-break space"},
        {"a:\n\u00A0 b: 1\n", ":2: *no-break space"},
        {"a: 1\nb: 'open\nc: 2\n", ":2: *quote*never closed"},
        {"a: 1\nb: \"open\nc: \"2\"\nd: 1\n", ":2: *quote*never closed"},
        {"a: 1\nb: [1, 2\nc: 2\nd: 3\n", ":2: *'['*never closed"},
        {"a: {x: [1]}\nb: {x: 1,\n  y: {z: 2}\nc: 2\n", ":2: *'{'*never closed"},
        {"a: 1\nb: Note: this\n", ":2: *': '*quotes"},
        {"a:\n    b: 1\n  c: 2\n", ":3: *line up"},
        {"a:\n  b: 1\n    c: 2\n", ":3: *line up"},
        {"a:\n  b 1\n  c: 2\n", ":2: *no ': '"},
        {"a:\n  b: 1\n  c:2\n  d: 3\n", ":3: *no ': '"},
        {"a: 1\nb: 'rain' == kind\n", ":2: *whole value in*quotes"},
        {"a: 1\nb: {when: x in ['a']}\n", ":2: *quotes"},
        {"a: 1\nb: *nobody\n", ":2: *alias*&"},
        {"a: \"C:\\games\"\n", ":1: *backslash"},
        {"a: 1\nwhen: !me.on_duty\n", ":2: *'!me.on_duty'*'not'"},
        {"a: 1\n---\nb: 2\n", ":2: a second document"},
        {"a: &a [*a]\n", ":1: this alias is inside"},
        {"a: 1\n[b]: 2\n", ":2: a key here"},
        {",", ":1: "},
    };
    for (const auto& [text, wanted] : faults)
        EXPECT_TRUE(reads(yaml_errors(text), {wanted})) << text;
}

TEST(Yaml, RefusesABillionLaughs) {
    std::string text = "n0: &n0 [ha, ha]\n";
    for (int level = 1; level < 12; ++level)
        text += "n" + std::to_string(level) + ": &n" + std::to_string(level) + " [" +
                repeated("*n" + std::to_string(level - 1) + ", ", 9) + "ha]\n";
    EXPECT_TRUE(reads(yaml_errors(text), {"aliases expand to more than the limit of 250000"}));
    const std::string long_text = "a: &a " + repeated("ha", 64'000) + "\nb: [" + repeated("*a, ", 300) + "]";
    EXPECT_TRUE(reads(yaml_errors(long_text), {"aliases expand"}));
}

TEST(Yaml, RefusesDeepNestingEvenThroughAliases) {
    EXPECT_TRUE(reads(yaml_errors(repeated("[", 64) + repeated("]", 64)), {}));
    EXPECT_TRUE(reads(yaml_errors(repeated("[", 20'000)), {"limit of 64 levels"}));
    EXPECT_TRUE(reads(yaml_errors(repeated("- ", 20'000)), {"limit of 64 levels"}));
    const auto wrapped = [](const char* core) { return repeated("[", 40) + core + repeated("]", 40); };
    EXPECT_TRUE(reads(yaml_errors("a: &a " + wrapped("1") + "\nb: " + wrapped("*a")), {":2: *64 levels"}));
}

TEST(Yaml, RefusesWhatIsTooLargeOrNotText) {
    EXPECT_TRUE(reads(yaml_errors(std::string(9 << 20, ' ')), {"limit of 8 MiB"}));
    EXPECT_TRUE(reads(yaml_errors("[" + repeated("1,", 1'000'001)), {"limit of 1000000 values"}));
    EXPECT_TRUE(reads(yaml_errors("a: 1\nb: \x01\n"), {":2: this is not text"}));
}

TEST(Json, KeepsLinesAndNumbersAsWritten) {
    Diagnostics diagnostics;
    const Node root = parse_json("{\"a\": 1\n,\"b\": [true,\n null, 0.10\n],\n\"c\": \"\\u00e9\", \"d\": "
                                 "18446744073709551615}",
                                 "a.json", diagnostics);
    EXPECT_EQ(outline(root), "{a=1 b=[true ~ 0.10] c=é d=18446744073709551615}");
    EXPECT_EQ(root.find("a")->where.line, 1);
    EXPECT_EQ(root.find("b")->items[2].where.line, 3);
    EXPECT_EQ(root.keys[2].where.line, 5);
}

TEST(Json, ReportsFaults) {
    EXPECT_TRUE(reads(json_errors("{\"a\": 1,\n}"), {"a.json:2: this is not valid JSON (unexpected '}'"}));
    EXPECT_TRUE(reads(json_errors("{'a': 1}"), {"double quotes"}));
    EXPECT_TRUE(reads(json_errors(""), {"not valid JSON"}));
    EXPECT_TRUE(reads(json_errors("[1e999]"), {"overflow"}));
    EXPECT_TRUE(reads(json_errors("{\"a\": 1,\n\"a\": 2}"), {"on line 1 and on line 2"}));
    EXPECT_TRUE(reads(json_errors(repeated("[", 100'000)), {"limit of 64 levels"}));
}

TEST(Documents, SurviveDamageAndAlwaysSayWhatToDo) {
    const std::array<std::string, 3> sound{
        "when: &w a < 1\nset: {a.b: 'x', c: \"y\"}\nthen:\n  - when: *w\n    tags: [p, q]\n  - <<: {when: "
        "1}\n",
        R"({"when": "a", "set": {"a": 1.5}, "then": [{"when": true, "tags": ["p", null]}]})",
        "Title\nname;age;set.a\n\"A \"\"B\"\"\";1.000;0,5\nC;2;\n"};
    constexpr std::string_view letters = "[]{}:,;-&*!|>'\"\\#%?@ \t\n\r\xFF\xC3 01e.";
    Random random(1, 0, "damage");
    for (int round = 0; round < 3000; ++round) {
        std::string text = sound[round % 3];
        for (int edit = 0; edit < 3; ++edit)
            text.replace(random.below(text.size()), random.below(3), 1,
                         letters[random.below(letters.size())]);
        Diagnostics diagnostics;
        Rule rule;
        std::vector<Person> people;
        if (round % 3 == 2)
            bind_node(parse_csv(text, "f", type_of<Person>(), diagnostics), people, "people", diagnostics);
        else
            bind_node((round % 3 == 0 ? parse_yaml : parse_json)(text, "f", diagnostics), rule, "rule",
                      diagnostics);
        for (const Diagnostic& error : diagnostics.errors())
            ASSERT_TRUE(error.file == "f" && !error.remedy.empty()) << text << "\n" << to_string(error);
    }
}

} // namespace
} // namespace kith::test
