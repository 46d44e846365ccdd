/// Answering from memory: which memory bears on a question, whether it may be told, and how it is put.
#pragma once

#include "language/mentions.hpp"
#include "language/turn.hpp"

namespace kith::language {

/// Whether someone would tell a player this: they believe it, it is not forbidden, and if it is a secret they
/// would confide it.
bool would_tell(const Parlour& parlour, PersonId person, PersonId player, const Memory& memory);

/// Completes an open question with the memory that answers it, or else with what it is really about. It
/// changes nothing.
void search_memory(Speech& question, const Line& line, const Referents& referents, const Parlour& parlour);

/// The weightiest memory that they would tell, among those that `counts`.
std::optional<Memory> best_memory(const Turn& turn,
                                  const std::function<bool(const Memory&, const Lore&)>& counts);

/// A memory in the first person.
std::string retold(const Turn& turn, const Memory& memory);
/// Says it, with how they know. The player then knows it too.
void disclose(Turn& turn, const Memory& memory);

} // namespace kith::language
