/// Everything that conversation is in one world, by kind of state.
#pragma once

#include "language/customs.hpp"
#include "language/state.hpp"
#include "world/view/majority.hpp"

namespace kith::language {

struct Parlour {
    explicit Parlour(Folk& of_folk) : folk(of_folk), world(of_folk.world) {}

    Folk& folk;
    World& world;

    // Given.
    LanguagePack pack;
    Customs customs;

    // Hashed.
    Dealings dealings;

    // Diagnostic.
    std::vector<Spoken> transcript; ///< The latest lines of all conversations.

    const ConversationSpec& spec() const { return pack.conversation; }
    Minute minute() const { return world.rules.clock.minute_at(world.now); }
    Parties parties(PersonId person, PersonId player) const {
        return {world.people.handle_of(person), world.people.handle_of(player)};
    }
    /// Nobody, if they have left the world or the game.
    PersonId present(Handle handle) const;
    bool is_adult(PersonId who) const { return world.people.persons[who.index].age >= age_of_majority; }
    double distance(PersonId one, PersonId other) const;

    /// Null if there is none.
    Talk* talk_between(const Parties& parties);
    Quest* quest_named(std::string_view name);
    /// Its giver has gone for good, and it was not done.
    bool has_lapsed(const Quest& quest) const;
    /// Made if there is none, in place of the stalest if there is no room.
    Tie& tie_between(const Parties& parties);

    void transcribe(const Parties& parties, bool is_players, std::string text);
};

} // namespace kith::language
