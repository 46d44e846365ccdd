#include "world/founding/lint.hpp"

#include "core/files.hpp"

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
        if (rules[id].needs_object() && !is_offered && entry.value.when.text != "false")
            diagnostics.warning(entry.name.where, fmt::format("no object offers '{}'", entry.name.text),
                                "list it in an object's 'actions', give it 'at: here', or remove it");
        const bool is_scheduled =
            std::any_of(rules.schedules.begin(), rules.schedules.end(),
                        [&](const Schedule& schedule) { return schedule.has(rules[id].activity); });
        if (entry.value.appeal == 0 && entry.value.when.text != "false" && entry.value.satisfies.empty() &&
            !is_scheduled && !rules[id].looks(Scope::appointment))
            diagnostics.warning(entry.name.where,
                                fmt::format("nothing draws anyone to '{}'", entry.name.text),
                                "give it an 'appeal' or a need that it 'satisfies'; or 'when: false', if it "
                                "is only for orders");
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

/// A level need not use all that a pack inherits, but what the pack itself adds is surely meant to appear.
void lint_unused(const World& world, const Where& pack_at, Diagnostics& diagnostics) {
    const auto is_own = [&](const Text& name) {
        return path_from(name.where.file).parent_path() == path_from(pack_at.file).parent_path();
    };
    const bool is_level_its_own = !world.level.places.empty();
    const auto warn_of = [&](const auto& kinds, const auto& things, const char* remedy) {
        std::vector<bool> is_used(kinds.size());
        for (const auto& thing : things)
            if (thing.kind)
                is_used[thing.kind.index] = true;
        for (std::size_t i = 0; i < kinds.size(); ++i)
            if (const Text& name = kinds[i].name; !is_used[i] && is_level_its_own && is_own(name))
                diagnostics.warning(name.where, fmt::format("the level has no '{}'", name.text), remedy);
    };
    warn_of(world.pack.places, world.places.places,
            "put one in the level, or for a generated town add it to 'layout.buildings'");
    warn_of(world.pack.objects, world.places.objects,
            "put one in the level, or add it to a place's 'furniture'");
}

void lint_ways(const World& world, Diagnostics& diagnostics) {
    const Places& places = world.places;
    const auto island_of = [&](ObjectId object) {
        return world.mesh().island_of(places.site_of(object).polygon);
    };
    for (std::size_t id = 0; id < world.pack.people.size(); ++id) {
        const Person& person = world.people.persons[id];
        const ObjectId home = places[person.home].door;
        const auto check = [&](ObjectId from, ObjectId to) {
            if (to && island_of(from) != island_of(to))
                diagnostics.warning(world.pack.people[id].where,
                                    fmt::format("'{}' has no way from '{}' to '{}'", world.people.names[id],
                                                places.name_of(places[from].venue),
                                                places.name_of(places[to].venue)),
                                    "open a door or a path between them");
        };
        check(world.people.lives[id].task.object, home);
        check(home, person.post);
    }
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

void lint(const World& world, const Where& pack_at, Diagnostics& diagnostics) {
    lint_actions(world, diagnostics);
    if (world.people.size() > 0) {
        lint_commutes(world, diagnostics);
        lint_needs(world, diagnostics);
        lint_unused(world, pack_at, diagnostics);
        lint_ways(world, diagnostics);
    }
}

} // namespace kith
