#include "city/fabric/moving.hpp"

#include "city/fabric/readings.hpp"
#include "society/affairs/annals.hpp"
#include "society/affairs/families.hpp"
#include "society/affairs/money.hpp"

namespace kith::fabric {
namespace {

using society::Realm;

/// The eldest of each household.
std::vector<PersonId> heads_at(const Realm& realm, PlaceId venue) {
    std::vector<PersonId> heads = realm.residents_of(venue);
    std::erase_if(heads, [&](PersonId who) {
        for (PersonId kin = realm.person(who).next_kin; kin != who; kin = realm.person(kin).next_kin)
            if (std::pair(realm.person(kin).age, kin) > std::pair(realm.person(who).age, who))
                return true;
        return false;
    });
    return heads;
}

/// Those nearby, and a few anywhere that can be walked to.
std::vector<Row> homes_seen_by(const Borough& borough, PersonId head, Random& random) {
    constexpr int few = 40;
    const Realm& realm = borough.realm;
    const Places& places = borough.world.places;
    const auto island_of = [&](PlaceId venue) {
        return borough.world.mesh().island_of(places.site_of(places[venue].door).polygon);
    };
    std::vector<PlaceId> seen = realm.venues_near(head, Realm::any_home);
    for (int i = 0; i < few && !realm.records.homes.empty(); ++i)
        seen.push_back(realm.records.homes[random.below(realm.records.homes.size())].place);
    std::vector<Row> rows;
    for (const PlaceId venue : seen)
        if (const std::optional<Row> row = borough.row_of(venue);
            row && venue != realm.home_of(head) && island_of(venue) == island_of(realm.home_of(head)) &&
            std::ranges::count(rows, *row) == 0)
            rows.push_back(*row);
    return rows;
}

bool is_open_to(const Borough& borough, Row row, const Move& move) {
    if (borough.is_held && borough.is_held(borough[row].place))
        return false;
    const Fitness fitness = borough.world.locality.fitness_of(borough[row].place);
    return move.squats ? fitness != Fitness::unsafe && borough.project_at(row) == nullptr &&
                             borough.realm.residents_of(borough[row].place).empty()
                       : fitness == Fitness::fit;
}

/// By how many it would be overfull.
int shortfall_at(const Borough& borough, Row row, PersonId head) {
    return std::max(borough.realm.person(head).household - room_in(borough.realm, borough[row].place), 0);
}

void move_household(Borough& borough, PersonId head, Row to, const Move& move, Serial cause,
                    std::string why) {
    Realm& realm = borough.realm;
    const PlaceId old = realm.home_of(head);
    std::vector<PersonId> movers = realm.household_of(head);
    std::erase_if(movers, [&](PersonId who) { return !borough.world.people.lives[who.index].is_present(); });
    society::move_in(realm, movers, borough[to].place, {});
    borough[to].is_squatted |= move.squats;
    const Serial annal = record(realm, {.kind = move.fact,
                                        .subject = head,
                                        .place = borough[to].place,
                                        .detail = borough.world.places[old].name,
                                        .causes = {cause, move.squats ? borough[to].annal : 0},
                                        .others = {movers.begin() + 1, movers.end()},
                                        .why = std::move(why)});
    if (move.squats)
        borough[to].annal = annal;
    count_occupants(borough, to);
    if (const std::optional<Row> from = borough.row_of(old))
        count_occupants(borough, *from);
}

bool look_for_home(Borough& borough, PersonId head, Row from, const Move& move, Random& random) {
    std::optional<Row> best;
    float most = 0;
    for (const Row row : homes_seen_by(borough, head, random))
        if (is_open_to(borough, row, move) && (move.squats || shortfall_at(borough, row, head) == 0))
            if (const float liking = weigh(borough, move.prefers, {row, head}); liking > most) {
                best = row;
                most = liking;
            }
    if (best)
        move_household(borough, head, *best, move, 0, reasons_of(borough, move.per_year, {from, head}));
    return best.has_value();
}

} // namespace

void let_households_move(Borough& borough, Row row) {
    const Realm& realm = borough.realm;
    if (borough.bylaws.moves.empty() || !borough.is_home(row))
        return;
    Random random = borough.random("moving house", row);
    const auto is_free = [&](PersonId who) { return realm.is_free_agent(who) && !realm.is_confined(who); };
    for (const PersonId head : heads_at(realm, borough[row].place))
        for (const Move& move : borough.bylaws.moves)
            if (borough.comes_up(weigh(borough, move.per_year, {row, head}), random) &&
                realm.is_adult(head) && std::ranges::all_of(realm.household_of(head), is_free) &&
                look_for_home(borough, head, row, move, random))
                break;
}

void displace(Borough& borough, Row row, Serial cause) {
    const Move& move = borough.bylaws.displaced;
    Random random = borough.random("displacement", row);
    for (const PersonId head : heads_at(borough.realm, borough[row].place)) {
        std::vector<Row> homes = homes_seen_by(borough, head, random);
        std::erase_if(homes, [&](Row home) { return !is_open_to(borough, home, {}); });
        const auto best = std::ranges::max_element(homes, {}, [&](Row home) {
            return std::pair(-shortfall_at(borough, home, head), weigh(borough, move.prefers, {home, head}));
        });
        if (best != homes.end())
            move_household(borough, head, *best, move, cause, {});
    }
}

void count_occupants(Borough& borough, Row row) {
    const Realm& realm = borough.realm;
    Building& building = borough[row];
    const std::vector<PersonId> residents = realm.residents_of(building.place);
    double money = 0;
    double adults = 0;
    for (const PersonId who : residents)
        if (realm.is_adult(who)) {
            money += static_cast<double>(money_of(realm, society::account_of(who)));
            ++adults;
        }
    building.wealth = static_cast<float>(money / std::max(adults, 1.0));
    building.residents = static_cast<std::uint32_t>(residents.size());
    building.staff = static_cast<std::uint32_t>(realm.staff_of(building.place).size());
    building.is_squatted = building.is_squatted && !residents.empty();
    if (!residents.empty())
        building.empty_days = 0;
    borough.publish(row);
}

} // namespace kith::fabric
