#include "world/state/mechanics.hpp"

#include "core/hash.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

/// `me`, `place`, or one of the sources or sinks.
std::optional<Account> find_party(const Text& name, Account::Holder outside, const std::string& claim,
                                  const WorldPack& pack, const Vocabulary& vocabulary) {
    const bool is_source = outside == Account::Holder::source;
    std::vector<std::string_view> known = is_source ? source_names(pack) : names_of(pack.ledger.sinks);
    const std::size_t me = known.size();
    known.insert(known.end(), {"me", "place"});
    if (!is_source && name == "player")
        return Account{Account::Holder::game};
    const auto index = vocabulary.find(name, known, is_source ? "ledger.sources" : "ledger.sinks", claim);
    if (!index)
        return std::nullopt;
    if (*index < me)
        return Account{outside, static_cast<std::uint32_t>(*index)};
    return Account{*index == me ? Account::Holder::person : Account::Holder::place};
}

std::vector<Effect> compile_effects(const Table<Text>& specs, std::string_view rule,
                                    const Vocabulary& vocabulary) {
    std::vector<Effect> effects;
    for (const auto& [name, source] : specs) {
        Expression value = vocabulary.number(source);
        if (const auto gauge =
                vocabulary.find_gauge(name, fmt::format("'{}' changes the unknown property", rule)))
            effects.push_back({static_cast<std::uint16_t>(*gauge - slot::first_gauge), std::move(value)});
    }
    return effects;
}

void check_timing(const Entry<RuleSpec>& entry, Diagnostics& diagnostics) {
    const RuleSpec& spec = entry.value;
    const auto error = [&](std::string_view problem, const char* remedy) {
        diagnostics.error(entry.name.where, fmt::format("the rule '{}' {}", entry.name.text, problem),
                          remedy);
    };
    if (spec.every_hours && !spec.on_fact.empty())
        error("has both 'every' and 'on_fact'", "keep one, or make two rules");
    if (!spec.every_hours && spec.on_fact.empty() && (!spec.transfers.empty() || !spec.emit.empty()))
        error("would transfer or emit without end", "say when it fires, with 'every' or 'on_fact'");
    for (const auto& [name, transfer] : spec.transfers)
        if (transfer.is_per_hour)
            error("has a transfer 'per_hour'", "only actions last; use 'every: 1' on the rule instead");
}

void compile_routine(const WorldPack& pack, const Vocabulary& vocabulary, Rulebook& rules) {
    for (const auto& [name, spec] : pack.routine) {
        const auto action = vocabulary.find<ActionId>(spec.action, pack.actions, "actions",
                                                      "the routine has the unknown action");
        const auto during = vocabulary.find(spec.during, vocabulary.activities, "activities",
                                            "the routine has the unknown activity");
        Expression when = vocabulary.condition(spec.when);
        if (action && (during || spec.during.empty()))
            rules.routine.push_back({action, during ? ActivityId(*during) : ActivityId(), std::move(when),
                                     spec.chance, spec.is_brief});
    }
}

} // namespace

std::uint16_t heading_of(const std::string& name, GoodId good, std::vector<Heading>& headings) {
    const auto found = std::find_if(headings.begin(), headings.end(), [&](const Heading& other) {
        return other.name == name && other.good == good;
    });
    const auto index = static_cast<std::uint16_t>(found - headings.begin());
    if (found == headings.end())
        headings.push_back({name, good});
    return index;
}

Deal compile_deal(const Table<TransferSpec>& specs, bool per_hour, const WorldPack& pack,
                  const Vocabulary& vocabulary, std::vector<Heading>& headings) {

    if (specs.size() > longest_deal)
        vocabulary.diagnostics().error(specs[longest_deal].name.where,
                                       "there are too many transfers in one deal",
                                       fmt::format("keep them to {}", longest_deal));
    Deal deal;
    for (const auto& [name, spec] : specs) {
        if (spec.is_per_hour != per_hour)
            continue;
        const auto good = vocabulary.find<GoodId>(spec.good, pack.goods, "goods",
                                                  fmt::format("'{}' transfers the unknown good", name.text));
        const std::string giver = fmt::format("'{}' comes from the unknown source", name.text);
        const auto from = find_party(spec.from, Account::Holder::source, giver, pack, vocabulary);
        const auto to = find_party(spec.to, Account::Holder::sink,
                                   fmt::format("'{}' goes to the unknown sink", name.text), pack, vocabulary);
        std::optional<Account> shortfall_from;
        if (const auto source =
                vocabulary.find(spec.shortfall_from, source_names(pack), "ledger.sources", giver))
            shortfall_from = Account{Account::Holder::source, static_cast<std::uint32_t>(*source)};
        Expression amount = vocabulary.number(spec.amount);
        if (amount.constant_value().value_or(0) < 0)
            vocabulary.diagnostics().error(spec.amount.where,
                                           fmt::format("'{}' transfers less than nothing", name.text),
                                           "swap 'from' and 'to' instead");
        if (good && from && to)
            deal.push_back(
                {good, std::move(amount), *from, *to, shortfall_from, heading_of(name.text, good, headings)});
    }
    return deal;
}

void compile_mechanics(const WorldPack& pack, const Vocabulary& vocabulary, Rulebook& rules) {
    compile_routine(pack, vocabulary, rules);
    for (FactKindId id(0); id.index < pack.facts.size(); ++id.index) {
        const Entry<FactSpec>& fact = pack.facts[id.index];

        for (auto [name, kind] : {std::pair("no_way", &rules.no_way),
                                  {"gave_up", &rules.gave_up},
                                  {"neglected", &rules.neglected},
                                  {"noticed", &rules.noticed},
                                  {"died", &rules.died}})
            if (fact.name == name)
                *kind = id;
    }

    for (const Entry<RuleSpec>& entry : pack.rules) {
        const std::string& name = entry.name.text;
        const RuleSpec& spec = entry.value;
        check_timing(entry, vocabulary.diagnostics());
        Rule rule{vocabulary.condition(spec.when),
                  spec.every_hours ? rules.clock.ticks_in(*spec.every_hours * 60) : 0,
                  hash_bytes(name.data(), name.size()),
                  vocabulary.find<FactKindId>(spec.on_fact, pack.facts, "facts",
                                              fmt::format("'{}' waits for the unknown fact", name)),
                  compile_effects(spec.set, name, vocabulary),
                  compile_effects(spec.add, name, vocabulary),
                  compile_deal(spec.transfers, false, pack, vocabulary, rules.headings),
                  vocabulary.find<FactKindId>(spec.emit, pack.facts, "facts",
                                              fmt::format("'{}' emits the unknown fact", name))};
        for (const Effect& effect : rule.sets)
            if (const auto own = static_cast<SlotIndex>(slot::first_gauge + effect.gauge);
                !spec.every_hours && spec.on_fact.empty() && effect.value.reads(own, own + 1))
                vocabulary.diagnostics().warning(
                    entry.name.where,
                    fmt::format(
                        "the rule '{}' sets '{}' from its own value, more often for near people than for far",
                        name, vocabulary.symbols[own].name),
                    "use 'add', which is a rate per hour, or 'every'");
        (!spec.on_fact.empty() ? rules.fact_rules
         : spec.every_hours    ? rules.periodic_rules
                               : rules.continual_rules)
            .push_back(std::move(rule));
    }
}

} // namespace kith
