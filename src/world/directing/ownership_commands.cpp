/// What the game claims as its own, and how it then tells Kith of it.
#include "world/directing/directing.hpp"
#include "world/directing/inputs.hpp"
#include "world/life/acting.hpp"
#include "world/lookup.hpp"

#include <algorithm>

namespace kith {
namespace {

struct Own {
    std::optional<std::string> person;
    std::optional<bool> body;
    std::optional<bool> actions;
    std::optional<bool> goods;
    std::optional<std::vector<std::string>> properties;
    std::optional<bool> rays;
};

void describe(Fields<Own>& fields) {
    fields.add("person", &Own::person,
               "Leave it out for everyone, now and to come. Players' bodies change hands only by name.");
    fields.add("body", &Own::body,
               "The game moves it by the velocity that Kith desires, and writes back the pose.");
    fields.add("actions", &Own::actions, "They go out as tickets while the person has a body.");
    fields.add("goods", &Own::goods,
               "The game is told of what they gain and lose, and corrects it by `set_goods`.");
    fields.add("properties", &Own::properties,
               "All that only `set_property` now changes, such as `me.health`.");
    fields.add("rays", &Own::rays, "The game tests lines of sight. It is for everyone.");
}

/// Brings someone's body and ticket into line with who owns them.
void hand_over(World& world, PersonId who, Outbox& outbox) {
    Situation self = settle(world, who, outbox);
    if (self.life.body)
        world.crowd->drive(self.life.body, driver_of(world, who, self.life));
    commit_and_rouse(world, self);
}

/// What distant people have yet to live through happened under the old terms.
void settle_everyone(World& world, Outbox& outbox) {
    for (PersonId who(0); who.index < world.people.size(); ++who.index)
        if (const Life& life = world.people.lives[who.index]; life.is_present() && life.settled < world.now) {
            Situation self = settle(world, who, outbox);
            commit(world, self);
        }
}

Reply apply(const Own& command, World& world, Outbox& outbox) {
    if (command.person && command.rays)
        return {Outcome::malformed,
                "rays are owned for everyone or for nobody; give 'rays' without 'person'"};
    Lookup find(world);
    const PersonId who = command.person ? find.person(*command.person) : PersonId();
    std::vector<GaugeId> properties;
    for (const std::string& name : command.properties.value_or(std::vector<std::string>()))
        properties.push_back(find.gauge(name));
    if (find.failure())
        return *find.failure();
    std::sort(properties.begin(), properties.end());
    properties.erase(std::unique(properties.begin(), properties.end()), properties.end());

    const auto claim = [&](Ownership& owned, bool spares_body) {
        owned.body = spares_body ? owned.body : command.body.value_or(owned.body);
        owned.actions = command.actions.value_or(owned.actions);
        owned.goods = command.goods.value_or(owned.goods);
        if (command.properties)
            owned.properties = properties;
    };
    Direction& direction = world.direction;
    if (who) {
        rouse(world, who, outbox);
        Ownership owned = direction.ownership_of(who);
        claim(owned, false);
        direction.part_of(who).owned = std::move(owned);
        hand_over(world, who, outbox);
        return {};
    }
    if (command.goods.value_or(direction.owned.goods) != direction.owned.goods ||
        (command.properties && properties != direction.owned.properties))
        settle_everyone(world, outbox);
    claim(direction.owned, false);
    for (Part& part : direction.parts)
        if (const Control control = world.people.lives[part.who.index].control; part.owned)
            claim(*part.owned, control == Control::player || control == Control::away);
    direction.owns_rays = command.rays.value_or(direction.owns_rays);
    for (const OwnedBody& steered : world.crowd->owners())
        hand_over(world, PersonId(steered.owner), outbox);
    return {};
}

struct SetGoods {
    std::string person;
    std::string good;
    Amount amount = 0;
};

void describe(Fields<SetGoods>& fields) {
    fields.add("person", &SetGoods::person, "A name or an id.").required();
    fields.add("good", &SetGoods::good, "One of the pack's goods.").required();
    fields.add("amount", &SetGoods::amount, "How many they now hold.").range(0, largest_transfer).required();
}

Reply apply(const SetGoods& command, World& world, Outbox& outbox) {
    Lookup find(world);
    const PersonId who = find.person(command.person);
    const auto good = find.entry<GoodId>(command.good, world.pack.goods, "good");
    if (find.failure())
        return *find.failure();
    rouse(world, who, outbox);
    world.ledger.set_balance({Account::Holder::person, who.index}, good, command.amount);
    return {};
}

} // namespace

void add_ownership_commands(Door& door) {
    door.add<Own>("own", "Claims things for the game, or hands them back. What is left out stays as it is.");
    door.add<SetGoods>("set_goods", "Says what someone holds. The difference goes to the game's account.");
    door.add<SetPoses>(SetPoses::name, "As `kith_set_poses`.");
    door.add<AnswerTicket>(AnswerTicket::name, "As `kith_answer_ticket`.");
    door.add<AnswerRays>(AnswerRays::name, "As `kith_answer_rays`.");
}

} // namespace kith
