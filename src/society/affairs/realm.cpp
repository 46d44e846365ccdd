#include "society/affairs/realm.hpp"

#include "society/affairs/estates.hpp"
#include "society/affairs/families.hpp"
#include "world/view/majority.hpp"

namespace kith::society {

PersonId Realm::present(Handle handle) const {
    const PersonId who = world.people.find(handle);
    return who && world.people.lives[who.index].is_present() ? who : PersonId();
}

bool Realm::is_adult(PersonId who) const {
    return person(who).age >= age_of_majority;
}

float Realm::wage_of(PersonId who) const {
    const JobId job = person(who).job;
    return job ? world.rules.jobs[job.index].wage_per_hour : 0;
}

PlaceId Realm::workplace_of(PersonId who) const {
    const ObjectId post = person(who).post;
    return post ? world.places[post].venue : PlaceId();
}

std::vector<PersonId> Realm::household_of(PersonId who) const {
    std::vector<PersonId> household{who};
    for (PersonId kin = person(who).next_kin; kin != who; kin = person(kin).next_kin)
        household.push_back(kin);
    return household;
}

std::vector<PersonId> Realm::residents_of(PlaceId venue) const {
    std::vector<PersonId> residents = listed_at[venue.index];
    std::erase_if(residents, [&](PersonId who) {
        return home_of(who) != venue || !world.people.lives[who.index].is_present() || folk.is_player(who);
    });
    return residents;
}

std::vector<PersonId> Realm::staff_of(PlaceId venue) const {
    std::vector<PersonId> staff = listed_at[venue.index];
    std::erase_if(staff, [&](PersonId who) { return workplace_of(who) != venue || wage_of(who) == 0; });
    return staff;
}

void Realm::list(PersonId who) {
    for (const PlaceId venue : {home_of(who), workplace_of(who)}) {
        if (!venue)
            continue;
        std::vector<PersonId>& listed = listed_at[venue.index];
        if (listed.size() == listed.capacity())
            std::erase_if(listed, [&](PersonId old) {
                return world.people.lives[old.index].control == Control::gone ||
                       (home_of(old) != venue && workplace_of(old) != venue);
            });
        if (const auto place = std::ranges::lower_bound(listed, who); place == listed.end() || *place != who)
            listed.insert(place, who);
    }
}

std::vector<PlaceId> Realm::venues_near(PersonId who, PlaceKindId kind, std::size_t most) const {
    const auto island_of = [&](PlaceId venue) {
        return world.mesh().island_of(world.places.site_of(world.places[venue].door).polygon);
    };
    const PlaceId home = home_of(who);
    std::array<std::uint32_t, NearestIndex::most_found> rows{};
    const std::size_t count =
        venues.find(world.places[home].position, kind.index, std::span(rows).first(most));
    std::vector<PlaceId> near;
    near.reserve(count);
    for (const std::uint32_t row : std::span(rows).first(count))
        if (island_of(PlaceId(row)) == island_of(home))
            near.emplace_back(row);
    return near;
}

Firm* Realm::firm_at(PlaceId venue) {
    return find_sorted(records.firms, venue, &Firm::place);
}

Home* Realm::home_at(PlaceId venue) {
    return find_sorted(records.homes, venue, &Home::place);
}

Pursuit* Realm::pursuit_of(PersonId who) {
    return find_sorted(records.pursuits, who, &Pursuit::who);
}

Group* Realm::group_numbered(Serial number) {
    return find_sorted(records.groups, number, &Group::number);
}

const Annal* Realm::annal_numbered(Serial number) const {
    return find_sorted(records.annals, number, &Annal::number);
}

const Departed* Realm::departed(Handle who) const {
    return find_sorted(records.departed, who, &Departed::who);
}

/// In the order of `declare`.
void Realm::publish() {
    std::vector<float>& common = world.common;
    common.clear();
    world.trading.clear();
    if (!runs())
        return;
    const Census& census = records.census;
    const auto people = static_cast<float>(census.people);
    common = {keeps_time() ? 1.0F : 0.0F,
              people,
              static_cast<float>(census.adults),
              people / static_cast<float>(std::max<std::uint64_t>(records.room, 1)),
              static_cast<float>(records.treasury),
              static_cast<float>(records.year),
              records.luck,
              static_cast<float>(records.shut_firms)};
    for (const Entry<double>& sum : census.sums)
        common.push_back(static_cast<float>(sum.value / std::max(census.adults, 1U)));
    for (const Entry<float>& figure : records.figures)
        common.push_back(figure.value);
    for (const Entry<Times>& times : records.times)
        common.push_back(times.value.are_on);
    for (const Ware& ware : records.wares)
        common.push_back(ware.price);
    for (const Entry<float>& policy : records.policies)
        common.push_back(policy.value);
    if (!keeps_time())
        return;
    world.trading.resize(world.places.places.size());
    for (const Firm& firm : records.firms)
        world.trading[firm.place.index] = firm.is_shut ? Trading::shut : Trading::open;
}

bool Realm::are_family(PersonId one, PersonId other) const {
    const Handle theirs = handle_of(other);
    return std::ranges::any_of(citizen(one).kin, [&](const Kin& kin) {
        return kin.who == theirs && kin.relation != Relation::former_spouse;
    });
}

std::optional<float> Realm::dearness_of(GoodId good) const {
    const auto ware = std::ranges::find(records.wares, good, &Ware::good);
    return runs() && ware != records.wares.end() ? std::optional(ware->price / ware->opening_price)
                                                 : std::nullopt;
}

void Realm::note_clock(Minute jump) {
    // A game that keeps its own time corrects ours often, and an errand should then keep its hour.
    constexpr Minute largest_correction = 60;
    records.founded += jump;
    publish();
    if (std::abs(jump) <= largest_correction)
        return;
    for (Citizen& one : records.citizens)
        one.confined_until = one.confined_until > minute() - jump ? one.confined_until + jump : 0;
    for (Engagement& engagement : world.agenda.engagements)
        if (engagement.action)
            for (Minute* time : {&engagement.leaves, &engagement.from, &engagement.to})
                *time += jump;
    std::ranges::stable_sort(world.agenda.engagements, {},
                             [](const Engagement& one) { return std::pair(one.who, one.from); });
    errands.clear();
    for (Pursuit& pursuit : records.pursuits)
        if (pursuit.errand)
            errands.emplace(pursuit.due += jump, pursuit.who);
}

void Realm::welcome(PersonId who) {
    enrol(*this, who);
    list(who);
}

void Realm::note_job(PersonId who) {
    list(who);
}

void Realm::see_off(PersonId who, std::optional<Fate> fate) {
    wind_up(*this, who, fate);
}

Amount whole(double amount, Random& random) {
    return static_cast<Amount>(
        std::clamp(amount + random.unit(), 0.0, static_cast<double>(largest_transfer)));
}

} // namespace kith::society
