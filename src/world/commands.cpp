#include "world/commands.hpp"

#include "content/bind.hpp"
#include "world/life/acting.hpp"
#include "world/life/itinerary.hpp"
#include "world/life/living.hpp"
#include "world/life/tiering.hpp"
#include "world/lookup.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

using Refused = std::optional<Reply>;

constexpr double farthest_m = 1e9;
constexpr std::size_t most_observers = 256;

struct Observe {
    std::string name;
    Point position{};
    std::optional<Point> towards;
    float speed_m_s = 1.4F;
};

void describe(Fields<Observe>& fields) {
    fields.add("name", &Observe::name, "Tells observers apart.");
    fields.add("position", &Observe::position, "Where it is.")
        .unit("m")
        .range(-farthest_m, farthest_m)
        .required();
    fields.add("towards", &Observe::towards, "A point that it then glides to.")
        .unit("m")
        .range(-farthest_m, farthest_m);
    fields.add("speed", &Observe::speed_m_s, "How fast it glides.").unit("m/s").range(0, 1000);
}

Refused apply(const Observe& command, World& world, Outbox& outbox) {
    std::vector<Observer>& observers = world.tiers.observers;
    Observer moved{command.name, command.position, command.towards.value_or(command.position),
                   command.speed_m_s};
    const auto known = std::find_if(observers.begin(), observers.end(),
                                    [&](const Observer& other) { return other.name == command.name; });
    const bool is_new = known == observers.end();
    if (is_new && observers.size() == most_observers)
        return Reply{Outcome::refused,
                     fmt::format("there are already {} observers; stop one first", most_observers)};
    if (is_new) {
        observers.push_back(std::move(moved));
    } else {
        moved.moved_m = known->moved_m + glm::distance(known->position, moved.position);
        *known = std::move(moved);
    }
    if (is_new || world.now == 0)
        reconsider_tiers(world, outbox);
    return {};
}

struct StopObserving {
    std::string name;
};

void describe(Fields<StopObserving>& fields) {
    fields.add("name", &StopObserving::name, "As it was given to `observe`.");
}

Refused apply(const StopObserving& command, World& world, Outbox& outbox) {
    std::vector<Observer>& observers = world.tiers.observers;
    std::vector<std::string_view> names;
    names.reserve(observers.size());
    for (const Observer& observer : observers)
        names.emplace_back(observer.name);
    Lookup find(world);
    const std::size_t index = find.among(command.name, names, "observer");
    if (find.failure())
        return find.failure();
    observers.erase(observers.begin() + static_cast<std::ptrdiff_t>(index));
    reconsider_tiers(world, outbox);
    return {};
}

struct PinTier {
    std::string person;
    std::optional<int> tier;
};

void describe(Fields<PinTier>& fields) {
    fields.add("person", &PinTier::person, "A name or a number.").required();
    fields.add("tier", &PinTier::tier, "Leave it out to let distance decide again.").range(0, itinerary_tier);
}

Refused apply(const PinTier& command, World& world, Outbox& outbox) {
    Lookup find(world);
    const PersonId who = find.person(command.person);
    if (find.failure())
        return find.failure();
    pin_tier(world, who, command.tier, outbox);
    return {};
}

struct SetProperty {
    std::string person;
    std::string property;
    float value = 0;
};

void describe(Fields<SetProperty>& fields) {
    fields.add("person", &SetProperty::person, "A name or a number.").required();
    fields.add("property", &SetProperty::property, "As expressions spell it: `need.eat`, `me.fear`.")
        .required();
    fields.add("value", &SetProperty::value, "Within the property's range.").required();
}

Refused apply(const SetProperty& command, World& world, Outbox& outbox) {
    std::vector<std::string_view> names;
    names.reserve(world.rules.gauges.size());
    for (const Gauge& gauge : world.rules.gauge_specs)
        names.emplace_back(gauge.name.text);
    Lookup find(world);
    const PersonId who = find.person(command.person);
    const std::size_t gauge = find.among(command.property, names, "property");
    if (find.failure())
        return find.failure();
    if (const GaugeRule& rule = world.rules.gauges[gauge];
        command.value < rule.low || command.value > rule.high)
        return Reply{Outcome::refused, fmt::format("'{}' cannot be {}; give a value from {} to {}",
                                                   command.property, command.value, rule.low, rule.high)};
    Situation self = settle(world, who, outbox);
    self.set_gauge(gauge, command.value);
    commit_and_rouse(world, self);
    return {};
}

struct Emit {
    std::string fact;
    std::string subject;
    std::optional<std::string> actor;
    std::string detail;
};

void describe(Fields<Emit>& fields) {
    fields.add("fact", &Emit::fact, "One of the pack's facts.").required();
    fields.add("subject", &Emit::subject, "The person to whom it happens.").required();
    fields.add("actor", &Emit::actor, "The person who does it.");
    fields.add("detail", &Emit::detail, "Free text, up to 1,000 bytes.");
}

