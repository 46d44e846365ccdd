#include "behaviour/puppet.hpp"
#include "support/files.hpp"

#include <sstream>

namespace kith::behaviour::test {
namespace {

testing::AssertionResult says(const std::vector<Diagnostic>& all, std::string_view part) {
    std::string lines;
    for (const Diagnostic& one : all)
        lines += to_string(one) + '\n';
    return lines.find(part) != std::string::npos ? testing::AssertionSuccess()
                                                 : testing::AssertionFailure() << "no '" << part << "' in:\n"
                                                                               << lines;
}

std::vector<Diagnostic> errors_in_xml(const std::string& xml) {
    return Puppet("Top", "", xml).diagnostics.errors();
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i)
        all += text;
    return all;
}

TEST(Faults, InATreeHaveAFileALineAndACause) {
    const std::vector<std::pair<std::string, std::string>> rows{
        {"<Sequnce><A/></Sequnce>", "there is no node 'Sequnce'; did you mean 'Sequence'?"},
        {"<LoopInt><A/></LoopInt>", "Kith lacks BehaviorTree.CPP's 'LoopInt'"},
        {"<A dose='S'/>", "'A' has no port 'dose'; did you mean 'does'?"},
        {"<A does='S' does='F'/>", "the port 'does' is given twice"},
        {"<Sleep/>", "'Sleep' lacks its port 'msec'"},
        {"<Sleep msec='{nap}'/>", "the key 'nap' is not declared"},
        {"<Script code='moode := 1'/>",
         "the key 'moode' is not declared; add it to 'keys', or did you mean 'mood'?"},
        {"<Script code='mood := sad'/>", "'mood' cannot be 'sad'"},
        {"<Script code='n'/>", "'n' sets nothing"},
        {"<ScriptCondition code='state.seconds > 1'/>", "'state.seconds' cannot be read here"},
        {"<Inverter><A/><B/></Inverter>", "'Inverter' has 2 children; give it 1"},
        {"<Parallel success_count='2'><A/></Parallel>", "'success_count' is more than the 1 children"},
        {"<Precondition if='on' else='FAIL'><A/></Precondition>", "'else' cannot be 'FAIL'"},
        {"<SubTree ID='Othr'/>", "there is no tree, machine or planner 'Othr'; did you mean 'Other'?"},
        {"<SubTree ID='Other' _skipif='on'/>", "'Other' has no port '_skipif'; did you mean '_skipIf'?"},
        {"<SubTree ID='Other' to='{nowhere}'/>", "the key 'nowhere' is not declared"},
        {"<SubTree ID='Other'><A/></SubTree>", "'Other' has 1 children"},
        {"<Top/>", "subtrees call each other in a circle: Top calls Top"},
        {"<Sequence>hello<A/></Sequence>", "there is text among the nodes"},
        {"<A does='S/>", "this is not XML"},
        {"<A does='" + repeated("S", 5000) + "'/>", "the port 'does' is too long"},
        {repeated("<Inverter>", 50'000) + repeated("</Inverter>", 50'000), "nodes are nested too deeply"},
    };
    for (const auto& [nodes, cause] : rows)
        EXPECT_TRUE(says(errors_in_xml(forest(tree("Other", "<A/>") + tree("Top", "\n\n" + nodes))),
                         "trees.xml:3: " + cause));
}

TEST(Faults, OutsideTheTreesAreFoundToo) {
    EXPECT_TRUE(
        says(errors_in_xml(forest("<BehaviourTree ID='Top'/>")),
             "trees.xml:1: 'BehaviourTree' cannot stand outside a tree; did you mean 'BehaviorTree'?"));
    EXPECT_TRUE(says(errors_in_xml("<root BTCPP_format='3'/>"),
                     "trees.xml:1: this is not BehaviorTree.CPP's XML of version 4"));
    EXPECT_TRUE(says(errors_in_xml("<html/>"), "trees.xml:1: this is not BehaviorTree.CPP's XML"));
    EXPECT_TRUE(says(errors_in_xml(forest(tree("Top", "<A/><B/>"))), "exactly one node at its top"));
    EXPECT_TRUE(says(errors_in_xml(""), "trees.xml"));
    EXPECT_TRUE(says(errors_in_xml(std::string("\x89PNG\0\0\1", 7)), "trees.xml"));
}

TEST(Faults, HaveTheSameLineInAnyEncoding) {
    const auto text = [](const char* line_end) {
        return fmt::format("<root>{0}<!-- caf\xE9 -->{0}<BehaviorTree ID='Top'><A "
                           "name='\xE9'{0}dose='S'/></BehaviorTree></root>",
                           line_end);
    };
    std::string wide = "\xFF\xFE";
    for (const char letter : text("\r\n"))
        wide += {letter, '\0'};
    for (const std::string& bytes : {text("\n"), text("\r\n"), text("\r"), wide}) {
        const Puppet puppet("Top", "", bytes);
        EXPECT_TRUE(says(puppet.diagnostics.errors(), "trees.xml:4: 'A' has no port 'dose'"));
        EXPECT_EQ(puppet.program.notes.back().label, "é");
    }
}

TEST(Faults, NameTheWholeOfACircleEvenThroughAMachine) {
    EXPECT_TRUE(says(errors_in_xml(forest(tree("Top", "<A/>") + tree("X", "<Y/>") + tree("Y", "<X/>"))),
                     "X calls Y calls X"));
    EXPECT_TRUE(says(
        Puppet("Top", "machines: {M: {states: {s: Top}}}", forest(tree("Top", "<M/>"))).diagnostics.errors(),
        "pack.yaml:1: subtrees call each other in a circle: Top calls M calls Top"));
}

TEST(Faults, StopSubtreesThatMultiply) {
    const auto chain = [](const std::string& each) {
        std::string trees = tree("Top", "<T0 x='1'/>") + tree("T60", "<A/>");
        for (int level = 0; level < 60; ++level)
            trees += tree(fmt::format("T{}", level),
                          fmt::format(fmt::runtime(each), fmt::format("T{}", level + 1)));
        return errors_in_xml(forest(trees));
    };
    EXPECT_TRUE(
        says(chain("<Sequence><{0}/><{0}/></Sequence>"), "with its subtrees 'Top' has too many nodes"));
    EXPECT_TRUE(says(chain(repeated("<Inverter>", 60) + "<{0}/>" + repeated("</Inverter>", 60)),
                     "'Top' is nested too deeply"));
    EXPECT_TRUE(says(chain("<Sequence name='" + repeated("long", 1000) + "'><{0}/><{0}/></Sequence>"),
                     "'Top' has too much text"));
    EXPECT_TRUE(says(chain("<{0} x='{{x x x x}}'/>"), "is not declared"));
}

TEST(Faults, InMachinesAndPlannersHaveALineAndACause) {
    const std::vector<std::pair<std::string, std::string>> rows{
        {"machines: {X: {states: {idle: {to: {idel: on}}}}}",
         "'idle' goes to the unknown state 'idel'; did you mean 'idle'?"},
        {"machines: {X: {states: {a: {states: {a: {}}}}}}", "the machine has two states called 'a'"},
        {"machines: {X: {states: {a: <A}}}", "this is not XML"},
        {"machines: {X: {states: {a: '<!-- -->'}}}", "there is no node here"},
        {"planners: {X: {steps: {a: {}}}}", "'X' is neither GOAP nor HTN"},
        {"planners: {X: {task: b, steps: {a: {}}}}", "'X' has no step 'b'"},
        {"planners: {X: {task: a, steps: {a: {methods: {m: {tasks: [b]}}}}}}", "'X' has no step 'b'"},
        {"planners: {X: {goal: on, steps: {a: {set: {off: 1}}}}}", "the key 'off' is not declared"},
        {"planners: {X: {task: a, steps: {b: {}, a: {methods: {m: {tasks: [b, a]}}}}}}",
         "breaking down 'a' can never end"},
        {"planners: {X: {task: a, steps: {a: {methods: {m: {when: on, tasks: [a]}, done: {}}}}}}",
         "breaking down 'a' can never end"},
        {"planners: {X: {task: a, steps: {a: {methods: {m: {tasks: [b]}, done: {}}}, b: {methods: {m: "
         "{tasks: [a]}, done: {}}}}}}",
         "breaking down 'a' can never end"},
        {"keys: {not: float}", "the key 'not' already means something else"},
        {"keys: {two words: float}", "the key 'two words' cannot be written in an expression"},
    };
    for (const auto& [yaml, cause] : rows)
        EXPECT_TRUE(says(Puppet("X", "\n" + yaml).diagnostics.errors(), "pack.yaml:2: " + cause));
}

TEST(Lints, WarnOfWhatHasGrownTooLarge) {
    const auto warnings = [](int nodes, int states) {
        std::string yaml = "machines:\n  M:\n    states:\n";
        for (int state = 0; state < states; ++state)
            yaml += fmt::format("      s{}: {{}}\n", state);
        return Puppet("Top", yaml,
                      forest(tree("Top", "<Sequence>" + repeated("<A/>", nodes - 1) + "</Sequence>")))
            .diagnostics.warnings();
    };
    EXPECT_TRUE(warnings(100, 6).empty());
    EXPECT_TRUE(says(warnings(101, 6), "trees.xml:1: the tree 'Top' has 101 nodes"));
    EXPECT_TRUE(says(warnings(100, 7), "pack.yaml:2: 'M' has 7 states side by side"));
}

TEST(Lints, WarnOfAGoalThatNoStepReaches) {
    for (const std::string clause : {"m > 0", "mood == 'angry'", "spot.distance < 2"}) {
        const Puppet puppet("P", "keys: {spot: vector}\nplanners: {P: {goal: on and " + clause +
                                     ", steps: {a: {set: {on: true, mood: wary}}}}}");
        EXPECT_TRUE(
            says(puppet.diagnostics.warnings(), "pack.yaml:2: no step reaches the goal '" + clause + "'"));
        EXPECT_EQ(puppet.diagnostics.warnings().size(), 1);
    }
}

TEST(Lints, WarnOfAPortThatASubtreeNeverReads) {
    EXPECT_TRUE(says(
        Puppet("<Nap lenght='5'/>", "", forest(tree("Nap", "<Sleep msec='{n}'/>"))).diagnostics.warnings(),
        "class.yaml:1: 'Nap' has no use for the port 'lenght'"));
}

TEST(Xml, ReadsNodesInTheirLongFormAndListsIncludes) {
    const std::string xml = forest(
        R"(<include path="more\b.xml"/>)" +
        tree("Top", "<Control ID='Sequence' _description='Both'><Action ID='A' _uid='2'/><B/></Control>"));
    EXPECT_EQ(Puppet("Top", "", xml).trace(), "AB:S");
    EXPECT_EQ(includes_of({{}, xml}).at(0).text, "more/b.xml");
}

TEST(Xml, LetsAPackReplaceATreeOfOneThatItExtends) {
    for (const std::uint32_t layer : {1, 2}) {
        Diagnostics diagnostics;
        const std::array files{Attachment{{}, forest(tree("Top", "<A/>")), 1},
                               Attachment{{}, forest(tree("Top", "<B/>")), layer}};
        EXPECT_EQ(read_forest(files, diagnostics).trees.at(0).value.id.text, "B");
        EXPECT_EQ(diagnostics.warnings().size(), layer == 1);
    }
}

TEST(Xml, PaletteHasWhatGroot2DoesNotKnowAndCanBeReadBack) {
    const std::string palette = palette_xml(Puppet::models());
    for (const char* part : {R"(<Decorator ID="Cooldown">)", R"(<Condition ID="Over">)",
                             R"(<output_port name="into">)", R"(<input_port name="does" default="S")"})
        EXPECT_NE(palette.find(part), std::string::npos) << part;
    EXPECT_EQ(palette.find("Fallback"), std::string::npos);
    EXPECT_FALSE(Puppet("<A/>", "", palette).diagnostics.failed());
}

TEST(Xml, ReadsTheTreesOfOtherProjects) {
    KITH_NEEDS_DATA("behavior_trees");
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(kith::test::data_folder() / "behavior_trees")) {
        if (entry.path().extension() != ".xml" && entry.path().extension() != ".btproj")
            continue;
        std::ostringstream bytes;
        bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
        const Puppet puppet("<A/>", "", bytes.str());
        // Each file is read alone, without those that it includes.
        for (const Diagnostic& error : puppet.diagnostics.errors())
            EXPECT_TRUE(error.problem.starts_with("there is no tree")) << entry.path() << to_string(error);
    }
}

} // namespace
} // namespace kith::behaviour::test
