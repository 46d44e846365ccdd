#include "carriage/carriers.hpp"

#include "city/fabric/projects.hpp"
#include "houses/villages/stores.hpp"
#include "society/affairs/annals.hpp"
#include "society/affairs/errands.hpp"
#include "society/affairs/market.hpp"
#include "society/affairs/money.hpp"
#include "world/directing/population.hpp"
#include "world/life/tiering.hpp"

namespace kith::carriage {
namespace {

using society::account_of;

void turn_home(const Road& road, Consignment& consignment) {
    consignment.stage = Stage::returning;
    consignment.due = road.world.now + consignment.travel;
}

/// It is a confinement, so that the town makes no other plans for them.
void walk_to(Road& road, Consignment& consignment, PlaceId venue, Stage stage) {
    const Minute minutes = Minute{60} * road.spec.stays_hours;
    consignment.stage = stage;
    consignment.due = road.world.now + road.world.rules.clock.ticks_in(static_cast<float>(minutes));
    if (const PersonId carrier = road.realm.present(consignment.carrier); road.realm.is_free_agent(carrier))
        confine(road.realm, carrier, venue, road.tariff.action, minutes);
}

void enter_town(Road& road, Consignment& consignment) {
    World& world = road.world;
    if (!has_room_for_newcomer(world.people) || !consignment.good)
        return turn_home(road, consignment);
    const ObjectId door = world.places[consignment.gate].door;
    const PersonId carrier = add_person(world, {}, {world.places.site_of(door), door}, road.realm.outbox);
    // A newcomer's opening goods are not a visitor's.
    for (GoodId good(0); good.index < world.pack.goods.size(); ++good.index)
        world.ledger.set_balance(account_of(carrier), good, 0);
    for (const auto& [good, amount] : std::exchange(consignment.load, {}))
        hand_over(road.realm, good, amount, road.tariff.road, account_of(carrier));
    consignment.carrier = road.realm.handle_of(carrier);
    review_tier(world, carrier, road.realm.outbox);
    walk_to(road, consignment, consignment.site, Stage::delivering);
}

/// The site gets as much as it still needs, and as its client can pay for.
void unload(Road& road, Consignment& consignment, PersonId carrier) {
    society::Realm& realm = road.realm;
    fabric::Project* project =
        society::find_sorted(road.borough.records.projects, consignment.project, &fabric::Project::number);
    if (project == nullptr || !consignment.good ||
        std::ranges::count(realm.records.wares, consignment.paid_in, &society::Ware::good) == 0)
        return;
    const Account purse = purse_of(road.borough, *project);
    const Amount wanted = std::min({consignment.amount, still_needed(*project, consignment.good),
                                    road.world.ledger.balance(account_of(carrier), consignment.good)});
    const Amount price = (consignment.price * wanted + consignment.amount - 1) / consignment.amount;
    const Amount before = money_of(realm, purse);
    buy_from_market(realm, purse, consignment.paid_in, price);
    project->cost += before - money_of(realm, purse);
    consignment.paid = hand_over(realm, consignment.paid_in, price, purse, account_of(carrier));
    consignment.delivered =
        deliver(road.borough, *project, account_of(carrier), consignment.good,
                std::min(wanted, consignment.amount * consignment.paid / consignment.price));
    if (consignment.delivered == 0)
        return;
    consignment.annal = record(realm, {.kind = road.tariff.delivered,
                                       .subject = carrier,
                                       .place = consignment.site,
                                       .detail = road.country[consignment.house].title,
                                       .causes = {consignment.annal}});
    project->annal = consignment.annal;
}

void leave_town(Road& road, Consignment& consignment, PersonId carrier) {
    for (const GoodId good : {consignment.good, consignment.paid_in})
        if (good)
            add_to(consignment.load, good,
                   hand_over(road.realm, good, houses::most_goods, account_of(carrier), road.tariff.road));
    if (!road.realm.person(carrier).is_protected_from(Fate::leaving))
        remove_person(road.world, carrier, std::nullopt, road.realm.outbox);
    turn_home(road, consignment);
}

/// What the store has no room for is left out to spoil.
void come_home(Road& road, Consignment& consignment) {
    houses::Country& country = road.country;
    const houses::HouseId id = consignment.house;
    for (const auto& [good, amount] : std::exchange(consignment.load, {})) {
        const Amount kept = country[id].is_gone ? 0 : std::min(amount, stores_of(country, id).room(good));
        gain(country, id, {good, kept}, road.tariff.road, &houses::Flow::incoming);
        hand_over(road.realm, good, amount - kept, road.tariff.road, country.spoiled);
    }
    consignment.stage = Stage::home;
}

} // namespace

void follow_carrier(Road& road, Consignment& consignment) {
    const bool is_due = road.world.now >= consignment.due;
    if (!consignment.is_in_town()) {
        if (is_due && consignment.stage == Stage::coming)
            enter_town(road, consignment);
        else if (is_due && consignment.stage == Stage::returning)
            come_home(road, consignment);
        return;
    }
    const PersonId carrier = road.realm.present(consignment.carrier);
    // Whatever they held has gone with them.
    if (!carrier)
        return turn_home(road, consignment);
    if (consignment.stage == Stage::leaving) {
        if (road.realm.is_free_agent(carrier) && (is_due || is_at(road.realm, carrier, consignment.gate)))
            leave_town(road, consignment, carrier);
        return;
    }
    const bool has_come = is_at(road.realm, carrier, consignment.site);
    if (has_come)
        unload(road, consignment, carrier);
    if (has_come || is_due)
        walk_to(road, consignment, consignment.gate, Stage::leaving);
}

} // namespace kith::carriage
