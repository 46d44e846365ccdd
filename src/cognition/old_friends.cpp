#include "cognition/old_friends.hpp"

#include "mind/psyche/bonds.hpp"

#include <algorithm>

namespace kith::cognition {
namespace {

void befriend(Folk& folk, PersonId one, PersonId other) {
    for (const auto& [who, whom] : {std::pair(one, other), {other, one}})
        keep_bond(folk.inside(who), whom).regard = folk.nature.old_friends;
}

/// Each takes the next older who is no kin, and the oldest look the other way.
void befriend_by_age(Folk& folk, std::vector<PersonId>& street) {
    std::ranges::stable_sort(street, {},
                             [&](PersonId who) { return folk.world.people.persons[who.index].age; });
    for (auto one = street.begin(); one != street.end(); ++one) {
        const auto is_stranger = [&](PersonId other) {
            return bond_with(folk.inside(*one), other)[Regard::familiarity] == 0 &&
                   !folk.are_kin(*one, other);
        };
        if (const auto older = std::find_if(one + 1, street.end(), is_stranger); older != street.end())
            befriend(folk, *one, *older);
        else if (const auto younger = std::find_if(std::reverse_iterator(one), street.rend(), is_stranger);
                 younger != street.rend())
            befriend(folk, *one, *younger);
    }
}

} // namespace

void make_old_friends(Folk& folk) {
    const RelationshipsSpec& spec = folk.pack.relationships;
    const std::size_t people = folk.world.people.size();
    if (spec.old_friends.empty() || people < spec.old_friends_from)
        return;
    std::vector<PersonId> street;
    for (PersonId who(0); who.index < people; ++who.index) {
        street.push_back(who);
        const std::size_t left = people - who.index - 1;
        if (left == 0 || (street.size() == neighbourhood && left >= neighbourhood / 2)) {
            befriend_by_age(folk, street);
            street.clear();
        }
    }
}

} // namespace kith::cognition
