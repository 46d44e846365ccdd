#include "world/founding/households.hpp"

#include "world/view/majority.hpp"
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace kith {
namespace {

std::string_view family_name(std::string_view name) {
    return name.substr(name.rfind(' ') + 1);
}

class Census {
public:
    Census(World& world, Survey& survey, const Roster& roster, Diagnostics& diagnostics)
        : world_(world), people_(world.people), spec_(world.pack.census), survey_(survey), roster_(roster),
          diagnostics_(diagnostics), residents_(survey.plots.size()) {}

    void run(std::uint32_t population) {
        people_.persons.resize(population);
        people_.names.resize(population);
        std::vector<PersonId> homeless = house_the_named();
        for (PersonId id(roster_.size()); id.index < population; ++id.index)
            homeless.push_back(id);
        if (!homeless.empty())
            share_out(homeless);
        for (std::size_t i = 0; i < residents_.size(); ++i) {
            Place& place = survey_.places.places[i];
            const bool fits_residents = place.is_sealed || survey_.plots[i].is_added;
            if (residents_[i] > 0 || world_.rules[place.kind].is_home)
                place.capacity = fits_residents ? residents_[i] : std::max(place.capacity, residents_[i]);
        }
    }

private:
    std::size_t largest_household() const { return std::max<std::size_t>(spec_.household_sizes.size(), 1); }

    /// Returns those whose rows name no home. Someone whose partner has one moves in with them.
    std::vector<PersonId> house_the_named() {
        for (PersonId id(0); id.index < roster_.size(); ++id.index) {
            people_.names[id.index] = roster_[id.index].row->name.text;
            if (const PersonId partner = roster_[id.index].partner)
                pair(id, partner);
        }
        std::map<PlaceId, std::vector<PersonId>> by_home;
        std::vector<PersonId> homeless;
        for (PersonId id(0); id.index < roster_.size(); ++id.index) {
            const PersonId partner = people_.persons[id.index].partner;
            const PlaceId home =
                roster_[id.index].home || !partner ? roster_[id.index].home : roster_[partner.index].home;
            if (home)
                by_home[home].push_back(id);
            else if (!partner)
                homeless.push_back(id);
            else if (id < partner)
                homeless.insert(homeless.end(), {id, partner});
        }
        for (const auto& [home, members] : by_home) {
            if (members.size() <= 2 * largest_household()) {
                move_in(members, home);
                continue;
            }
            // So many are lodgers, and not one family.
            for (const PersonId id : members)
                if (const PersonId partner = people_.persons[id.index].partner;
                    !partner || !std::binary_search(members.begin(), members.end(), partner))
                    move_in({&id, 1}, home);
                else if (id < partner)
                    move_in(std::array{id, partner}, home);
        }
        return homeless;
    }

    void pair(PersonId a, PersonId b) {
        if (people_.persons[a.index].partner || people_.persons[b.index].partner)
            return;
        people_.persons[a.index].partner = b;
        people_.persons[b.index].partner = a;
    }

    /// Homes are no use on an island with nothing else on it.
    std::vector<PlaceId> list_homes() const {
        const auto island_of = [&](std::size_t i) {
            return world_.mesh().island_of(survey_.plots[i].door.polygon);
        };
        std::set<IslandId> lively{survey_.main_island};
        for (std::size_t i = 0; i < survey_.plots.size(); ++i)
            if (const PlaceKindId kind = survey_.places.places[i].kind;
                kind && !world_.rules[kind].is_home && !survey_.places.places[i].is_sealed)
                lively.insert(island_of(i));
        std::vector<PlaceId> homes;
        std::vector<PlaceId> cut_off;
        for (PlaceId id(0); id.index < survey_.plots.size(); ++id.index)
            if (const Place& place = survey_.places[id];
                place.venue == id && world_.rules[place.kind].is_home)
                (lively.contains(island_of(id.index)) ? homes : cut_off).push_back(id);
        return homes.empty() ? cut_off : homes;
    }

    std::vector<std::uint32_t> room_in(std::span<const PlaceId> homes, std::size_t people) {
        std::vector<std::uint32_t> room;
        for (const PlaceId id : homes)
            room.push_back(survey_.places[id].capacity -
                           std::min(survey_.places[id].capacity, residents_[id.index]));
        double total = std::accumulate(room.begin(), room.end(), 0.0);
        world_.room_in_homes = static_cast<std::uint64_t>(total) + people_.size() - people;
        if (total >= static_cast<double>(people))
            return room;
        const std::string crowding =
            fmt::format("crowded {} people into homes with room for {}", people, total);
        if (std::any_of(homes.begin(), homes.end(), [&](PlaceId id) { return survey_.places[id].is_sealed; }))
            diagnostics_.note(survey_.where, crowding);
        else
            diagnostics_.warning(survey_.where, crowding,
                                 "lower the population, or add homes or beds to the level");
        if (total == 0) {
            room.assign(room.size(), 1);
            total = static_cast<double>(room.size());
        }
        for (std::uint32_t& beds : room)
            beds = static_cast<std::uint32_t>(std::ceil(beds * static_cast<double>(people) / total));
        return room;
    }

    /// Every home takes about the same share of its room, in whole households.
    void share_out(std::span<const PersonId> homeless) {
        const std::vector<PlaceId> homes = list_homes();
        if (homes.empty())
            return diagnostics_.error(survey_.where, "the level has no home for people to live in",
                                      "give a place a kind that has 'home: true', or set 'furnish: true'");
        std::vector<std::uint32_t> room = room_in(homes, homeless.size());
        const double share =
            static_cast<double>(homeless.size()) / std::accumulate(room.begin(), room.end(), 0.0);
        double owed = 0;
        for (bool is_first_round = true; !homeless.empty(); is_first_round = false)
            for (std::size_t i = 0; i < homes.size(); ++i) {
                owed += room[i] * (is_first_round ? share : 1);
                while (owed > 0 && room[i] > 0 && !homeless.empty()) {
                    const std::size_t size =
                        next_household(homeless, room[i], residents_[homes[i].index] == 0);
                    move_in(homeless.first(size), homes[i]);
                    homeless = homeless.subspan(size);
                    room[i] -= std::min<std::size_t>(size, room[i]);
                    owed -= static_cast<double>(size);
                }
            }
    }

    /// One family fills a small house. Named people are not made a family with anyone but their partner.
    std::size_t next_household(std::span<const PersonId> homeless, std::size_t room, bool is_empty) const {
        if (homeless.front().index < roster_.size())
            return homeless.size() > 1 && people_.persons[homeless[0].index].partner == homeless[1] ? 2 : 1;
        std::size_t size = room;
        if (!is_empty || room > largest_household()) {
            const std::vector<float>& weights = spec_.household_sizes;
            float roll = Random(world_.seed, homeless.front().index, "household").unit() *
                         std::accumulate(weights.begin(), weights.end(), 0.0F);
            for (size = 1; size < weights.size() && roll >= weights[size - 1]; ++size)
                roll -= weights[size - 1];
        }
        return std::min({size, room, homeless.size()});
    }

    void move_in(std::span<const PersonId> members, PlaceId home) {
        for (std::size_t i = 0; i < members.size(); ++i) {
            Person& person = people_.persons[members[i].index];
            person.home = home;
            person.bed_rank = residents_[survey_.places[home].venue.index]++;
            person.next_kin = members[(i + 1) % members.size()];
            person.household = static_cast<std::uint16_t>(members.size());
        }
        if (members.front().index < roster_.size())
            complete_named(members);
        else
            make_family(members);
    }

    static int age_between(Random& random, int youngest, int oldest) {
        return youngest + static_cast<int>(random.below(std::max(oldest - youngest, 0) + 1));
    }

    /// Adults of one name and generation under one roof are taken to be a couple.
    void complete_named(std::span<const PersonId> members) {
        constexpr int generation = 15;
        const auto [youngest, oldest] = spec_.adult_ages;
        for (const PersonId id : members) {
            Random random(world_.seed, id.index, "age");
            people_.persons[id.index].age = roster_[id.index].row->age.value_or(
                age_between(random, youngest, youngest + (oldest - youngest) * 2 / 3));
        }
        for (const PersonId a : members)
            for (const PersonId b : members) {
                const auto [younger, older] =
                    std::minmax(people_.persons[a.index].age, people_.persons[b.index].age);
                if (a < b && younger >= youngest && older - younger <= generation &&
                    family_name(people_.names[a.index]) == family_name(people_.names[b.index]))
                    pair(a, b);
            }
        part_children(members);
    }

    /// Couples are made before ages are drawn, and by the pack's idea of an adult.
    void part_children(std::span<const PersonId> members) {
        for (const PersonId id : members)
            if (Person& person = people_.persons[id.index]; person.partner && person.age < age_of_majority)
                people_.persons[std::exchange(person.partner, {}).index].partner = {};
    }

    void make_family(std::span<const PersonId> members) {
        constexpr int age_gap = 5;
        Random random(world_.seed, members.front().index, "family");
        const auto [youngest, oldest] = spec_.adult_ages;
        const std::size_t adults = members.size() > 1 && random.chance(spec_.couples) ? 2 : 1;
        if (adults == 2)
            pair(members[0], members[1]);
        const int span = oldest - youngest;
        const int head = members.size() > adults
                             ? age_between(random, youngest + span / 5, youngest + span / 2)
                             : age_between(random, youngest, oldest);
        const std::vector<std::string>& families = world_.pack.names.family;
        const std::string family = families.empty() ? "" : ' ' + families[random.below(families.size())];
        for (std::size_t i = 0; i < members.size(); ++i) {
            std::array<int, 2> ages = spec_.child_ages;
            if (i < adults)
                ages = {std::max(youngest, head - age_gap), std::min(oldest, head + age_gap)};
            else if (!random.chance(spec_.children))
                ages = random.chance(0.5F) ? std::array{youngest, youngest + span / 8}
                                           : std::array{oldest - span / 3, oldest};
            const int age = age_between(random, ages[0], ages[1]);
            people_.persons[members[i].index].age = static_cast<std::uint16_t>(age);
            people_.names[members[i].index] = make_name(members[i], family, random);
        }
        part_children(members);
    }

    /// A few tries keep a small town's names apart; a city has namesakes.
    std::string make_name(PersonId id, const std::string& family, Random& random) {
        constexpr std::size_t most_kept_apart = 5000;
        constexpr int tries = 8;
        const std::vector<std::string>& given = world_.pack.names.given;
        if (given.empty())
            return fmt::format("Person {}", id.index);
        std::string name;
        for (int i = 0; i < tries; ++i) {
            name = given[random.below(given.size())] + family;
            if (taken_.size() == most_kept_apart || taken_.insert(name).second)
                break;
        }
        return name;
    }

    World& world_;
    People& people_;
    const CensusSpec& spec_;
    Survey& survey_;
    const Roster& roster_;
    Diagnostics& diagnostics_;
    std::vector<std::uint32_t> residents_; ///< By venue.
    std::set<std::string> taken_;
};

} // namespace

void found_households(World& world, Survey& survey, const Roster& roster, std::uint32_t population,
                      Diagnostics& diagnostics) {
    Census(world, survey, roster, diagnostics).run(population);
}

} // namespace kith
