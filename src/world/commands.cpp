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

Reply apply(const Observe& command, World& world, Outbox& outbox) {
    std::vector<Observer>& observers = world.tiers.observers;
    Observer moved{command.name, command.position, command.towards.value_or(command.position),
                   command.speed_m_s};
    const auto known = std::find_if(observers.begin(), observers.end(), [&](const Observer& other) {
        return other.name == command.name && !other.player;
    });
    const bool is_new = known == observers.end();
    if (const std::optional<Reply> refusal = is_new ? check_room_for_observer(world) : std::nullopt)
        return *refusal;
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

Reply apply(const StopObserving& command, World& world, Outbox& outbox) {
    std::vector<Observer>& observers = world.tiers.observers;
    std::vector<std::string_view> names;
    names.reserve(observers.size());
    for (const Observer& observer : observers)
        if (!observer.player)
            names.emplace_back(observer.name);
    Lookup find(world);
    find.among(command.name, names, "observer");
    if (find.failure())
        return *find.failure();
    std::erase_if(observers, [&](const Observer& observer) {
        return observer.name == command.name && !observer.player;
    });
    reconsider_tiers(world, outbox);
    return {};
}

struct PinTier {
    std::string person;
    std::optional<int> tier;
};

void describe(Fields<PinTier>& fields) {
    fields.add("person", &PinTier::person, "A name or an id.").required();
    fields.add("tier", &PinTier::tier, "Leave it out to let distance decide again.").range(0, itinerary_tier);
}

Reply apply(const PinTier& command, World& world, Outbox& outbox) {
    Lookup find(world);
    const PersonId who = find.person(command.person);
    if (find.failure())
        return *find.failure();
    pin_tier(world, who, command.tier, outbox);
    return {};
}

struct SetProperty {
    std::string person;
    std::string property;
    float value = 0;
};

void describe(Fields<SetProperty>& fields) {
    fields.add("person", &SetProperty::person, "A name or an id.").required();
    fields.add("property", &SetProperty::property, "As expressions spell it: `need.eat`, `me.fear`.")
        .required();
    fields.add("value", &SetProperty::value, "Within the property's range.").required();
}

Reply apply(const SetProperty& command, World& world, Outbox& outbox) {

    Lookup find(world);
    const PersonId who = find.person(command.person);
    const std::size_t gauge = find.gauge(command.property).index;
    if (find.failure())
        return *find.failure();
    if (const GaugeRule& rule = world.rules.gauges[gauge];
        command.value < rule.low || command.value > rule.high)
        return {Outcome::refused, fmt::format("'{}' cannot be {}; give a value from {} to {}",
                                              command.property, command.value, rule.low, rule.high)};
    Situation self = settle(world, who, outbox);
    self.gauge(gauge) = command.value;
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

struct Emitted {
    std::uint64_t number = 0;
};

void describe(Fields<Emitted>& fields) {
    fields.add("number", &Emitted::number, "The fact's, for `erase_fact`.");
}

Reply apply(const Emit& command, World& world, Outbox& outbox) {
    constexpr std::size_t longest_detail = 1000;
    Lookup find(world);
    const auto kind = find.entry<FactKindId>(command.fact, world.pack.facts, "fact");
    const PersonId subject = find.person(command.subject);
    const PersonId actor = command.actor ? find.person(*command.actor) : PersonId();
    if (find.failure())
        return *find.failure();
    if (command.detail.size() > longest_detail)
        return {Outcome::refused, fmt::format("the detail is too long; keep it to {} bytes", longest_detail)};
    Situation self = settle(world, subject, outbox);
    const Emitted receipt{world.facts.recorded + outbox.facts.size()};
    emit(self, kind, command.detail, actor);
    commit_and_rouse(world, self);
    return Reply::of(receipt);
}

struct SetLanguage {
    std::string language;
};

void describe(Fields<SetLanguage>& fields) {
    fields.add("language", &SetLanguage::language,
               "One of the pack's `languages`. Leave it out for the pack's own.");
}

Reply apply(const SetLanguage& command, World& world, Outbox&) {
    Lookup find(world);
    if (!command.language.empty())
        find.among(command.language, names_of(world.pack.languages), "language");
    if (find.failure())
        return *find.failure();
    world.watch.language = command.language;
    return {};
}

struct Party {
    std::optional<std::string> person;
    std::optional<std::string> place;
    std::optional<std::string> source;
    std::optional<std::string> sink;
};

void describe(Fields<Party>& fields) {
    fields.add("person", &Party::person, "A name or an id.").shorthand();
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

Reply apply(const TransferGoods& command, World& world, Outbox& outbox) {
    const auto is_one = [](const Party& party) {
        return party.person.has_value() + party.place.has_value() + party.source.has_value() +
                   party.sink.has_value() ==
               1;
    };
    if (!is_one(command.from) || !is_one(command.to) || command.from.sink || command.to.source)
        return {Outcome::malformed,
                "a transfer has the wrong parties; 'from' is one person, place or source, "
                "and 'to' is one person, place or sink"};
    Lookup find(world);
    const Transfer transfer{find.entry<GoodId>(command.good, world.pack.goods, "good"), command.amount,
                            account_of(command.from, find, world), account_of(command.to, find, world)};
    if (find.failure())
        return *find.failure();
    if (const Amount held = means_of(transfer.from, transfer.good, world);
        !command.from.source && held < command.amount)
        return {Outcome::refused, fmt::format("the giver has only {} {}; transfer less", held, command.good)};

    for (const Account& party : {transfer.from, transfer.to})
        if (party.holder == Account::Holder::person)
            rouse(world, PersonId(party.index), outbox);
    if (!strike(world, {&transfer, 1}))
        return {Outcome::refused, fmt::format("the giver has run out of {}; transfer less", command.good)};
    return {};
}

} // namespace

std::optional<Reply> check_room_for_observer(const World& world) {
    constexpr std::size_t most = 256;
    if (world.tiers.observers.size() < most)
        return std::nullopt;
    return Reply{Outcome::refused,
                 fmt::format("there are already {} observers and players; remove one first", most)};
}

std::vector<CommandType> world_commands(World& world, Outbox& outbox) {
    Door door(world, outbox);
    door.add<Observe>("observe", "Adds an observer, or moves one.");
    door.add<StopObserving>("stop_observing", "Removes an observer.");
    door.add<PinTier>("pin_tier", "Holds a person at a tier, or lets them go.");
    door.add<SetProperty>("set_property", "Sets one of a person's needs or properties.");
    door.add<Emit>(
        "emit",
        "Makes something happen to a person, and fires the rules on it. The receipt has its `number`.");
    door.add<TransferGoods>("transfer", "Moves goods or money.");
    door.add<SetLanguage>(
        "set_language", "Chooses the language of every line in answers. It is no part of the world's state.");
    door.commands.back().journaled = Journaled::not_at_all;
    return std::move(door.commands);
}

} // namespace kith
