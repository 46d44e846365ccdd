#include "world/founding/lint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kith {
namespace {

void lint_commutes(const World& world, Diagnostics& diagnostics) {
    const int minutes = long_commute_minutes(world.people);
    const int limit = world.pack.census.longest_commute_minutes;
    if (minutes > limit)
        diagnostics.warning(
            world.pack.clock.where,
            fmt::format("commutes do not fit the day: a tenth take {} minutes or more", minutes),
            fmt::format("lower 'clock.ratio' from {} to {:.2g}, or raise 'census.longest_commute'",
                        world.rules.clock.ratio(), 0.9 * world.rules.clock.ratio() * limit / minutes));
}

void lint_actions(const World& world, Diagnostics& diagnostics) {
    const Rulebook& rules = world.rules;
    for (ActionId id(0); id.index < rules.actions.size(); ++id.index) {
        const Entry<ActionSpec>& entry = world.pack.actions[id.index];
        const bool is_offered = std::any_of(rules.object_kinds.begin(), rules.object_kinds.end(),
                                            [&](const ObjectKind& kind) { return kind.offers(id); });
        if (rules[id].needs_object() && !is_offered)
            diagnostics.warning(entry.name.where, fmt::format("no object offers '{}'", entry.name.text),
                                "list it in an object's 'actions', give it 'at: here', or remove it");
        const bool is_scheduled =
            std::any_of(rules.schedules.begin(), rules.schedules.end(),
                        [&](const Schedule& schedule) { return schedule.has(rules[id].activity); });
        if (entry.value.appeal == 0 && entry.value.satisfies.empty() && !is_scheduled)
            diagnostics.warning(entry.name.where,
                                fmt::format("nothing draws anyone to '{}'", entry.name.text),
                                "give it an 'appeal', or a need that it 'satisfies'");
    }
}

void lint_needs(const World& world, Diagnostics& diagnostics) {
    const Rulebook& rules = world.rules;
    std::vector<bool> is_present(rules.object_kinds.size());
    for (const Object& object : world.places.objects)
        if (object.kind)
            is_present[object.kind.index] = true;
    std::vector<bool> is_met(rules.gauges.size());
    for (ActionId id(0); id.index < rules.actions.size(); ++id.index) {
        bool is_possible = !rules[id].needs_object();
        for (std::size_t kind = 0; kind < is_present.size(); ++kind)
            is_possible = is_possible || (is_present[kind] && rules.object_kinds[kind].offers(id));
        for (const Rate& rate : rules[id].rates)
            is_met[rate.gauge] = is_met[rate.gauge] || (is_possible && rate.per_hour > 0);
    }
    for (std::size_t i = 0; i < is_met.size(); ++i)
        if (const Gauge& gauge = rules.gauge_specs[i]; !is_met[i] && gauge.urgent && gauge.drift_per_hour < 0)
            diagnostics.warning(gauge.name.where,
                                fmt::format("nothing in this level satisfies '{}'", gauge.name.text),
                                "add an action and an object for it, or remove the need");
}

} // namespace

int long_commute_minutes(const People& people) {
    std::vector<int> minutes;
    for (const Person& person : people.persons)
        if (person.post)
            minutes.push_back(person.commute_minutes);
    if (minutes.empty())
        return 0;
    const auto ninth_tenth = minutes.begin() + static_cast<std::ptrdiff_t>(minutes.size() * 9 / 10);
    std::nth_element(minutes.begin(), ninth_tenth, minutes.end());
    return *ninth_tenth;
}

void lint(const World& world, Diagnostics& diagnostics) {
    lint_actions(world, diagnostics);
    if (world.people.size() > 0) {
        lint_commutes(world, diagnostics);
        lint_needs(world, diagnostics);
    }
}

} // namespace kith
