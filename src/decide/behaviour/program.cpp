#include "decide/behaviour/program.hpp"

#include <algorithm>

namespace kith::behaviour {

bool Program::reads(SlotIndex first, SlotIndex end) const {
    bool is_read = false;
    const auto note = [&](const Expression& expression) {
        is_read = is_read || expression.reads(first, end);
    };
    const auto note_all = [&](const Script& script) {
        for (const Assignment& step : script)
            note(step.value);
    };
    for (const Argument& given : arguments) {
        note(given.value);
        note_all(given.script);
        is_read = is_read || (given.key && keys[*given.key].slot >= first && keys[*given.key].slot < end);
    }
    for (const NodeNotes& node : notes) {
        const Hooks& hooks = node.hooks;
        for (const Expression* condition :
             {&hooks.fails_if, &hooks.succeeds_if, &hooks.skips_if, &hooks.holds})
            note(*condition);
        for (const Script* script : {&hooks.on_success, &hooks.on_failure, &hooks.on_halted, &hooks.after})
            note_all(*script);
    }
    for (const State& state : states) {
        note_all(state.on_enter);
        note_all(state.on_exit);
        for (const State::Transition& transition : state.transitions)
            note(transition.when);
    }
    return is_read || std::ranges::any_of(planners, [&](const Planner& planner) {
               return std::ranges::any_of(planner.domain.read,
                                          [&](SlotIndex slot) { return slot >= first && slot < end; });
           });
}

} // namespace kith::behaviour
