#include "houses/villages/errands.hpp"

#include "houses/villages/contacts.hpp"
#include "houses/villages/deals.hpp"
#include "houses/villages/stores.hpp"

namespace kith::houses {
namespace {

void finish_works(Country& country, HouseId id, Building& building) {
    country.note(id, {.what = building.is_standing ? Happening::repaired : Happening::built,
                      .goal = {.kind = building.kind}});
    building.is_standing = true;
    building.condition = 1;
    building.builders = 0;
    building.ready = no_hour;
}

void visit(Country& country, HouseId id, SiteId site) {
    sight(country, id, site, !country[site].holder);
    if (const HouseId holder = country[site].holder)
        meet(country, id, holder);
}

/// The nearest that is unknown, or else the one that was seen longest ago.
SiteId site_to_scout(const Country& country, HouseId id) {
    const House& house = country[id];
    const Point& home = country.site_of(id).position;
    std::array<std::uint32_t, NearestIndex::most_found> rows{};
    const Sighting* stalest = nullptr;
    for (const std::uint32_t row : std::span(rows).first(country.site_index.find(home, 0, rows))) {
        const SiteId site(row);
        const auto lives_there = [&](const Contact& other) {
            return other.statement.home == site && !other.statement.is_gone;
        };
        if (site == house.village.site || std::ranges::any_of(house.contacts, lives_there) ||
            glm::distance(home, country[site].position) > country.spec.travel.range_m)
            continue;
        const Sighting* seen = find_by(house.sightings, &Sighting::site, site);
        if (seen == nullptr)
            return site;
        stalest = stalest == nullptr || seen->hour < stalest->hour ? seen : stalest;
    }
    return stalest != nullptr ? stalest->site : SiteId();
}

void finish_scouting(Country& country, HouseId id) {
    House& house = country[id];
    const SiteId site = site_to_scout(country, id);
    const Sighting* before = find_by(house.sightings, &Sighting::site, site);
    const bool is_new = site && (before == nullptr || !before->was_free || country[site].holder);
    house.saw_all = is_new ? std::nullopt : std::optional(country.now());
    if (site)
        visit(country, id, site);
    if (!site || !country[site].holder)
        country.note(id, {.what = is_new ? Happening::found_site : Happening::found_nothing, .site = site});
}

void finish_prospecting(Country& country, HouseId id) {
    Site& site = country[country[id].village.site];
    country[id].has_prospected = true;
    if (site.hidden.empty())
        country.note(id, {.what = Happening::found_nothing});
    for (const Deposit& deposit : std::exchange(site.hidden, {})) {
        country.note(id, {.what = Happening::found_deposit, .resource = deposit.resource});
        if (Deposit* known = find_by(site.deposits, &Deposit::resource, deposit.resource))
            known->richness = std::max(known->richness, deposit.richness);
        else
            site.deposits.push_back(deposit);
    }
}

/// Land is taken only by arriving at it while it is empty.
void finish_moving(Country& country, HouseId id, SiteId site) {
    House& house = country[id];
    Village& village = house.village;
    if (country[site].holder) {
        visit(country, id, site);
        country.note(id, {.what = Happening::forestalled, .site = site});
        return;
    }
    // Their routes and provisions were for the old home.
    call_off_unstarted(country, id, Ending::expired, {});
    const SiteId old = std::exchange(village.site, site);
    country[old].holder = {};
    country[site].holder = id;
    std::erase_if(house.sightings, [&](const Sighting& one) { return one.site == site; });
    sight(country, id, old, true);
    std::erase_if(village.buildings, [&](const Building& building) {
        return !building.is_standing || !country.rules[building.kind].spec->is_portable;
    });
    village.buildings.resize(std::min<std::size_t>(village.buildings.size(), country[site].plots));
    abandon(country, id, capacity_of(country.rules, village.buildings));
    house.has_prospected = false;
    house.saw_all.reset();
    restate(country, id);
    country.note(id, {.what = Happening::moved, .site = site});
    for (const Contact& contact : house.contacts) {
        hear(country, contact.house, id, Source::envoy);
        country.note(contact.house, {.what = Happening::moved, .with = id, .site = site});
    }
}

} // namespace

void tend_errands(Country& country, HouseId id) {
    Village& village = country[id].village;
    for (Building& building : village.buildings)
        if (building.ready <= country.now())
            finish_works(country, id, building);
    for (const Errand& errand : std::exchange(village.errands, {})) {
        if (errand.ends > country.now()) {
            village.errands.push_back(errand);
        } else if (errand.verb == Verb::scout) {
            finish_scouting(country, id);
        } else if (errand.verb == Verb::prospect) {
            finish_prospecting(country, id);
        } else if (errand.verb == Verb::move) {
            finish_moving(country, id, errand.site);
            country.wake(id);
        }
    }
}

} // namespace kith::houses
