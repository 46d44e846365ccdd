#include "space/town/town.hpp"

#include "space/town/city.hpp"
#include "space/town/outskirts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kith {
namespace {

using town::FloorPlan;

constexpr std::uint32_t most_people = 10'000'000;

void check_symbol(const Entry<PlanSymbol>& entry, Diagnostics& diagnostics) {
    const auto& [letter, symbol] = entry;
    if (letter.text.size() != 1 || town::fixed_letters.find(letter.text) != std::string_view::npos)
        diagnostics.error(
            letter.where, fmt::format("'{}' cannot be in the legend", letter.text),
            fmt::format("choose one ASCII letter or sign that is not among {}", town::fixed_letters));
    if (symbol.object.empty() == symbol.room.empty())
        diagnostics.error(letter.where,
                          fmt::format("'{}' must stand for an object or for a room", letter.text),
                          "give it either 'object' or 'room'");
}

void check_kind(const Entry<BuildingKind>& entry, const Table<FloorPlan>& plans, Diagnostics& diagnostics) {
    const auto& [name, kind] = entry;
    const auto fault = [&entry, &diagnostics](std::string_view problem, std::string remedy) {
        diagnostics.error(entry.name.where, fmt::format("'{}' {}", entry.name.text, problem),
                          std::move(remedy));
    };
    for (const Text& plan_name : kind.plans) {
        const FloorPlan* plan = lookup(plans, plan_name.text);
        if (plan == nullptr)
            diagnostics.error(plan_name.where,
                              fmt::format("'{}' uses the unknown plan '{}'", name.text, plan_name.text),
                              suggest(plan_name.text, names_of(plans)));
        else if (kind.is_home && plan->beds == 0 && plan->size.x > 0)
            fault(fmt::format("is a home, but nobody can sleep in its plan '{}'", plan_name.text),
                  "draw furniture whose entry in the legend has 'sleeps'");
    }
    if (kind.plans.empty() &&
        (kind.serves > 0 || kind.city.people_per_block > 0 || kind.city.floor_per_head_m2 == 0))
        fault("has no floor plan", "list some under 'plans', or give it only a city.floor_per_head");
    if (kind.city.storeys[0] > kind.city.storeys[1])
        fault("has its city.storeys the wrong way round", "give the fewest first");
}

void check_centre(const TownLayout& layout, const Table<FloorPlan>& plans, Diagnostics& diagnostics) {
    const Where& where = layout.centre.empty() ? layout.where : layout.centre.where;
    const BuildingKind* centre = lookup(layout.buildings, layout.centre.text);
    if (centre == nullptr)
        return diagnostics.error(
            where, fmt::format("the layout's centre, '{}', is not among its buildings", layout.centre.text),
            suggest(layout.centre.text, names_of(layout.buildings)));
    if (centre->plans.empty())
        return diagnostics.error(where, "the layout's centre has no floor plan",
                                 "list one under its 'plans'");
    const FloorPlan* plan = lookup(plans, centre->plans.front().text);
    if (plan != nullptr && plan->size.x > 0 && !plan->is_clear_in_the_middle)
        diagnostics.error(centre->plans.front().where, "the middle of the centre's plan cannot be walked to",
                          "clear it of walls, hedges and trees, as it is the town's origin");
}

void check_housing(const TownLayout& layout, bool has_city, Diagnostics& diagnostics) {
    const auto any_kind = [&](const auto& is_wanted) {
        return std::any_of(layout.buildings.begin(), layout.buildings.end(),
                           [&](const Entry<BuildingKind>& entry) { return is_wanted(entry.value); });
    };
    if (layout.old_town.population > 0 &&
        !any_kind([](const BuildingKind& kind) { return kind.fills_with_homes(); }))
        diagnostics.error(layout.where, "the old town has no homes to grow with",
                          "give a building 'home: true' and 'plans', and no 'serves'");
    if (!has_city)
        return;
    if (!any_kind([](const BuildingKind& kind) { return kind.is_home && kind.city.floor_per_head_m2 > 0; }))
        diagnostics.error(layout.where,
                          fmt::format("the old town holds {} people and the city has no homes for the rest",
                                      layout.old_town.population),
                          "give a home a city.floor_per_head, or raise old_town.population");
    if (layout.city.street_names.empty())
        diagnostics.error(layout.where, "the city's streets have no names",
                          "list some under city.street_names");
}

/// Passes errors on. `faults` is apart from the caller's list, which may hold errors from elsewhere.
Level report(const Diagnostics& faults, Diagnostics& diagnostics) {
    for (const Diagnostic& fault : faults.errors())
        diagnostics.error({fault.file, fault.line}, fault.problem, fault.remedy);
    return {};
}

} // namespace

Level generate_town(const TownLayout& layout, std::uint32_t population, std::uint64_t seed,
                    Diagnostics& diagnostics) {
    const std::uint32_t in_old_town = std::min(population, layout.old_town.population);
    Diagnostics faults;
    Table<FloorPlan> plans;
    for (const Entry<PlanSymbol>& symbol : layout.legend)
        check_symbol(symbol, faults);
    for (const Entry<Text>& drawing : layout.plans)
        plans.push_back({drawing.name, town::read_plan(drawing, layout, faults)});
    for (const Entry<BuildingKind>& kind : layout.buildings)
        check_kind(kind, plans, faults);
    check_centre(layout, plans, faults);
    check_housing(layout, population > in_old_town, faults);
    if (population > most_people)
        faults.error(layout.where, fmt::format("a town of {} is too large to generate", population),
                     fmt::format("lower the population to {} or fewer", most_people));
    if (faults.failed())
        return report(faults, diagnostics);

    town::Site site(layout, std::move(plans), seed);
    town::OldTown old_town = town::build_old_town(site, in_old_town, faults);
    std::vector<town::Plot> city;
    if (population > in_old_town && !faults.failed())
        city = town::build_city(site, population - in_old_town, old_town.taken, in_old_town == 0, faults);
    if (faults.failed())
        return report(faults, diagnostics);
    if (in_old_town > 0)
        town::landscape(site, std::move(old_town), city);
    return std::move(site).finish();
}

} // namespace kith
