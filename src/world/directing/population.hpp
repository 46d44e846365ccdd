/// People who come and go while the world runs, and the fates that the game can protect them from. No system
/// removes someone or changes their job except through here, which is what makes a protection bind.
#pragma once

#include "world/directing/staging.hpp"

namespace kith {

struct Newcomer {
    std::optional<std::string> name;
    std::optional<int> age;
    PlaceId home; ///< None for one that is near.
    Control control = Control::own_mind;
    /// Of a newborn, who joins that household and is given nothing. `home` is not read.
    PersonId born_to;
    std::span<const PersonId> residents; ///< Of the home that they are born into.
};

bool has_room_for_newcomer(const People& people);
/// They have no tier of their own until it is reviewed.
PersonId add_person(World& world, const Newcomer& newcomer, const Mark& mark, Outbox& outbox);

/// With no fate they are simply taken out. False if they are protected from it.
bool remove_person(World& world, PersonId who, std::optional<Fate> fate, Outbox& outbox);

/// Takes someone from their household to a home: into the household of `joins`, or with nobody into one of
/// their own. Their partner stays theirs. `residents` are those who are in that home already.
void move_house(World& world, PersonId who, PlaceId home, PersonId joins, std::span<const PersonId> residents,
                Outbox& outbox);
/// Parts each from any partner that they had. With nobody as `other` it does only that.
void set_partners(World& world, PersonId one, PersonId other, Outbox& outbox);

/// Present or away.
PersonId find_player(const World& world, std::string_view name);
/// Makes someone who has just been added or brought back a player, and an observer.
void seat_player(World& world, PersonId who, const Mark& mark, Outbox& outbox);
/// Takes a player out of the world, with all that they have kept for their return.
void send_away(World& world, PersonId who, Outbox& outbox);
void bring_back(World& world, PersonId who, const Mark& mark, Outbox& outbox);

struct Appointment {
    JobId job; ///< None to leave them without one.
    ObjectId post;
    SlotId slot;
};

/// The free post nearest to someone's home, in `workplace` if that is given.
std::optional<Appointment> find_post(const World& world, PersonId who, JobId job, PlaceId workplace);
/// False if they are protected from it.
bool change_job(World& world, PersonId who, const Appointment& appointment, Outbox& outbox);

} // namespace kith
