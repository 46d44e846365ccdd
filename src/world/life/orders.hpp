/// Orders, by which the game or a behaviour moves someone; and roles, in which a behaviour carries out an
/// action.
#pragma once

#include "world/life/situation.hpp"

namespace kith {

/// With neither an intent nor anywhere to go, it is to stop.
struct Order {
    std::optional<Intent> intent;
    std::optional<NavPoint> goal;
    ObjectId near; ///< For a plain walk: the object that its goal is beside.
    float pace = 1;
    Aim aim;
};

/// In place of any other. It is under way while their part `has_order`.
void give_order(World& world, PersonId who, const Order& order, Outbox& outbox);

/// Where someone would do an action if told to, or why they cannot. It changes nothing.
Offer offer_for_order(const World& world, PersonId who, ActionId action, ObjectId object = {});
/// It holds against everything.
Intent ordered(ActionId action, const Offer& offer);

/// Hands someone who is at an action that runs a behaviour over to that.
void enter_role(World& world, PersonId who, Outbox& outbox);
/// The task of someone's role; null if they have none, or its object has gone.
const Task* role_of(const World& world, PersonId who, const Life& life);
/// Makes a role their task again, where they stand. `commit` then halts its behaviour. With no role it does
/// nothing.
void leave_role(Situation& self);

/// Halts someone's behaviour, if one moves them. In a role, they go on with its action by the clock.
void break_off_behaviour(World& world, PersonId who, Outbox& outbox);

} // namespace kith
