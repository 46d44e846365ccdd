#include "agents/agency.hpp"

#include "world/life/situation.hpp"
#include "world/life/whereabouts.hpp"

#include <algorithm>

namespace kith::agents {

Member member_of(Agency& agency, std::size_t kind, Agent& agent, bool is_awake) {
    const ClassRule& rule = agency.rules.classes[kind];
    return {kind, &rule, &agent, rule.group ? &agency.cast.bands[*rule.group].teams[agent.team] : nullptr,
            is_awake};
}

Member find_member(Agency& agency, PersonId who) {
    for (std::size_t kind = 0; kind < agency.cast.troops.size(); ++kind) {
        Troop& troop = agency.cast.troops[kind];
        for (std::vector<Agent>* list : {&troop.awake, &troop.dormant})
            if (const auto found = std::ranges::lower_bound(*list, who, {}, &Agent::who);
                found != list->end() && found->who == who)
                return member_of(agency, kind, *found, list == &troop.awake);
    }
    return {};
}

Point position_of(const World& world, PersonId who) {
    const BodyId body = world.people.lives[who.index].body;
    return body ? world.crowd->position_at(body, world.now)
                : rough_position_of(world, who, presence_of(world, who));
}

void read_slots(const World& world, const Member& member, std::span<float> slots) {
    const ClassRule& rule = *member.rule;
    if (rule.reads_person) {
        Outbox unsent;
        const Situation self(world, member.agent->who, unsent);
        std::copy_n(self.slots.begin(), world.rules.symbols.size(), slots.begin());
    } else {
        std::fill_n(slots.begin(), world.rules.symbols.size(), 0.0F);
    }
    const Point here = position_of(world, member.agent->who);
    rule.own.read(member.agent->board, here, slots);
    if (member.team != nullptr)
        rule.shared.read(member.team->board, here, slots);
    std::fill(slots.begin() + rule.program.state_slots,
              slots.begin() + std::ssize(rule.program.keys.symbols()), 0.0F);
}

void write_slots(std::span<const float> slots, const Member& member) {
    member.rule->own.write(slots, member.agent->board);
    if (member.team != nullptr)
        member.rule->shared.write(slots, member.team->board);
}

} // namespace kith::agents
