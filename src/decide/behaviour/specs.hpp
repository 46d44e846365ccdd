/// State machines and planners, as a pack writes them. Each `do` is the name of a tree, a machine or a
/// planner, or else some nodes in XML.
#pragma once

#include "core/fields.hpp"

namespace kith::behaviour {

enum class Ending : std::uint8_t { none, success, failure };

constexpr std::array<std::string_view, 3> choices_of(Ending) {
    return {"none", "success", "failure"};
}

struct StateSpec {
    Text does;
    Text on_enter;
    Text on_exit;
    Table<Text> transitions;
    Table<StateSpec> states;
    Ending ending = Ending::none;
};

struct MachineSpec {
    Table<StateSpec> states;
};

struct MethodSpec {
    Text when;
    std::vector<Text> tasks;
};

/// An action of GOAP, or a task of HTN.
struct StepSpec {
    Text when;
    Table<Text> effects;
    Text cost;
    Text does;
    Table<MethodSpec> methods;
};

struct PlannerSpec {
    Text goal;
    Text task;
    Table<StepSpec> steps;
    std::uint32_t most_nodes = 2000;
    std::uint32_t nodes_per_tick = 200;
    std::uint32_t longest = 32;
    std::uint32_t attempts = 3;
    float retry_s = 2;
};

void describe(Fields<StateSpec>& fields);
void describe(Fields<MachineSpec>& fields);
void describe(Fields<MethodSpec>& fields);
void describe(Fields<StepSpec>& fields);
void describe(Fields<PlannerSpec>& fields);

} // namespace kith::behaviour
