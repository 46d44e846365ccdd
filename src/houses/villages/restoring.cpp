#include "houses/villages/restoring.hpp"

#include "core/hash.hpp"
#include "houses/villages/contacts.hpp"
#include "houses/villages/founding.hpp"
#include "houses/villages/stores.hpp"

#include <fmt/core.h>

namespace kith::houses {
namespace {

void refit_goods(std::vector<GoodId>& goods) {
    std::erase(goods, GoodId());
    std::ranges::sort(goods);
}

void drop_what_was_lost(const Restoring& restoring) {
    restoring.for_each<Bundle>([](Bundle& goods) {
        for (const auto& [good, amount] : std::exchange(goods, {}))
            add_to(goods, good, good ? amount : 0);
    });
    restoring.for_each<std::vector<Lot>>(
        [](std::vector<Lot>& lots) { std::erase_if(lots, [](const Lot& lot) { return !lot.good; }); });
    restoring.for_each<std::vector<Deposit>>([](std::vector<Deposit>& deposits) {
        std::erase_if(deposits, [](const Deposit& deposit) { return !deposit.resource; });
    });
    restoring.for_each<Statement>([](Statement& statement) {
        require(bool(statement.home), "a house is said to live nowhere");
        refit_goods(statement.seeks);
        refit_goods(statement.spares);
    });
    restoring.for_each<Deal>([](Deal& deal) {
        require(deal.from.house && deal.to.house && deal.route[0] && deal.route[1], "a deal lacks a party");
    });
    restoring.for_each<Rebuff>([](Rebuff& rebuff) {
        refit_goods(rebuff.seeks);
        refit_goods(rebuff.spares);
    });
}

void refit_village(const Rules& rules, Village& village, const Restoring& restoring) {
    restoring.renumbering("good").rearrange(village.flows);
    village.people = village.people ? village.people : PeopleId(0);
    std::ranges::stable_sort(village.lots, {},
                             [](const Lot& lot) { return std::pair(lot.spoils, lot.good); });
    std::erase_if(village.buildings, [](const Building& building) { return !building.kind; });
    for (Building& building : village.buildings) {
        const BuildingKind& kind = rules[building.kind];
        building.staff = std::min(building.staff, kind.spec->workers);
        if (!contains(kind.recipes, building.recipe))
            building.recipe = kind.recipes.empty() ? RecipeId() : kind.recipes.front();
    }
}

void check_deal(const Country& country, HouseId id, const Deal& deal) {
    require(deal.is_by(id) && contact_of(country, id, deal.to.house) != nullptr,
            "a deal is between strangers");
    require(deal.agreed.has_value() == (deal.stage >= Stage::agreed) &&
                deal.set_out.has_value() == (deal.stage >= Stage::travelling) &&
                deal.ended.has_value() == (deal.stage >= Stage::returning) &&
                deal.ended.has_value() == (deal.ending != Ending::none),
            "a deal's stage and its dates disagree");
    require(deal.travel <= hours_in(1e5), "a journey has no end");
}

void check_flow(const Flow& flow) {
    constexpr Quantity most = 1'000'000'000'000'000'000; // Six of these add up without overflow.
    for (const Quantity sum :
         {flow.opening, flow.incoming, flow.made, flow.used, flow.spoiled, flow.outgoing})
        require(sum >= -most && sum <= most, "a house's books hold an impossible sum");
}

void check_house(const Country& country, HouseId id) {
    const House& house = country[id];
    const Village& village = house.village;
    require(village.site && (house.is_gone || country[village.site].holder == id),
            "a house does not hold its land");
    require(idle_hands(house) >= 0, "a house has more at work than it has workers");
    for (const Contact& contact : house.contacts)
        require(contact.house && contact.house != id && contact_of(country, contact.house, id) != nullptr,
                "a house knows one that does not know it");
    for (const Sighting& sighting : house.sightings)
        require(bool(sighting.site), "a scout has seen nowhere");
    for (const Errand& errand : village.errands)
        require(errand.verb == Verb::scout || errand.verb == Verb::prospect || errand.site,
                "a house moves to nowhere");
    Bundle carried;
    for (const Deal& deal : house.deals) {
        check_deal(country, id, deal);
        add_to(carried, bundle_of(deal.load));
    }
    const Bundle dated = bundle_of(village.lots);
    for (GoodId good(0); good.index < village.flows.size(); ++good.index) {
        check_flow(village.flows[good.index]);
        const Quantity stock = in_store(country, id, good);
        require(amount_in(dated, good) <= stock && amount_in(carried, good) == on_road(country, id, good) &&
                    village.flows[good.index].closing() == stock + on_road(country, id, good),
                "a house's books and the ledger disagree");
    }
}

/// Whether plans are kept on the way; nothing if there is no way.
std::optional<bool> migrate(const HousesSpec& spec, std::uint32_t version) {
    if (version == spec.policy.version)
        return true;
    for (const MigrationSpec& step : spec.migrations)
        if (step.from == version && step.to > version)
            if (const std::optional<bool> rest = migrate(spec, step.to))
                return *rest && step.keeps_plans;
    return std::nullopt;
}

/// A new policy rules from the next village midnight, for every house at once.
void review_policy(Country& country, const Restoring& restoring) {
    Records& records = country.records;
    const Policy& wanted = country.spec.policy;
    const Policy& ruling = records.ruling.policy;
    if (records.coming && hash_of(records.coming->policy) == hash_of(wanted))
        return;
    records.coming.reset();
    if (hash_of(ruling) == hash_of(wanted))
        return;
    if (const std::optional<bool> keeps_plans = migrate(country.spec, ruling.version);
        keeps_plans && wanted.version > ruling.version) {
        records.coming = {wanted, (country.pace.due / hours_per_day + 1) * hours_per_day, *keeps_plans};
        return;
    }
    const std::uint32_t next = std::max(wanted.version, ruling.version + 1);
    restoring.diagnostics().warning(
        restoring.where(),
        fmt::format("the houses keep to version {} of their policy, since no migration leads to the pack's",
                    ruling.version),
        fmt::format(
            "set 'houses.policy.version' to {1}, and add {{from: {0}, to: {1}}} to 'houses.migrations'",
            ruling.version, next));
}

} // namespace

void explain_houses(const Country& country, Legend& legend) {
    const HousesSpec& spec = country.spec;
    legend.rows<HouseId>("house", country.records.houses.size());
    legend.rows<SiteId>("house site", country.records.sites.size());
    legend.content<KindId>("village building", names_of(spec.buildings), "such buildings are gone");
    legend.content<RecipeId>("village recipe", names_of(spec.recipes), "their buildings turn to another");
    legend.content<ResourceId>("village resource", names_of(spec.resources), "no land has them");
    const std::vector<std::string_view> peoples = spec.peoples.empty() && !country.records.houses.empty()
                                                      ? std::vector<std::string_view>{"people"}
                                                      : names_of(spec.peoples);
    legend.content<PeopleId>("village people", peoples, "they live as the first of the pack's peoples do");
}

void restore_houses(Country& country, const Restoring& restoring) {
    Records& records = country.records;
    require(country.world.ledger.holdings() == accounts_a_house * records.houses.size() ||
                country.rules.wares.empty(),
            "the houses and their accounts disagree");
    require(records.hour <= country.pace.due && country.pace.due <= no_hour / 2 &&
                (country.pace.next_hour == never) == records.houses.empty(),
            "the houses' clock is unsound");
    if (records.houses.empty())
        return;
    drop_what_was_lost(restoring);
    for (House& house : records.houses)
        refit_village(country.rules, house.village, restoring);
    for (HouseId id(0); id.index < records.houses.size(); ++id.index)
        check_house(country, id);
    review_policy(country, restoring);
    take_stock(country);
}

} // namespace kith::houses
