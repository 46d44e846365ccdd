/// The size of body that a navmesh is baked for.
#pragma once

#include "core/fields.hpp"

namespace kith {

struct AgentProfile {
    float radius_m = 0.3F;
    float height_m = 1.8F;
    float slope_degrees = 45;
    float step_m = 0.4F;
    Where where;
};

inline void describe(Fields<AgentProfile>& fields) {
    fields.where(&AgentProfile::where);
    fields.add("radius", &AgentProfile::radius_m, "Of the body, seen from above.").unit("m").range(0.05, 10);
    fields.add("height", &AgentProfile::height_m, "The lowest ceiling that it passes.")
        .unit("m")
        .range(0.1, 30);
    fields.add("slope", &AgentProfile::slope_degrees, "The steepest that it walks.")
        .unit("degrees")
        .range(0, 85);
    fields.add("step", &AgentProfile::step_m, "The highest ledge that it climbs.").unit("m").range(0, 5);
}

} // namespace kith
