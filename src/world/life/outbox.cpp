#include "world/life/outbox.hpp"

#include <algorithm>

namespace kith {
namespace {

/// For a fact that is about to be recorded. Those of distant people are posted long after the event.
void stir(World& world, const Fact& fact) {
    const auto has_body = [&](PersonId who) { return who && world.people.lives[who.index].body; };
    const PersonId maker = has_body(fact.actor) ? fact.actor : fact.subject;
    if (has_body(maker) && world.now - fact.tick <= ticks_per_second &&
        world.facts.stirs.size() < world.pack.limits.facts)
        world.facts.stirs.push_back(
            {world.facts.recorded, world.crowd->position_at(world.people.lives[maker.index].body, world.now),
             maker});
}

} // namespace

void Outbox::clear() {
    transfers.clear();
    payments.clear();
    facts.clear();
    stuck.clear();
    started.clear();
    time_use.clear();
    failed_trips = 0;
}

void announce(World& world, PersonId who, Event event) {
    event.tick = world.now;
    event.person = world.people.handle_of(who);
    if (world.news.events.size() < world.pack.limits.events)
        world.news.events.push_back(event);
    else
        ++world.news.lost;
}

bool strike(World& world, std::span<const Transfer> deal) {
    if (!world.ledger.settle(deal))
        return false;
    for (const Transfer& transfer : deal)
        for (const auto& [party, amount] :
             {std::pair(transfer.from, -transfer.amount), {transfer.to, transfer.amount}})
            if (const PersonId who(party.index);
                party.holder == Account::Holder::person && world.direction.ownership_of(who).goods)
                world.news.goods[{world.people.handle_of(who), transfer.good}] += amount;
    return true;
}

void count(const Outbox& outbox, Tally& tally) {
    for (std::size_t i = 0; i < outbox.transfers.size(); ++i) {
        tally.payments[outbox.payments[i].heading] += outbox.transfers[i].amount > 0;
        tally.paid[outbox.payments[i].heading] += outbox.transfers[i].amount;
    }
    for (const ActionId action : outbox.started)
        ++tally.started[action.index];
    for (std::size_t activity = 0; activity < outbox.time_use.size(); ++activity)
        tally.time_use[activity] += outbox.time_use[activity];
    tally.failed_trips += outbox.failed_trips;
}

void post(Outbox& outbox, World& world) {
    for (std::size_t first = 0, last = 0; last < outbox.transfers.size(); ++last) {
        if (!outbox.payments[last].ends_deal)
            continue;
        const std::span deal = std::span(outbox.transfers).subspan(first, last + 1 - first);
        if (!strike(world, deal)) {
            ++world.tally.refused_deals;
            for (Transfer& transfer : deal)
                transfer.amount = 0;
        }
        first = last + 1;
    }
    count(outbox, world.tally);
    for (Fact& fact : outbox.facts) {
        announce(world, fact.subject,
                 {.kind = Event::Kind::fact,
                  .content = fact.kind.index,
                  .other = world.people.handle_of(fact.actor),
                  .number = world.facts.recorded});
        stir(world, fact);
        world.facts.record(std::move(fact), world.pack.limits.facts);
    }
    for (const PersonId person : outbox.stuck)
        world.people.lives[person.index].is_stuck = true;
    outbox.clear();
}

} // namespace kith
