/// Kinds of object, place and job, as a pack writes them.
#pragma once

#include "core/fields.hpp"

namespace kith {

struct ObjectKindSpec {
    std::uint32_t slots = 1;
    std::vector<Text> actions;
    bool is_outdoors = false;
};

struct PlaceKindSpec {
    bool is_home = false;
    bool is_public = false;
    bool is_outdoors = false;
    Text opens;
    Text closes;
    float area_m2 = 20;
    float share = 0;
    std::uint32_t size = 12;
    Table<float> furniture;
};

struct JobSpec {
    std::vector<Text> at;
    Text uses;
    std::vector<Text> schedules;
    Text activity;
    float wage_per_hour = 0;
    std::array<int, 2> ages{18, 66};
};

void describe(Fields<ObjectKindSpec>& fields);
void describe(Fields<PlaceKindSpec>& fields);
void describe(Fields<JobSpec>& fields);

} // namespace kith
