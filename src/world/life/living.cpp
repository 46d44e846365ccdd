#include "world/life/living.hpp"

#include "world/life/paying.hpp"
#include "world/life/whereabouts.hpp"

#include <algorithm>

namespace kith {
namespace {

/// Rules may answer each other's facts, but a chain ends after this many.
constexpr int longest_chain = 16;

void record(Situation& self, FactKindId kind, std::string detail, PersonId actor, int& links);

void fire(Situation& self, const Rule& rule, int& links) {
    if (self.evaluate(rule.when) == 0 || !pay(self, rule.deal))
        return;
    for (const Effect& effect : rule.sets)
        self.set_gauge(effect.gauge, self.evaluate(effect.value));
    for (const Effect& effect : rule.adds)
        self.set_gauge(effect.gauge, self.gauge(effect.gauge) + self.evaluate(effect.value));
    record(self, rule.emits, {}, {}, links);
}

void record(Situation& self, FactKindId kind, std::string detail, PersonId actor, int& links) {
    if (!kind || ++links > longest_chain)
        return;
    const Task& task = self.life.task;
    const ObjectId near = !task.is_travelling ? task.object
                          : self.life.body    ? object_near(self.world, self.who)
                                              : task.from;
    const PlaceId place = self.world.places[near].venue;
    self.outbox->facts.push_back({kind, self.now(), self.who, actor, place, std::move(detail)});
    for (const Rule& rule : self.world.rules.fact_rules)
        if (rule.on_fact == kind)
            fire(self, rule, links);
}

/// The first tick after `after` at which a periodic rule fires for this person.
Tick next_firing(const Situation& self, const Rule& rule, Tick after) {
    const auto lead =
        static_cast<Tick>(Random(self.world.seed, self.who.index, "rule", rule.key).bits() >> 24);
    return after + rule.period - (after + lead) % rule.period;
}

/// Whether any action that the person has a place or company for raises a gauge. It is generous: opening
/// hours, prices, queues and conditions are all left out.
bool could_be_met(const Situation& self, std::size_t gauge) {
    const World& world = self.world;
    const PlaceId home = world.places[self.person.home].venue;
    const auto is_on_offer = [&](ActionId id) {
        const ActionRule& action = world.rules[id];
        const bool has_post = static_cast<bool>(self.person.post);
        const std::span<const PlaceId> venues = world.adverts.around(home, id);
        return action.looks(Scope::here) || (action.looks(Scope::post) && has_post) ||
               (action.looks(Scope::home) && !world.adverts.in(home, id).empty()) ||
               (action.looks(Scope::work) && has_post &&
                !world.adverts.in(world.places[self.person.post].venue, id).empty()) ||
               (!venues.empty() && venues.front()) ||
               (action.spec->with == Company::anyone && world.people.size() > 1) ||
               (action.spec->with == Company::family && self.person.household > 1) ||
               (action.spec->with == Company::partner && self.person.partner);
    };
    for (ActionId id(0); id.index < world.rules.actions.size(); ++id.index)
        for (const Rate& rate : world.rules[id].rates)
            if (rate.gauge == gauge && rate.per_hour > 0 && is_on_offer(id))
                return true;
    return false;
}

void note_urgency(Situation& self, std::size_t gauge, float hours) {
    const float before = self.urgent_hours[gauge];
    const float limit = self.world.pack.limits.stuck_hours;
    self.urgent_hours[gauge] += hours;
    if (before < limit && self.urgent_hours[gauge] >= limit && could_be_met(self, gauge)) {
        self.outbox->stuck.push_back(self.who);
        emit(self, self.world.rules.neglected, self.world.rules.gauge_specs[gauge].name.text);
    }
}

void drift(Situation& self, float hours) {
    const Rulebook& rules = self.world.rules;
    for (const Rule& rule : rules.continual_rules)
        if (!rule.sets.empty() && self.evaluate(rule.when) != 0)
            for (const Effect& effect : rule.sets)
                self.set_gauge(effect.gauge, self.evaluate(effect.value));
    Rates rates;
    find_rates(self, rates);
    for (std::size_t i = 0; i < rules.gauges.size(); ++i) {
        const GaugeRule& rule = rules.gauges[i];
        if (self.is_abridged() && rule.urgent >= rule.low)
            continue;
        const float before = self.gauge(i);
        const float after = std::clamp(before + rates[i] * hours, rule.low, rule.high);
        self.gauge(i) = after;
        if (after >= rule.urgent || !self.applies[i] || !self.has_own_mind() || self.is_owned(i))
            self.urgent_hours[i] = 0;
        else if (self.slots[slot::asleep] == 0)
            note_urgency(self, i, before > rule.urgent ? hours + (before - rule.urgent) / rates[i] : hours);
    }
}

} // namespace

void find_rates(const Situation& self, Rates& rates) {
    const Rulebook& rules = self.world.rules;
    const std::size_t state = self.slots[slot::asleep] != 0 ? 1 : 0;
    for (std::size_t i = 0; i < rules.gauges.size(); ++i)
        rates[i] = self.applies[i] ? rules.gauges[i].drift_per_hour[state] : 0;
    // A ticket that overruns has no more effect.
    if (const Task& task = self.life.task;
        task.action && !task.is_travelling && (task.ticket == 0 || self.now() <= task.usual_end()))
        for (const Rate& rate : rules[task.action].rates)
            rates[rate.gauge] += rate.per_hour;
    if (self.life.role)
        for (const Rate& rate : rules[self.life.role].rates)
            rates[rate.gauge] += rate.per_hour;
    for (const Rule& rule : rules.continual_rules)
        if (self.evaluate(rule.when) != 0)
            for (const Effect& effect : rule.adds)
                rates[effect.gauge] += std::clamp(self.evaluate(effect.value), -1e12F, 1e12F);
    for (const GaugeId gauge : self.owned)
        rates[gauge.index] = 0;
}

void live_until(Situation& self, Tick until) {
    const Rulebook& rules = self.world.rules;
    const Tick longest = rules.continual_rules.empty() || self.is_abridged()
                             ? never
                             : rules.clock.ticks_in(self.world.pack.limits.rule_minutes);
    while (self.now() < until) {
        const Tick from = self.now();
        Tick to = from + std::min(until - from, longest);
        Tick first_firing = never;
        for (const Rule& rule : rules.periodic_rules)
            first_firing = std::min(first_firing, next_firing(self, rule, from));
        to = std::min(to, first_firing);

        self.outbox->spend(ActivityId(static_cast<std::size_t>(self.slots[slot::activity])), to - from);
        self.life.settled = to;
        drift(self, rules.clock.hours_in(to - from));
        self.sense_time();
        for (const Rule& rule : rules.periodic_rules)
            if (int links = 0; to == first_firing && next_firing(self, rule, from) == to)
                fire(self, rule, links);
    }
}

void emit(Situation& self, FactKindId kind, std::string detail, PersonId actor) {
    int links = 0;
    record(self, kind, std::move(detail), actor, links);
}

} // namespace kith
