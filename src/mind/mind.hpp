/// The mind module: needs, and the utility decider that serves them.
#pragma once

#include "mind/utility.hpp"
#include "world/view/module.hpp"

namespace kith {

struct Minds {
    Table<NeedSpec> need_specs;
    UtilityTuning tuning;
    std::vector<Need> needs;
    Utility utility;
};

Module mind_module(Minds& minds);

} // namespace kith
