#include "mind/mind.hpp"

namespace kith {

Module mind_module(Minds& minds) {
    return {
        .key = "mind",
        .is_optional = true,
        .sections = {Section::of("needs", minds.need_specs,
                                 "What people need. Expressions read `need.NAME`."),
                     Section::of("utility", minds.tuning, "How actions are scored and picked.")},
        .declare = [&](Vocabulary& vocabulary) { minds.needs = declare_needs(minds.need_specs, vocabulary); },
        .compile =
            [&](const Vocabulary& vocabulary) {
                minds.utility.compile(minds.needs, minds.tuning, vocabulary);
            },
        .aspects = {{"people/{person}/needs", "Each need's value, importance, thresholds and decay.",
                     [&](Percepts& percepts) { return needs_json(minds.needs, percepts); }}},
        .decider = &minds.utility,
    };
}

} // namespace kith
