#include "cognition/rounds.hpp"

#include "cognition/minding.hpp"
#include "cognition/talking.hpp"
#include "mind/psyche/feelings.hpp"
#include "mind/psyche/memories.hpp"
#include "mind/psyche/plans.hpp"

namespace kith::cognition {
namespace {

void make_plans(Folk& folk, PersonId who) {
    const Inside self = folk.inside(who);
    const AmbitionId ambition = self.own().plan.ambition;
    const Progress progress = plan_day(self, folk.world.people.lives[who.index].intended);
    if (progress != Progress::going_on)
        folk.announce(who,
                      progress == Progress::reached ? folk.nature.kinds.reached_goal
                                                    : folk.nature.kinds.gave_up_goal,
                      {}, "ambitions." + folk.pack.plans.ambitions[ambition.index].name.text);
    if (progress != Progress::going_on || !ambition) {
        choose_ambition(folk, who);
        plan_day(self, folk.world.people.lives[who.index].intended);
    }
}

void end_day(Folk& folk, PersonId who) {
    World& world = folk.world;
    const Life& life = world.people.lives[who.index];
    const Inside self = folk.inside(who);
    // A distant person may have yet to live through an appointment that is over.
    world.agenda.drop(who, world.rules.clock.minute_at(life.settled));
    settle_feelings(self);
    if (folk.has_own_life(who)) {
        catch_up_with_circles(folk, who);
        if (self.own().unreflected >= folk.pack.memory.reflects_daily_at)
            reflect(folk, who);
    }
    let_fade(self);
}

/// A distant diary reaches back only to midnight, so the day's talks are had in its last quarter. The round
/// then passes a quarter of the people, and each stands for four.
void have_distant_talks(Folk& folk, PersonId at) {
    constexpr std::size_t parts = 4;
    const World& world = folk.world;
    const std::size_t count = world.people.size();
    if (world.rules.clock.minute_at(world.now) % minutes_per_day <
        minutes_per_day - minutes_per_day / Minute{parts})
        return;
    for (std::size_t part = 0; part < parts; ++part)
        if (const PersonId who((at.index + part * count / parts) % count);
            world.people.lives[who.index].tier == itinerary_tier && folk.has_own_life(who))
            talk_from_afar(folk, who);
}

/// For the share of all stories that these people are of everyone.
void forget_old_paths(Folk& folk, std::size_t first, std::size_t end, std::size_t everyone) {
    const float days = folk.pack.talk.traced_days;
    const Tick oldest = folk.world.now - folk.world.rules.clock.ticks_in(days * minutes_per_day);
    Lorebook& book = folk.psyches.lore;
    const std::size_t stories = days > 0 ? book.all().size() : 0;
    for (LoreId id(stories * first / everyone); id.index < stories * end / everyone; ++id.index)
        if (std::vector<Telling>& path = book[id].tellings;
            !path.empty() && Tick{path.back().second} * ticks_per_second < oldest)
            path = std::vector<Telling>();
}

} // namespace

void go_round(Folk& folk) {
    // The first round only gives everyone a plan, and is soon over.
    constexpr std::size_t first_batch = 32;
    constexpr std::size_t most_batches = 2000;
    World& world = folk.world;
    Upkeep& upkeep = folk.upkeep;
    const std::size_t count = world.people.size();
    if (world.now < upkeep.next_round)
        return;
    const auto day = static_cast<std::size_t>(world.rules.clock.ticks_in(minutes_per_day));
    const std::size_t batch = upkeep.has_gone_round
                                  ? std::max(std::min<std::size_t>(count / most_batches, 8), count / day) + 1
                                  : first_batch;
    const std::size_t end = std::min(upkeep.cursor + batch, count);
    for (PersonId who(upkeep.cursor); who.index < end; ++who.index) {
        if (upkeep.has_gone_round)
            have_distant_talks(folk, who);
        if (!world.people.lives[who.index].is_present())
            continue;
        if (upkeep.has_gone_round)
            end_day(folk, who);
        if (folk.has_own_life(who))
            make_plans(folk, who);
    }
    if (count > 0)
        forget_old_paths(folk, std::min<std::size_t>(upkeep.cursor, end), end, count);
    const std::size_t share =
        count > 0 ? day * end / count - day * std::min<std::size_t>(upkeep.cursor, end) / count : day;
    const std::size_t wait = upkeep.has_gone_round ? share
                             : end < count         ? 1
                                                   : day / std::max<std::size_t>(count, 1);
    upkeep.has_gone_round = upkeep.has_gone_round || end == count;
    upkeep.next_round = world.now + std::max<Tick>(static_cast<Tick>(wait), 1);
    upkeep.cursor = end < count ? static_cast<std::uint32_t>(end) : 0;
}

} // namespace kith::cognition
