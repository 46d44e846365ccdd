#include "cognition/foresight.hpp"

#include "world/life/itinerary.hpp"
#include "world/life/senses.hpp"

namespace kith::cognition {
namespace {

/// The best few, as if they were free now.
std::vector<std::string> worth_advising(const Folk& folk, PersonId who) {
    constexpr std::size_t most = 4;
    Outbox unsent;
    Situation self = glimpse(folk.world, who, unsent);
    Senses senses(self, Senses::Tense::present);
    senses.running.reset();
    const Choice choice = folk.world.decider->explain(senses);
    std::vector<std::string> actions;
    for (const ScoredOption& option : choice)
        if (actions.size() < most && option.score > 0 && option.priority == choice.front().priority &&
            option.score >= choice.front().score * folk.advice_tuning.least_share)
            actions.push_back(option.option);
    return actions;
}

} // namespace

void look_ahead(Folk& folk, std::span<const std::uint32_t> due) {
    const World& world = folk.world;
    std::vector<Leaning>& leanings = folk.advice.leanings;
    std::erase_if(leanings, [&](const Leaning& leaning) {
        return world.people.lives[leaning.who.index].task.ends() != leaning.task_ends;
    });
    if (!folk.advice.has_adviser || world.decider == nullptr)
        return;
    const auto ahead = static_cast<Tick>(folk.advice_tuning.ahead_s * ticks_per_second);
    for (const std::uint32_t row : due) {
        const PersonId who(row);
        const Life& life = world.people.lives[row];
        const Tick ends = life.task.ends();
        if (life.tier > last_advised_tier || ends <= world.now || ends - world.now > ahead ||
            !life.follows_own_mind() || life.role || ends < life.interrupted.lapses ||
            std::ranges::count(leanings, who, &Leaning::who) > 0)
            continue;
        leanings.push_back({who, ends});
        if (std::vector<std::string> actions = worth_advising(folk, who); actions.size() > 1)
            folk.advice.ask({.kind = std::string(next_action),
                             .who = who,
                             .options = std::move(actions),
                             .deadline = ends},
                            folk.advice_tuning, world.now);
    }
}

void lean_towards(Folk& folk, const Request& request, const std::string& action) {
    const std::vector<std::string_view> actions = names_of(folk.world.pack.actions);
    const auto found = std::ranges::find(actions, action);
    for (Leaning& leaning : folk.advice.leanings)
        if (leaning.who == request.who && leaning.task_ends == request.deadline && found != actions.end())
            leaning.action = ActionId(found - actions.begin());
}

} // namespace kith::cognition
