/// Everything that the society of one world is, by kind of state.
#pragma once

#include "society/affairs/charter.hpp"
#include "world/state/nearest.hpp"

#include <set>

namespace kith::society {

class Realm final : public CivilLife {
public:
    explicit Realm(Folk& of_folk) : folk(of_folk), world(of_folk.world), outbox(of_folk.outbox) {}

    Folk& folk;
    World& world;
    Outbox& outbox;

    // Given.
    SocietySpec spec;
    Charter charter;
    bool is_switched_on = true;
    // A later module may set these two.
    /// Asked before each arrest. True if the accused will not come, and the case is to stay open.
    std::function<bool(const Case& trial, PersonId constable)> is_defied;
    /// Whether what would be a crime was done in the law's name.
    std::function<bool(const Fact& fact)> is_lawful;

    // Hashed.
    Records records;

    // Derived. The lists of people may hold some who have since gone elsewhere.
    std::vector<std::vector<PersonId>> listed_at; ///< By venue: who lives or works there, in order.
    NearestIndex venues;                          ///< By kind of place, and again as `any_home`.
    std::set<std::pair<Minute, PersonId>> errands;

    bool runs() const { return is_switched_on && spec.is_on && records.is_founded; }
    /// While the calendar is held no day passes, and people live as they would with no society.
    bool keeps_time() const { return runs() && !world.rules.clock.is_held_at(world.now); }
    Minute minute() const { return world.rules.clock.minute_at(world.now); }
    Day days_in_year() const { return static_cast<Day>(world.rules.clock.days_in_year()); }
    /// Keyed by the tick as well.
    Random random(Purpose purpose, PersonId who, std::uint32_t about = 0) const {
        return {world.seed, std::uint64_t{about} << 32 | who.index, purpose,
                static_cast<std::uint64_t>(world.now)};
    }

    const Person& person(PersonId who) const { return world.people.persons[who.index]; }
    Citizen& citizen(PersonId who) { return records.citizens[who.index]; }
    const Citizen& citizen(PersonId who) const { return records.citizens[who.index]; }
    Handle handle_of(PersonId who) const { return world.people.handle_of(who); }
    /// Nobody, if they have left the world or the game.
    PersonId present(Handle handle) const;
    /// They are here, and neither the game nor a class has them for good. Nobody else is made to do anything.
    bool is_free_agent(PersonId who) const { return who && world.people.lives[who.index].follows_own_mind(); }
    bool is_adult(PersonId who) const;
    bool is_confined(PersonId who) const { return citizen(who).confined_until > minute(); }
    float wage_of(PersonId who) const;
    PlaceId home_of(PersonId who) const { return world.places[person(who).home].venue; }
    PlaceId workplace_of(PersonId who) const;
    /// With `who` first.
    std::vector<PersonId> household_of(PersonId who) const;

    std::vector<PersonId> residents_of(PlaceId venue) const;
    /// Those who are paid there.
    std::vector<PersonId> staff_of(PlaceId venue) const;
    /// To be called when someone's home or workplace has changed.
    void list(PersonId who);

    static constexpr PlaceKindId any_home{};
    /// The nearest few of a kind to someone's home, that can be walked to.
    std::vector<PlaceId> venues_near(PersonId who, PlaceKindId kind,
                                     std::size_t most = NearestIndex::most_found) const;

    /// Null if there is none.
    Firm* firm_at(PlaceId venue);
    const Firm* firm_at(PlaceId venue) const { return const_cast<Realm*>(this)->firm_at(venue); }
    Home* home_at(PlaceId venue);
    const Home* home_at(PlaceId venue) const { return const_cast<Realm*>(this)->home_at(venue); }
    Pursuit* pursuit_of(PersonId who);
    const Pursuit* pursuit_of(PersonId who) const { return const_cast<Realm*>(this)->pursuit_of(who); }
    Group* group_numbered(Serial number);
    const Group* group_numbered(Serial number) const {
        return const_cast<Realm*>(this)->group_numbered(number);
    }
    const Annal* annal_numbered(Serial number) const;
    const Departed* departed(Handle who) const;

    /// Gives the world the town's figures, and tells it which places keep their own books.
    void publish();

    bool are_family(PersonId one, PersonId other) const override;
    std::optional<float> dearness_of(GoodId good) const override;
    void note_clock(Minute jump) override;
    void welcome(PersonId who) override;
    void note_job(PersonId who) override;
    void see_off(PersonId who, std::optional<Fate> fate) override;
};

/// The element of a sorted list that has a key, or null.
template <class List, class Key, class Member>
auto* find_sorted(List& list, const Key& key, Member member) {
    const auto found = std::ranges::lower_bound(list, key, {}, member);
    return found != list.end() && std::invoke(member, *found) == key ? &*found : nullptr;
}

/// A whole number, with the fraction as a chance of one more. It is never below zero.
Amount whole(double amount, Random& random);

} // namespace kith::society
