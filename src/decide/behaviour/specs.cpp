#include "decide/behaviour/specs.hpp"

namespace kith::behaviour {

void describe(Fields<StateSpec>& fields) {
    fields.add("do", &StateSpec::does, "What runs while it is active: a name, or nodes in XML.").shorthand();
    fields.add("enter", &StateSpec::on_enter, "A script that runs as it is entered.");
    fields.add("exit", &StateSpec::on_exit, "One that runs as it is left, for any reason.");
    fields.add("to", &StateSpec::transitions,
               "Any states of the machine, each with its condition. These also read `state.done`, "
               "`state.failed` and `state.seconds`.");
    fields.add("states", &StateSpec::states, "States within it. The first is entered with it.");
    fields.add("ends", &StateSpec::ending, "Whether reaching it ends the machine, and how.");
}

void describe(Fields<MachineSpec>& fields) {
    fields.add("states", &MachineSpec::states, "It begins in the first.").required();
}

void describe(Fields<MethodSpec>& fields) {
    fields.add("when", &MethodSpec::when, "An expression that must hold.");
    fields.add("tasks", &MethodSpec::tasks, "The steps that it comes to, in order. There may be none.");
}

void describe(Fields<StepSpec>& fields) {
    fields.add("when", &StepSpec::when, "An expression that must hold before it.");
    fields.add("set", &StepSpec::effects,
               "What it leaves. Keys are set when it succeeds, and anything else is only expected.");
    fields.add("cost", &StepSpec::cost, "An expression, for GOAP. By default 1.");
    fields.add("do", &StepSpec::does, "What carries it out: a name, or nodes in XML.");
    fields.add("methods", &StepSpec::methods,
               "Instead, for HTN, the ways to break it down. They are tried in order.");
}

void describe(Fields<PlannerSpec>& fields) {
    fields.add("goal", &PlannerSpec::goal, "For GOAP: an expression to make true at the least cost.");
    fields.add("task", &PlannerSpec::task, "Or for HTN: the step to break down.");
    fields.add("steps", &PlannerSpec::steps, "What plans are made of.").required();
    fields.add("nodes", &PlannerSpec::most_nodes, "A search gives up after looking at so many.")
        .range(1, 1e6);
    fields
        .add("nodes_per_tick", &PlannerSpec::nodes_per_tick, "How many it looks at in one tick of its agent.")
        .range(1, 1e6);
    fields.add("longest", &PlannerSpec::longest, "The most steps in a plan.").range(1, 250);
    fields.add("attempts", &PlannerSpec::attempts, "It fails once so many plans have.").range(1, 250);
    fields.add("retry", &PlannerSpec::retry_s, "After it has failed, it fails at once for so long.")
        .unit("s")
        .range(0, 1e6);
}

} // namespace kith::behaviour
