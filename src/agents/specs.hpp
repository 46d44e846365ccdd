/// Classes of agent, their senses, their groups and the game's own leaves, as a pack writes them.
#pragma once

#include "decide/behaviour/keys.hpp"
#include "decide/behaviour/spatial.hpp"
#include "decide/behaviour/specs.hpp"
#include "world/view/module.hpp"

namespace kith::agents {

struct SightSpec {
    float cone_degrees = 110;
    float range_m = 25;
    float period_s = 0.2F;
    bool is_occluded = true;
    Text light;
};

struct HearingSpec {
    float radius_m = 15;
    float through_wall = 0.5F;
    float through_door = 0.7F;
};

struct ThreatSpec {
    float on_sight = 1;
    float on_noise = 0.4F;
    float on_damage = 1;
    float decay = 0.3F;
    float suspicious = 0.2F;
    float alert = 0.6F;
    float search_s = 8;
    float pursue_s = 30;
};

struct SensesSpec {
    Table<Text> notice;
    std::optional<SightSpec> sight;
    std::optional<HearingSpec> hearing;
    bool feels_damage = true;
    ThreatSpec threat;
};

enum class Pattern : std::uint8_t { machine, tree, goap, htn, learned };

constexpr std::array<std::string_view, 5> choices_of(Pattern) {
    return {"machine", "tree", "goap", "htn", "learned"};
}

struct LearnedSpec {
    std::string training;
    std::string reward;
    std::optional<float> inference_ms;
};

struct ClassSpec {
    Text does;
    std::optional<Pattern> pattern;
    std::string rationale;
    Table<std::string> rejected;
    LearnedSpec learned;
    std::optional<float> budget_ms;
    std::uint32_t period_ticks = 6;
    Text navigation;
    std::optional<int> tier;
    Text priority;
    bool fights = false;
    Table<behaviour::KeySpec> keys;
    std::optional<SensesSpec> senses;
    Text group;
};

struct GroupSpec {
    Table<behaviour::KeySpec> keys;
    bool is_per_place = false;
    std::vector<std::string> jobs;
    std::uint32_t most_jobs = 64;
    float threat_radius_m = 10;
    float threat_fade_s = 30;
};

enum class LeafPort : std::uint8_t { number, text, mark };

constexpr std::array<std::string_view, 3> choices_of(LeafPort) {
    return {"number", "text", "point"};
}

struct LeafSpec {
    std::string description;
    Text action;
    Text condition;
    float seconds = 1;
    Table<LeafPort> ports;
};

struct AgentSpec {
    Text kind;
    std::optional<Point> position;
    Text place;
    std::optional<Point> face;
    std::string team;
};

struct AgentsPack {
    Table<ClassSpec> classes;
    Table<GroupSpec> groups;
    Table<behaviour::MachineSpec> machines;
    Table<behaviour::PlannerSpec> planners;
    Table<behaviour::QuerySpec> queries;
    Table<LeafSpec> leaves;
    Table<AgentSpec> agents;
    std::vector<Attachment> trees;
};

std::vector<Section> sections_of(AgentsPack& pack);

} // namespace kith::agents
