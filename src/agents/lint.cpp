#include "agents/lint.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kith::agents {
namespace {

bool does_harm(const ClassRule& rule, const World& world) {
    return std::ranges::any_of(rule.bindings, [&](const Binding& binding) {
        const bool is_compiled = binding.action && binding.action.index < world.rules.actions.size();
        const FactKindId fact = is_compiled ? world.rules[binding.action].emits : binding.fact;
        return fact && world.pack.facts[fact.index].value.hurts;
    });
}

bool reads_senses(const behaviour::Program& program) {
    return std::ranges::any_of(
        std::array{"threat", "alert", "sees_target", "searching", "target", "last_known"},
        [&](const char* name) {
            const std::optional<std::uint16_t> index = program.keys.find(name);
            return index && program.reads(program.keys[*index].slot,
                                          program.keys[*index].slot + 1 + program.keys[*index].is_mark());
        });
}

std::vector<std::string_view> unstated(const LearnedSpec& learned) {
    std::vector<std::string_view> keys;
    for (const auto& [key, is_stated] : {std::pair("training", !learned.training.empty()),
                                         {"reward", !learned.reward.empty()},
                                         {"inference", learned.inference_ms.has_value()}})
        if (!is_stated)
            keys.emplace_back(key);
    return keys;
}

} // namespace

void lint_class(const ClassRule& rule, const World& world, Diagnostics& diagnostics) {
    const ClassSpec& spec = *rule.spec;
    const auto warn = [&](std::string_view problem, std::string remedy) {
        diagnostics.warning(rule.name.where, fmt::format("the class '{}' {}", rule.name.text, problem),
                            std::move(remedy));
    };
    const bool perceives = spec.senses && (spec.senses->sight || spec.senses->hearing);
    if (!perceives && (spec.fights || does_harm(rule, world)))
        warn("fights, but has no perception",
             "give it 'senses', if only a cone of 'sight' and a radius of 'hearing'");
    else if (!spec.senses && reads_senses(rule.program))
        warn("acts on what it perceives, but has no perception", "give it 'senses'");
    if (!spec.budget_ms)
        warn("has no tick budget", "give it a 'budget' in milliseconds; it has 1 meanwhile");
    if (spec.navigation.empty())
        warn("has no navigation profile", "name one of 'profiles' as its 'navigation', or 'none'");
    if (spec.rationale.empty())
        warn("does not say why its pattern was chosen", "give it a 'rationale'");
    if (rule.program.reads(slot::player_in_sight, slot::player_distance + 1))
        warn("reads 'player.in_sight' or 'player.distance', which take no account of its own senses",
             "read 'sees_target' and 'target.distance'");
    if (const auto missing = unstated(spec.learned);
        !missing.empty() && (rule.pattern == Pattern::learned || missing.size() < unstated({}).size()))
        warn(fmt::format("is a learned policy with no stated {}", fmt::join(missing, " or ")),
             "state each under 'learned', or author it by hand");
}

void check_navigation(const ClassRule& rule, const World& world, Diagnostics& diagnostics) {
    if (rule.profile.value_or(world.rules.profile) != world.rules.profile &&
        world.mesh().visitor() != nullptr)
        diagnostics.error(
            rule.spec->navigation.where,
            fmt::format("the class '{}' walks as '{}', but a streamed level loads only the people's mesh",
                        rule.name.text, rule.spec->navigation.text),
            fmt::format("make its 'navigation' '{}', or remove 'streaming' from the pack",
                        world.pack.profiles[world.rules.profile].name.text));
}

} // namespace kith::agents
