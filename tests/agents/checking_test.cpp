/// What `kith check` says of classes.
#include "agents/arena.hpp"

namespace kith::test {
namespace {

std::string warnings_of(const std::string& yaml) {
    const Arena arena(yaml);
    std::string lines = arena.diagnostics.error_lines();
    for (const Diagnostic& warning : arena.diagnostics.warnings())
        lines += to_string(warning) + '\n';
    return lines;
}

TEST(Lints, PassASoundClass) {
    EXPECT_EQ(warnings_of(guard("<AlwaysSuccess/>")), warnings_of(""));
}

TEST(Lints, NameEachAntiPattern) {
    const std::string bare = warnings_of("classes: {orc: <AlwaysSuccess/>}");
    for (const char* part :
         {"pack.yaml:4: the class 'orc' has no tick budget", "has no navigation profile", "does not say why"})
        EXPECT_THAT(bare, HasSubstr(part));
    EXPECT_THAT(warnings_of("facts: {hit: {text: Ow., hurts: true}}\n" + guard(R"(<Emit fact="hit"/>)")),
                HasSubstr("fights, but has no perception"));
    EXPECT_THAT(warnings_of(guard(R"(<MoveTo to="{target}"/>)")),
                HasSubstr("acts on what it perceives, but has no perception"));
    EXPECT_THAT(warnings_of(guard("<AlwaysSuccess/>", "pattern: learned, learned: {reward: kills}")),
                HasSubstr("no stated training or inference"));
    EXPECT_THAT(warnings_of(guard("<AlwaysSuccess/>", "learned: {reward: kills}")),
                HasSubstr("no stated training"));
    EXPECT_THAT(warnings_of(guard(R"(<ScriptCondition code="player.in_sight"/>)")),
                HasSubstr("take no account of its own senses"));
    EXPECT_THAT(warnings_of("machines: {Face: {states: {a: {}}}}"), HasSubstr("also the name of a leaf"));
    EXPECT_THAT(warnings_of("machines: {M: {states: {a: {ends: success, states: {b: {}}}}}}"),
                HasSubstr("would never run"));
    EXPECT_THAT(warnings_of("machines: {M: {states: {a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}}}}"),
                HasSubstr("has 7 states"));
    EXPECT_THAT(
        warnings_of("planners: {P: {goal: won, steps: {rest: {}}}}\n" + guard("P", "keys: {won: bool}")),
        HasSubstr("no step reaches the goal 'won'"));
    EXPECT_THAT(warnings_of(guard(R"(<MoveTo to="Castle"/>)")), HasSubstr("the level has no place 'Castle'"));
}

TEST(Faults, GiveTheFileTheLineAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(<MoveTo to="{hoem}"/>)", "the key 'hoem' is not declared"},
        {R"(<MoveTo too="1;2;3"/>)", "has no port 'too'; did you mean 'to'?"},
        {R"(<MoveTo to="1;2"/>)", "is not a point"},
        {R"(<MovTo/>)", "did you mean 'MoveTo'?"},
        {R"(<Do action="slep"/>)", "did you mean 'sleep'?"},
        {R"(<Emit fact="nothing"/>)", "unknown fact"},
        {R"(<FindPoint query="cover" into="{post}"/>)", "there is no query 'cover'"},
        {R"(<TakeJob/>)", "has no queue"},
        {R"(<Script code="threat := 0"/>)", "only the senses write it"},
    };
    for (const auto& [nodes, cause] : cases)
        EXPECT_THAT(Arena(guard(nodes)).diagnostics.error_lines(),
                    testing::AllOf(HasSubstr("pack.yaml:6: "), HasSubstr(cause)));
    EXPECT_THAT(
        Arena("agents: {Ghost: {class: guard, position: [900, 0, 0]}}\n" + guard_class("<AlwaysSuccess/>"))
            .diagnostics.error_lines(),
        HasSubstr("pack.yaml:4: 'Ghost' cannot be placed"));
}

TEST(Faults, InCommandsChangeNothing) {
    const Arena arena(guard("<AlwaysSuccess/>", "keys: {ammo: {type: float, max: 6}}"));
    EXPECT_THAT(arena.refusal("set_class", R"("person":"Ada","class":"gaurd")"),
                HasSubstr("did you mean 'guard'"));
    EXPECT_THAT(arena.refusal("set_key", R"("person":"Ada","name":"ammo")"), HasSubstr("is no agent"));
    EXPECT_THAT(arena.refusal("set_key", R"("person":"Guard","name":"ammo","value":7)"),
                HasSubstr("within its 'min' and 'max'"));
    EXPECT_THAT(arena.refusal("set_key", R"("person":"Guard","name":"threat","value":1)"),
                HasSubstr("only the senses"));
    EXPECT_THAT(arena.refusal("direct", R"("person":"Guard","place":"Shop")"),
                HasSubstr("'take' them first"));
}

} // namespace
} // namespace kith::test
