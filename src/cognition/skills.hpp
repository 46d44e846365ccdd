/// Skills. Each is a knack that is drawn from the seed, and the hours of practice since.
#pragma once

#include "mind/psyche/state.hpp"
#include "world/view/vocabulary.hpp"

namespace kith::cognition {

class Folk;

struct Craft {
    std::uint64_t key = 0;
    std::vector<JobId> jobs;
};

std::vector<Craft> compile_crafts(const Folk& folk, const Vocabulary& vocabulary);

/// The first that a job calls for, or none.
psyche::SkillId skill_for(const Folk& folk, JobId job);
/// From 0 to 100.
float skill_of(const Folk& folk, PersonId who, psyche::SkillId skill);
void practise(Folk& folk, PersonId who, psyche::SkillId skill, float hours);

} // namespace kith::cognition
