#include "behaviour/puppet.hpp"

#include <algorithm>

namespace kith::behaviour::test {
namespace {

/// Each row is some nodes, and their trace.
void expect_traces(std::initializer_list<std::pair<const char*, std::string_view>> rows) {
    for (const auto& [nodes, trace] : rows)
        EXPECT_EQ(Puppet(nodes).trace(std::ranges::count(trace, ':')), trace) << nodes;
}

TEST(Sequence, GoesOnFromItsRunningChildAndBeginsAgainAfterAFailure) {
    expect_traces({
        {"<Sequence><A/><B/></Sequence>", "AB:S AB:S"},
        {"<Sequence><A/><B does='RS'/><C/></Sequence>", "AB:R bC:S"},
        {"<Sequence><A/><B does='RF'/><C/></Sequence>", "AB:R b:F AB:R"},
        {"<AsyncSequence><A/><B does='RS'/><C/></AsyncSequence>", "A:R B:R bC:S"},
    });
}

TEST(Sequence, WithMemoryDoesNotRepeatWhatHasSucceeded) {
    expect_traces({{"<SequenceWithMemory><A/><B does='FRS'/></SequenceWithMemory>", "A:R B:F B:R b:S A:R"}});
    Puppet halted("<SequenceWithMemory><A/><B does='R'/></SequenceWithMemory>");
    EXPECT_EQ(halted.trace(2), "A:R B:R");
    EXPECT_EQ(halted.stop(), "-b");
    EXPECT_EQ(halted.trace(), "B:R");
}

TEST(Fallback, TriesEachChildUntilOneSucceeds) {
    expect_traces({
        {"<Fallback><A does='F'/><B/><C/></Fallback>", "AB:S AB:S"},
        {"<Fallback><A does='F'/><B does='RF'/><C does='F'/></Fallback>", "AB:R bC:F"},
        {"<AsyncFallback><A does='F'/><B/></AsyncFallback>", "A:R B:S"},
    });
}

TEST(Reactive, NodesAskEarlierChildrenAgainOnEveryTick) {
    expect_traces({
        {"<ReactiveSequence><T does='SSF'/><A does='R'/></ReactiveSequence>", "TA:R Ta:R T-a:F"},
        {"<ReactiveFallback><T does='FFS'/><A does='R'/></ReactiveFallback>", "TA:R Ta:R T-a:S"},
        {"<ReactiveSequence><T/><A does='RS'/><B does='RS'/></ReactiveSequence>", "TA:R TaB:R"},
    });
}

TEST(Reactive, NodesHaltABranchBeforeAMoreUrgentLeafIsEntered) {
    expect_traces({
        {"<ReactiveFallback><Sequence><T does='FS'/><A does='R'/></Sequence><B does='R'/></ReactiveFallback>",
         "TB:R T-bA:R a:R"},
        {"<WhileDoElse><A does='SR'/><B does='R'/></WhileDoElse>", "AB:R -bA:R"},
    });
}

TEST(Reactive, NodesSpareABranchIfTheHostForeseesThatALeafEndsAtOnce) {
    struct Arrived : Puppet {
        using Puppet::Puppet;
        Status foresee(Index) override { return Status::success; }
    };
    constexpr const char* nodes = "<ReactiveSequence><A/><B does='R'/></ReactiveSequence>";
    EXPECT_EQ(Puppet(nodes).trace(2), "AB:R -bAB:R");
    EXPECT_EQ(Arrived(nodes).trace(2), "AB:R b:R");
}

TEST(Parallel, EndsAtAThresholdAndHaltsTheRest) {
    expect_traces({
        {"<Parallel><A does='RS'/><B does='RRS'/></Parallel>", "AB:R ab:R b:S"},
        {"<Parallel><A does='R'/><B does='RF'/></Parallel>", "AB:R ab-a:F"},
        {"<Parallel success_count='1'><A does='RS'/><B does='R'/></Parallel>", "AB:R a-b:S"},
        {"<Parallel success_count='2' failure_count='-1'><A does='F'/><B does='RF'/><C does='R'/></Parallel>",
         "ABC:R b-c:F"},
        {"<Parallel success_count=''><A does='RS'/><B/></Parallel>", "AB:R a:S"},
    });
}

TEST(Parallel, AllLetsEveryChildEnd) {
    expect_traces({
        {"<ParallelAll><A does='F'/><B does='RS'/></ParallelAll>", "AB:R b:F"},
        {"<ParallelAll max_failures='2'><A does='F'/><B does='RS'/></ParallelAll>", "AB:R b:S"},
    });
}

TEST(Branches, AreChosenOnceByIfAndOnEveryTickByWhile) {
    expect_traces({
        {"<IfThenElse><T does='SF'/><A does='RS'/><B/></IfThenElse>", "TA:R a:S TB:S"},
        {"<IfThenElse><T does='F'/><A/></IfThenElse>", "T:F"},
        {"<WhileDoElse><T does='SF'/><A does='R'/><B does='R'/></WhileDoElse>", "TA:R T-aB:R T-bA:R"},
        {"<WhileDoElse><T does='SF'/><A does='R'/></WhileDoElse>", "TA:R T-a:F"},
    });
}

TEST(Switch, FollowsItsVariable) {
    Puppet moods("<Switch2 variable='{mood}' case_1='angry' case_2='wary'><A does='R'/><B does='R'/><C "
                 "does='R'/></Switch2>");
    EXPECT_EQ(moods.trace(), "C:R");
    moods["mood"] = 2;
    EXPECT_EQ(moods.trace(2), "-cA:R a:R");
    expect_traces({{"<Switch2 variable='{n}' case_1='1' case_2='{m}'><A/><B/><C/></Switch2>", "B:S"}});
}

TEST(TryCatch, CleansUpAfterAFailureAndIfAskedAfterAHalt) {
    expect_traces({
        {"<TryCatch><A/><B/><C/></TryCatch>", "AB:S"},
        {"<TryCatch><A does='F'/><B/><C does='RS'/></TryCatch>", "AC:R c:F"},
        {"<Timeout msec='1'><TryCatch><A does='R'/><C/></TryCatch></Timeout>", "A:R -a:F"},
        {"<Timeout msec='1'><TryCatch catch_on_halt='true'><A does='R'/><C does='R'/></TryCatch></Timeout>",
         "A:R -aC-c:F"},
    });
}

TEST(Decorators, ChangeTheResultOfTheirChild) {
    expect_traces({
        {"<Inverter><A does='RSF'/></Inverter>", "A:R a:F A:S"},
        {"<ForceSuccess><A does='RF'/></ForceSuccess>", "A:R a:S"},
        {"<ForceFailure><A does='RS'/></ForceFailure>", "A:R a:F"},
        {"<KeepRunningUntilFailure><A does='SSF'/></KeepRunningUntilFailure>", "A:R A:R A:F"},
        {"<RunOnce><A does='RF'/></RunOnce>", "A:R a:F :K"},
        {"<RunOnce then_skip='False'><A does='F'/></RunOnce>", "A:F :F"},
        {"<Precondition if='on'><A/></Precondition>", ":F"},
        {"<Precondition if='on' else='SKIPPED'><A/></Precondition>", ":K"},
        {"<Precondition if='!on'><Sequence><Script code='on := true'/><A "
         "does='RS'/></Sequence></Precondition>",
         "A:R a:S :F"},
    });
}

TEST(Loops, CountTheirRoundsAndBeginOneATick) {
    expect_traces({
        {"<Repeat num_cycles='3'><A/></Repeat>", "A:R A:R A:S A:R"},
        {"<Repeat num_cycles='2'><A does='RS'/></Repeat>", "A:R aA:R a:S"},
        {"<Repeat num_cycles='-1'><A does='SSF'/></Repeat>", "A:R A:R A:F"},
        {"<Repeat num_cycles='0'><A/></Repeat>", ":S"},
        {"<Repeat num_cycles='1e38'><A/></Repeat>", "A:R A:R"},
        {"<RetryUntilSuccessful num_attempts='2'><A does='F'/></RetryUntilSuccessful>", "A:R A:F"},
        {"<RetryUntilSuccessful num_attempts='-1'><A does='FFS'/></RetryUntilSuccessful>", "A:R A:R A:S"},
    });
}

TEST(Timers, CountSixtyTicksToASecond) {
    expect_traces({
        {"<Sleep msec='50'/>", ":R :R :R :S"},
        {"<Sleep msec='0'/>", ":S"},
        {"<Sleep msec='-1e38'/>", ":S"},
        {"<Sleep msec='1e38'/>", ":R :R"},
        {"<Delay delay_msec='30'><A does='RS'/></Delay>", ":R :R A:R a:S :R"},
        {"<Timeout msec='30'><A does='R'/></Timeout>", "A:R a:R -a:F A:R"},
        {"<Timeout msec='0'><A does='RRS'/></Timeout>", "A:R a:R a:S"},
        {"<Cooldown msec='50'><A does='RS'/></Cooldown>", "A:R a:S :F :F A:R"},
        {"<Service msec='30' query='q'><A does='R'/></Service>", "SA:R a:R Sa:R a:R"},
    });
}

TEST(Timers, ReadTheirTimeAsTheyBeginAndOutlastThirtyTwoBits) {
    Puppet sleeper("<Sleep msec='{n}'/>");
    sleeper.now = UINT32_MAX - 1;
    sleeper["n"] = 50;
    EXPECT_EQ(sleeper.trace(), ":R");
    sleeper["n"] = 0;
    EXPECT_EQ(sleeper.trace(3), ":R :R :S");
}

TEST(Hooks, DecideBeforeANodeBegins) {
    expect_traces({
        {"<A _failureIf='!on' _successIf='!on'/>", ":F"},
        {"<A _successIf='!on' _skipIf='!on'/>", ":S"},
        {"<Sequence><A does='F' _skipIf='!on'/><B/></Sequence>", "B:S"},
        {"<Fallback><A _skipIf='!on'/><B _while='on'/></Fallback>", ":K"},
        {"<Inverter><A _skipIf='!on'/></Inverter>", ":K"},
        {"<Parallel><A _skipIf='!on'/><B/></Parallel>", "B:S"},
        {"<Sequence _skipIf='on'><Script code='on := true'/><A does='RS'/></Sequence>", "A:R a:S :K"},
        {"<Sequence _while='!on'><Script code='on := true'/><A does='R'/></Sequence>", "A:R -a:K"},
    });
}

TEST(Hooks, RunScriptsAsANodeEnds) {
    Puppet puppet(
        "<A does='SFR' _onSuccess='n += 1' _onFailure='n += 10' _onHalted='n += 100' _post='m += 1'/>");
    puppet.trace(3);
    puppet.stop();
    puppet.stop();
    EXPECT_EQ(puppet["n"], 111);
    EXPECT_EQ(puppet["m"], 2);
}

TEST(Scripts, SetKeysWithinTheirRanges) {
    Puppet puppet(
        R"(<Script code="n := 2; n *= 1 + 2; m = n / 0; on := n > 5 &amp;&amp; !(m > 0 || false); mood := 'angry'; heat -= 9; was := mood"/>)",
        "keys: {heat: {type: float, start: 3, min: -1}, was: {type: enum, values: [calm, wary, angry]}}");
    puppet.tick();
    EXPECT_EQ(
        std::vector({puppet["n"], puppet["m"], puppet["on"], puppet["mood"], puppet["heat"], puppet["was"]}),
        std::vector<float>({6, 0, 1, 2, -1, 2}));
}

TEST(Blackboard, NodesSetCopyAndForgetKeys) {
    Puppet puppet(
        "<SetBlackboard output_key='n' value='4'/><SetBlackboard output_key='{m}' "
        "value='{n}'/><UnsetBlackboard key='n'/>"
        "<SetBlackboard output_key='mood' value='wary'/><SetBlackboard output_key='spot' value='1;2;3'/>"
        "<ScriptCondition code=\"n == 0 and m == 4 and mood == 'wary' and spot.known\"/>"
        "<UnsetBlackboard key='spot'/><ScriptCondition code='!spot.known'/>",
        "keys: {spot: vector}");
    EXPECT_EQ(puppet.trace(), ":S");
}

TEST(Conditions, OfThePackReadTheirPorts) {
    expect_traces({{"<Over limit='-1'/>", ":S"}, {"<Over limit='{m}'/>", ":F"}});
}

TEST(Subtrees, ReadAndWriteThroughTheirPorts) {
    const std::string trees = forest(tree("Add", "<Script code='sum += min(by, min) * 2 - by * 0'/>") +
                                     tree("Twice", "<SubTree ID='Add' sum='{into}' by='1 + 2' min='9'/>"));
    Puppet puppet("<SubTree ID='Twice' into='{n}'/><Twice into='{m}'/><Twice into='{m}' _skipIf='m > 0'/>",
                  "", trees);
    puppet.tick();
    EXPECT_EQ(puppet["n"], 6);
    EXPECT_EQ(puppet["m"], 6);
    EXPECT_TRUE(puppet.diagnostics.warnings().empty());
}

TEST(Subtrees, SeeTheirCallersPortsOnlyWithAutoremap) {
    const std::string trees = forest(tree("Inner", "<Script code='n += 1'/>") + tree("Plain", "<Inner/>") +
                                     tree("Auto", "<SubTree ID='Inner' _autoremap='true'/>"));
    Puppet puppet("<Plain n='{m}'/><Auto n='{m}'/><Auto n='{m}'/>", "", trees);
    puppet.tick();
    EXPECT_EQ(puppet["n"], 1);
    EXPECT_EQ(puppet["m"], 2);
}

TEST(Subtrees, TakeDefaultsFromTheirModel) {
    const std::string trees = forest(
        tree("Set", "<Script code='n += to'/>") +
        "<TreeNodesModel><SubTree ID='Set'><input_port name='to' default='7'/></SubTree></TreeNodesModel>");
    Puppet puppet("<Set/><Set to=''/><Set to='100'/>", "", trees);
    puppet.tick();
    EXPECT_EQ(puppet["n"], 114);
}

} // namespace
} // namespace kith::behaviour::test
