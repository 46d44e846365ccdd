/// Tickets: actions that the game performs. One is open while its holder has a body and is at the action;
/// otherwise the action runs on Kith's timer.
#pragma once

#include "world/life/situation.hpp"

namespace kith {

enum class TicketResult : std::uint8_t { done, failed, declined };

constexpr std::array<std::string_view, 3> choices_of(TicketResult) {
    return {"done", "failed", "declined"};
}

/// What the game knows someone's open ticket by. JSON holds it exactly.
std::uint64_t ticket_id(PersonId who, const Task& task);
/// Nobody, if it is not open.
PersonId holder_of(const World& world, std::uint64_t ticket);

/// Opens a ticket or cancels one, to suit a situation that is about to be committed.
void review_ticket(World& world, Situation& self);

/// Each closes an open ticket, and commits.
void answer_ticket(World& world, Situation& self, TicketResult result);
void time_out(World& world, Situation& self);

} // namespace kith
