#include "cognition/skills.hpp"

#include "cognition/folk.hpp"
#include "core/hash.hpp"

namespace kith::cognition {

std::vector<Craft> compile_crafts(const Folk& folk, const Vocabulary& vocabulary) {
    std::vector<Craft> crafts;
    for (const auto& [name, skill] : folk.pack.personality.skills) {
        const std::string key = "skill " + name.text;
        Craft& craft = crafts.emplace_back(Craft{hash_bytes(key.data(), key.size())});
        for (const Text& job : skill.jobs)
            if (const auto id = vocabulary.find<JobId>(job, folk.world.pack.jobs, "jobs",
                                                       "a skill is for the unknown job"))
                craft.jobs.push_back(id);
    }
    return crafts;
}

SkillId skill_for(const Folk& folk, JobId job) {
    for (SkillId skill(0); skill.index < folk.crafts.size(); ++skill.index)
        if (std::ranges::count(folk.crafts[skill.index].jobs, job) > 0)
            return skill;
    return {};
}

/// Most people are poor at most things, and good at the trade that they began in.
float skill_of(const Folk& folk, PersonId who, SkillId skill) {
    constexpr float grown_up = 20;
    constexpr float mastery = 100;
    const Psyche& own = folk.psyches.rows[who.index];
    const Craft& craft = folk.crafts[skill.index];
    const float knack = Random(folk.world.seed, folk.handle_of(who), "character", craft.key).unit();
    const bool is_trained = std::ranges::count(craft.jobs, own.first_job) > 0;
    const float given =
        (is_trained ? 55 + 45 * knack : 75 * knack * knack * knack) *
        std::min(static_cast<float>(folk.world.people.persons[who.index].age) / grown_up, 1.0F);
    const auto practice = std::ranges::find(own.practice, skill, &Practice::skill);
    if (practice == own.practice.end())
        return given;
    return mastery -
           (mastery - given) *
               halved(practice->hours / folk.pack.personality.skills[skill.index].value.practice_hours);
}

void practise(Folk& folk, PersonId who, SkillId skill, float hours) {
    constexpr float most_hours = 1e9F;
    std::vector<Practice>& all = folk.psyches.rows[who.index].practice;
    auto practice = std::ranges::find(all, skill, &Practice::skill);
    if (practice == all.end())
        practice = all.insert(practice, {skill});
    practice->hours = std::clamp(practice->hours + hours, 0.0F, most_hours);
}

} // namespace kith::cognition