Refused apply(const Emit& command, World& world, Outbox& outbox) {
    constexpr std::size_t longest_detail = 1000;
    Lookup find(world);
    const FactKindId kind(find.among(command.fact, names_of(world.pack.facts), "fact"));
    const PersonId subject = find.person(command.subject);
    const PersonId actor = command.actor ? find.person(*command.actor) : PersonId();
    if (find.failure())
        return find.failure();
    if (command.detail.size() > longest_detail)
        return Reply{Outcome::refused,
                     fmt::format("the detail is too long; keep it to {} bytes", longest_detail)};
    Situation self = settle(world, subject, outbox);
    emit(self, kind, command.detail, actor);
    commit_and_rouse(world, self);
    return {};
}

struct Party {
    std::optional<std::string> person;
    std::optional<std::string> place;
    std::optional<std::string> source;
    std::optional<std::string> sink;
};

void describe(Fields<Party>& fields) {
    fields.add("person", &Party::person, "A name or a number.").shorthand();
    fields.add("place", &Party::place, "A name or a number.");
    fields.add("source", &Party::source, "One of the ledger's sources; only as `from`.");
    fields.add("sink", &Party::sink, "One of the ledger's sinks; only as `to`.");
}

struct TransferGoods {
    std::string good;
    Amount amount = 0;
    Party from;
    Party to;
};

void describe(Fields<TransferGoods>& fields) {
    fields.add("good", &TransferGoods::good, "One of the pack's goods.").required();
    fields.add("amount", &TransferGoods::amount, "How many.").range(1, largest_transfer).required();
    fields.add("from", &TransferGoods::from, "The giver.").required();
    fields.add("to", &TransferGoods::to, "The taker.").required();
}

Account account_of(const Party& party, Lookup& find, const World& world) {
    using enum Account::Holder;
    if (party.person)
        return {person, find.person(*party.person).index};
    if (party.place) {
        const PlaceId id = find.place(*party.place);
        return {place, id ? world.places[id].venue.index : 0};
    }
    if (party.source)
        return {source,
                static_cast<std::uint32_t>(find.among(*party.source, source_names(world.pack), "source"))};
    return {sink,
            static_cast<std::uint32_t>(find.among(*party.sink, names_of(world.pack.ledger.sinks), "sink"))};
}

/// What an account would hold if its holder were settled, which a refusal must not do.
Amount means_of(Account account, GoodId good, const World& world) {
    Outbox unsent;
    return account.holder == Account::Holder::person
               ? purse_of(glimpse(world, PersonId(account.index), unsent), good)
               : world.ledger.balance(account, good);
}

Refused apply(const TransferGoods& command, World& world, Outbox& outbox) {
    const auto is_one = [](const Party& party) {
        return party.person.has_value() + party.place.has_value() + party.source.has_value() +
                   party.sink.has_value() ==
               1;
    };
    if (!is_one(command.from) || !is_one(command.to) || command.from.sink || command.to.source)
        return Reply{Outcome::malformed,
                     "a transfer has the wrong parties; 'from' is one person, place or source, "
                     "and 'to' is one person, place or sink"};
    Lookup find(world);
    const Transfer transfer{GoodId(find.among(command.good, names_of(world.pack.goods), "good")),
                            command.amount, account_of(command.from, find, world),
                            account_of(command.to, find, world)};
    if (find.failure())
        return find.failure();
    if (const Amount held = means_of(transfer.from, transfer.good, world);
        !command.from.source && held < command.amount)
        return Reply{Outcome::refused,
                     fmt::format("the giver has only {} {}; transfer less", held, command.good)};

    for (const Account& party : {transfer.from, transfer.to})
        if (party.holder == Account::Holder::person) {
            Situation self = settle(world, PersonId(party.index), outbox);
            commit_and_rouse(world, self);
        }
    if (!world.ledger.settle({&transfer, 1}))
        return Reply{Outcome::refused,
                     fmt::format("the giver has run out of {}; transfer less", command.good)};
    return {};
}

template <class Command>
CommandType command_type(std::string_view name, std::string_view doc, World& world, Outbox& outbox) {
    return kith::command_type<Command>(name, doc, [&world, &outbox](const Command& command) {
        return apply(command, world, outbox).value_or(Reply());
    });
}

} // namespace

std::vector<CommandType> world_commands(World& world, Outbox& outbox) {
    return {
        command_type<Observe>("observe", "Adds an observer, or moves one.", world, outbox),
        command_type<StopObserving>("stop_observing", "Removes an observer.", world, outbox),
        command_type<PinTier>("pin_tier", "Holds a person at a tier, or lets them go.", world, outbox),
        command_type<SetProperty>("set_property", "Sets one of a person's needs or properties.", world,
                                  outbox),
        command_type<Emit>("emit", "Makes something happen to a person, and fires the rules on it.", world,
                           outbox),
        command_type<TransferGoods>("transfer", "Moves goods or money.", world, outbox),
    };
}

} // namespace kith
