#include "houses/villages/country.hpp"

#include "core/hash.hpp"
#include "world/life/outbox.hpp"

namespace kith::houses {
namespace {

Hour next_turn_of(const House& house) {
    if (house.is_gone)
        return no_hour;
    Hour next = std::min(house.village.next_day, house.controller.wakes);
    for (const Building& building : house.village.buildings)
        next = std::min(next, building.ready);
    for (const Errand& errand : house.village.errands)
        next = std::min(next, errand.ends);
    for (const Deal& deal : house.deals)
        next = std::min(next, deal.next);
    return house.mandate.is_open ? std::min(next, house.mandate.until) : next;
}

} // namespace

Hour Country::hours_to(HouseId id, SiteId site) const {
    return std::min(hours_between(rules, site_of(id).position, (*this)[site].position), hours_in(1e5));
}

void Country::reschedule(HouseId id) {
    turns.resize(records.houses.size(), no_hour);
    const Hour next = next_turn_of((*this)[id]);
    if (next == turns[id.index])
        return;
    agenda.erase({std::exchange(turns[id.index], next), id});
    if (next != no_hour)
        agenda.emplace(next, id);
}

void Country::wake(HouseId id) {
    House& house = (*this)[id];
    if (has_planner(house))
        house.controller.wakes = std::min(house.controller.wakes, now() + 1);
    reschedule(id);
}

void Country::note(HouseId id, Note note) {
    House& house = (*this)[id];
    if (const FactKindId kind = facts[static_cast<std::size_t>(note.what)];
        kind && house.role == Role::human && !note.is_own) {
        Outbox outbox;
        outbox.facts.push_back(
            {.kind = kind, .tick = world.now, .detail = (*this)[note.with ? note.with : id].title});
        post(outbox, world);
    }
    note.hour = now();
    ++house.notes_written;
    house.diary.push_back(std::move(note));
    if (house.diary.size() > spec.limits.diary)
        house.diary.erase(house.diary.begin(), house.diary.end() - spec.limits.diary);
}

bool has_planner(const House& house) {
    return !house.is_gone && (house.role != Role::human || house.mandate.is_open);
}

Hands hands_away(const House& house) {
    std::int64_t away = 0;
    for (const Deal& deal : house.deals)
        away += deal.set_out ? deal.carriers : 0;
    for (const Building& building : house.village.buildings)
        away += building.builders;
    for (const Errand& errand : house.village.errands)
        away += errand.hands;
    return static_cast<Hands>(std::min<std::int64_t>(away, most_hands));
}

Hands idle_hands(const House& house) {
    std::int64_t idle = house.village.workers - hands_away(house);
    for (const Building& building : house.village.buildings)
        idle -= building.staff;
    return static_cast<Hands>(std::max<std::int64_t>(idle, -most_hands));
}

std::vector<const Deal*> deals_of(const Country& country, HouseId id) {
    std::vector<const Deal*> deals;
    for (const Deal& deal : country[id].deals)
        deals.push_back(&deal);
    for (const Contact& contact : country[id].contacts)
        for (const Deal& deal : country[contact.house].deals)
            if (deal.to.house == id && deal.ending == Ending::none)
                deals.push_back(&deal);
    std::ranges::stable_sort(deals, {}, [&](const Deal* deal) { return deal->side_of(id).number; });
    return deals;
}

const Deal* find_deal(const Country& country, HouseId id, Serial number) {
    for (const Deal* deal : deals_of(country, id))
        if (deal->side_of(id).number == number)
            return deal;
    return nullptr;
}

Deal* find_deal(Country& country, HouseId id, Serial number) {
    return const_cast<Deal*>(find_deal(std::as_const(country), id, number));
}

std::uint64_t hash_houses(const Country& country) {
    return hash_of(country.world.ledger.book_of(Account::Holder::holding), hash_of(country.records));
}

} // namespace kith::houses
