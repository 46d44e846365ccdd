/// Promises, and quests, which are promises that someone asks for and pays to have kept.
#pragma once

#include "language/replies.hpp"

namespace kith::language {

void take_promise(Turn& turn, const Heard& heard);
/// The earliest that this player owes this person in a good, or in any. Null if there is none.
Promise* promise_of(const Turn& turn, GoodId good);
/// Counts goods that were handed over towards a promise. False if none was owed.
bool deliver(Turn& turn, const Ware& ware, Amount amount);
/// As a conversation opens: coming back keeps some promises, and the rest are brought up.
void follow_up(Turn& turn, bool is_greeting);
/// Those that are overdue are broken, or lapse if only the game could tell.
void call_in_promises(Parlour& parlour);

/// Their own quest, or word of someone else's.
void offer_work(Turn& turn, Talk& talk);
/// False if they have none that is open.
bool offer_quest(Turn& turn, Talk& talk);
void undertake_quest(Turn& turn, Talk& talk);

Reply add_quest(Parlour& parlour, const AddQuest& command);
CommandType settle_promise_command(Parlour& parlour);

} // namespace kith::language
