#include "carriage/ordering.hpp"

#include "city/fabric/projects.hpp"
#include "houses/villages/schedule.hpp"
#include "houses/villages/stores.hpp"
#include "society/affairs/annals.hpp"
#include "society/affairs/money.hpp"
#include "world/directing/staging.hpp"

#include <cmath>

namespace kith::carriage {
namespace {

using houses::Hour;
using houses::HouseId;

struct Tender {
    HouseId house;
    Amount amount = 0;
    Hour travel = 0;
    houses::Bundle provisions;
};

/// A house sells only what it says that it can spare, and a player's house only what they offer themselves.
std::optional<Tender> tender_of(const Road& road, HouseId id, houses::Parcel wanted, const Point& site) {
    const houses::Country& country = road.country;
    const houses::House& house = country[id];
    if (house.is_gone || house.role == houses::Role::human || house.village.is_on(houses::Verb::move) ||
        !houses::contains(house.statement.spares, wanted.good) || idle_hands(house) < 1 ||
        glm::distance(country.site_of(id).position, site) > country.spec.travel.range_m)
        return std::nullopt;
    const houses::Stores stores = stores_of(country, id);
    const Amount amount = std::min({wanted.amount, stores.free(wanted.good), country.spec.travel.load});
    const Hour travel = hours_between(country.rules, country.site_of(id).position, site);
    const std::optional<houses::Cost> cost =
        cost_of_journey(country.rules, stores, house.village.people, {{wanted.good, amount}}, 1, 2 * travel);
    return amount > 0 && cost ? std::optional(Tender{id, amount, travel, cost->provisions}) : std::nullopt;
}

/// That which brings the most, and of those the soonest.
std::optional<Tender> best_tender(const Road& road, houses::Parcel wanted, const Point& site) {
    std::optional<Tender> best;
    for (HouseId id(0); id.index < road.country.records.houses.size(); ++id.index)
        if (std::optional<Tender> tender = tender_of(road, id, wanted, site);
            tender &&
            (!best || std::pair(tender->amount, -tender->travel) > std::pair(best->amount, -best->travel)))
            best = std::move(tender);
    return best;
}

Amount price_of(const Road& road, houses::Parcel parcel) {
    constexpr float least_worth = 1e-3F;
    const houses::Rules& rules = road.country.rules;
    const double price = worth_of(rules, {parcel}) * (1 + road.spec.margin) /
                         std::max(rules[road.tariff.paid_in].worth, least_worth);
    return static_cast<Amount>(std::clamp<double>(std::ceil(price), 1, houses::most_goods));
}

bool can_afford(const Road& road, const fabric::Project& project, Amount price) {
    const std::vector<society::Ware>& wares = road.realm.records.wares;
    const auto ware = std::ranges::find(wares, road.tariff.paid_in, &society::Ware::good);
    return ware != wares.end() &&
           static_cast<double>(money_of(road.realm, purse_of(road.borough, project))) >=
               static_cast<double>(price) * ware->price;
}

bool comes_in_working_hours(const Road& road, Hour travel) {
    const auto& crews = road.borough.spec.crews;
    return (road.realm.minute() / 60 + travel + houses::hours_per_day - crews.from_hour) %
               houses::hours_per_day <
           crews.hours;
}

/// The venue that lies farthest towards a point, of those from which the site can be walked to.
PlaceId gate_towards(const World& world, PlaceId site, const Point& afar) {
    constexpr double outweighs_the_walk = 100;
    const PlaceId gate =
        nearest_venue(world, world.places.site_of(world.places[site].door), [&](PlaceId venue) {
            return outweighs_the_walk * glm::distance(world.places[venue].position, afar);
        });
    return gate ? gate : site;
}

/// False if every journey that is kept is still under way.
bool make_room(Road& road) {
    std::vector<Consignment>& all = road.records.consignments;
    if (all.size() < road.spec.most_kept)
        return true;
    const auto oldest = std::ranges::find(all, Stage::home, &Consignment::stage);
    if (oldest == all.end()) {
        road.world.news.warn("works wait, since too many carriers are out; raise 'carriage.most_kept'");
        return false;
    }
    all.erase(oldest);
    return true;
}

void send_carrier(Road& road, const fabric::Project& project, GoodId good, const Tender& tender) {
    houses::Country& country = road.country;
    houses::House& house = country[tender.house];
    lose(country, tender.house, {good, tender.amount}, road.tariff.road, &houses::Flow::outgoing);
    use_up(country, tender.house, tender.provisions);
    house.village.errands.push_back({houses::Verb::offer, 1,
                                     country.now() + 2 * tender.travel + road.spec.stays_hours,
                                     house.village.site});
    country.reschedule(tender.house);
    const Tick travel = tender.travel * ticks_an_hour(country);
    road.records.consignments.push_back(
        {.house = tender.house,
         .project = project.number,
         .site = project.place,
         .gate = gate_towards(road.world, project.place, country.site_of(tender.house).position),
         .good = good,
         .amount = tender.amount,
         .paid_in = road.tariff.paid_in,
         .price = price_of(road, {good, tender.amount}),
         .load = {{good, tender.amount}},
         .travel = travel,
         .due = road.world.now + travel,
         .annal = record(road.realm, {.kind = road.tariff.ordered,
                                      .subject = road.realm.present(project.client),
                                      .place = project.place,
                                      .detail = house.title,
                                      .causes = {project.annal}})});
}

bool is_on_its_way(const Road& road, const fabric::Project& project, GoodId good) {
    return std::ranges::any_of(road.records.consignments, [&](const Consignment& one) {
        return one.project == project.number && one.good == good && one.stage <= Stage::delivering;
    });
}

bool is_in_town(const Road& road, const fabric::Project& project, GoodId good) {
    const Ledger& ledger = road.world.ledger;
    return ledger.balance(road.realm.charter.economy.market, good) +
               ledger.balance(purse_of(road.borough, project), good) >=
           still_needed(project, good);
}

} // namespace

void order_what_is_lacking(Road& road) {
    for (const fabric::Project& project : road.borough.records.projects)
        for (const GoodId good : road.tariff.wares) {
            if (amount_in(project.on_site, good) >=
                    amount_in(project.stages[project.stage].materials, good) ||
                is_on_its_way(road, project, good) || is_in_town(road, project, good))
                continue;
            const std::optional<Tender> tender = best_tender(road, {good, still_needed(project, good)},
                                                             road.world.places[project.place].position);
            if (tender && comes_in_working_hours(road, tender->travel) &&
                can_afford(road, project, price_of(road, {good, tender->amount})) && make_room(road))
                send_carrier(road, project, good, *tender);
        }
}

} // namespace kith::carriage
