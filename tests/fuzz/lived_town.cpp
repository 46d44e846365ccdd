#include "fuzz/lived_town.hpp"

#include "save/improviser.hpp"
#include "world/view/restoring.hpp"

#include <algorithm>

namespace kith::fuzz {
namespace {

constexpr const char* town_yaml = R"(
extends: [valley, squad, town]
population: 12
furnish: true
clock: {ratio: 60, start: '7:50'}
layout: {old_town: {population: 0}}
tiers: {cap: [6, 3, 2, 1]}
conversation: {reach: 1000}
city: {crews: {reach: 1000}}
houses: {roll: {yew: {site: heron_marsh, later: true}}}
fighters:
  Lead: {side: squad, player: true, position: [0, 0, 0]}
  Ann: {side: squad, team: alpha, position: [1, 0, 0]}
  Bea: {side: squad, team: alpha, position: [0, 0, 1]}
  Dee: {side: hostiles, position: [20, 0, 0]}
)";

bool starts_with_any(std::string_view name, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); });
}

} // namespace

LivedTown& LivedTown::get() {
    static LivedTown town;
    return town;
}

LivedTown::LivedTown() {
    settings_.pack = (scratch_folder() / "town").string();
    settings_.shipped = {std::filesystem::path(KITH_SOURCE_DIR) / "packs"};
    settings_.files = {{settings_.pack + "/pack.yaml", town_yaml}};
    Diagnostics diagnostics;
    simulation = Simulation::create(settings_, diagnostics);
    next_.compile(settings_, diagnostics);
    expect(!diagnostics.failed(), "the town is founded: " + diagnostics.error_lines());

    // The second round undoes nothing, so that every table is left with rows.
    test::Improviser game(1);
    for (const bool may_undo : {true, false})
        for (const CommandType& type : simulation->command_types()) {
            if (starts_with_any(type.name, {"reload", "switch", "own", "set_clock", "skip"}) ||
                (!may_undo &&
                 starts_with_any(type.name, {"remove", "leave", "release", "un", "stop", "close"})))
                continue;
            if (const std::optional<std::string> command = game.play(type, *simulation))
                story.push_back(*command);
            simulation->step(2);
        }
}

Assembly* LivedTown::load(std::string_view save, Diagnostics& diagnostics) {
    try {
        Column root = unseal(save, save_file);
        Legend legend;
        fill_from(*root.find("preamble.legend"), legend);
        fill_from(*root.find("level"), settings_.given_level.emplace());
        settings_.predecessor = &simulation->world();
        lay_ground(next_.world, next_.ground, next_.pack, 0, settings_, diagnostics);
        if (!diagnostics.failed() && next_.take_over(std::move(*root.find("tables")), legend, diagnostics))
            return &next_;
    } catch (const ArchiveFault& fault) {
        diagnostics.error({}, fault.what(), "load another");
    } catch (const UnsoundState& fault) {
        diagnostics.error({}, fault.what(), "load another");
    }
    return nullptr;
}

} // namespace kith::fuzz
