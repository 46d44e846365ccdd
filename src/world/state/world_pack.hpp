/// The sections of a pack that the world reads.
#pragma once

#include "space/crowd/crowd.hpp"
#include "world/state/people.hpp"
#include "world/state/people_specs.hpp"
#include "world/state/place_specs.hpp"
#include "world/state/rays.hpp"
#include "world/state/rule_specs.hpp"
#include "world/state/tiers.hpp"
#include "world/time/schedule.hpp"
#include "world/time/weather.hpp"

namespace kith {

struct WorldPack {
    std::vector<PersonRow> people;
    std::optional<std::uint32_t> population;
    std::uint32_t room_for = 0;
    std::uint64_t seed = 1;
    bool furnish = true;
    NameLists names;
    CensusSpec census;
    WalkingSpec walking;
    Table<AgentProfile> profiles;

    ClockSpec clock;
    Table<SeasonSpec> seasons;
    WeatherSpec weather;
    Table<std::string> activities;
    Table<ScheduleSpec> schedules;

    Table<ActionSpec> actions;
    Table<RoutineSpec> routine;
    Table<ObjectKindSpec> objects;
    Table<PlaceKindSpec> places;
    Table<JobSpec> jobs;

    Table<PropertySpec> properties;
    Table<RuleSpec> rules;
    Table<FactSpec> facts;
    Table<GoodSpec> goods;
    LedgerSpec ledger;
    Table<VariableSpec> variables;

    Table<LanguageSpec> languages;

    TierTuning tiers;
    LimitsSpec limits;
    RouteTuning routes;
    CrowdTuning crowd;
    SightTuning sight;
    TicketSpec tickets;
};

/// How many a level is laid out and furnished for.
inline std::uint32_t room_wanted(const WorldPack& pack, std::uint32_t population) {
    return std::max({population, std::min<std::uint32_t>(pack.room_for, most_people), 1U});
}

std::vector<Section> sections_of(WorldPack& pack);

/// Adds the pack's properties, activities and actions to a vocabulary.
void declare(const WorldPack& pack, Vocabulary& vocabulary);

/// Lays out the slots, once every module has declared its gauges.
void list_symbols(const WorldPack& pack, Vocabulary& vocabulary);

} // namespace kith
