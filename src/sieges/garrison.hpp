/// A siege as the squad sees it: a house with rooms and doors, and fighters at posts in it.
#pragma once

#include "sieges/standoffs.hpp"

namespace kith::sieges {

/// Notes the officers who are near. Once there are any it has the house opened, and then manned.
void stand_to(Standoffs& standoffs, Siege& siege);
/// Whether they have taken up arms, none has been able to fight for a while, and no officer is still making
/// an entry.
bool is_overcome(const Standoffs& standoffs, const Siege& siege);
/// If they are a fighter they lose their kit, have their wounds seen to, and get their own mind back.
void disarm(Standoffs& standoffs, const Holder& holder);
/// Its doors are taken off, and it closes when nobody is near.
void give_back_house(Standoffs& standoffs, Siege& siege);

} // namespace kith::sieges
