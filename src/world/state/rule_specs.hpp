/// A pack's own mechanics: properties, rules, facts and goods.
#pragma once

#include "world/view/action_spec.hpp"

namespace kith {

struct PropertySpec {
    std::string description;
    float start = 0;
    float low = 0;
    float high = 1;
    float drift_per_hour = 0;
};

struct RuleSpec {
    Text when;
    std::optional<float> every_hours;
    Text on_fact;
    Table<Text> set;
    Table<Text> add;
    Table<TransferSpec> transfers;
    Text emit;
};

struct RoutineSpec {
    Text action;
    Text during;
    Text when;
    float chance = 1;
    bool is_brief = false;
};

struct FactSpec {
    Text text;
    Text says;
    float importance = 0.3F;
    float loudness = 0;
    bool hurts = false;
};

struct GoodSpec {
    std::string description;
    std::int64_t per_person = 0;
    std::int64_t per_place = 0;
};

struct VariableSpec {
    float start = 0;
    std::string description;
};

struct TicketSpec {
    float overrun = 1;
    float least_grace_s = 10;
};

struct LedgerSpec {
    Table<std::string> sources;
    Table<std::string> sinks;
};

struct LimitsSpec {
    float rule_minutes = 15;
    float retry_minutes = 20;
    float resume_minutes = 90;
    float avoid_minutes = 120;
    float stuck_hours = 6;
    float company_m = 25;
    float whim = 0.5F;
    std::uint32_t slots_seen = 32;
    std::uint32_t facts = 10000;
    std::uint32_t diary = 96;
    std::uint32_t events = 65536;
    std::uint32_t keys = 65536;
    float step_ms = 2;
};

void describe(Fields<PropertySpec>& fields);
void describe(Fields<RuleSpec>& fields);
void describe(Fields<RoutineSpec>& fields);
void describe(Fields<FactSpec>& fields);
void describe(Fields<GoodSpec>& fields);
void describe(Fields<VariableSpec>& fields);
void describe(Fields<TicketSpec>& fields);
void describe(Fields<LedgerSpec>& fields);
void describe(Fields<LimitsSpec>& fields);

} // namespace kith
