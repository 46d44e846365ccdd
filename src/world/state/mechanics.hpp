/// Compiling a pack's rules, facts and transfers.
#pragma once

#include "world/state/rulebook.hpp"

namespace kith {

/// Those of `specs` that are paid by the hour, or those that are not.
Deal compile_deal(const Table<TransferSpec>& specs, bool per_hour, const WorldPack& pack,
                  const Vocabulary& vocabulary, std::vector<Heading>& headings);

/// Under which the tally counts a transfer. It is added if it is new.
std::uint16_t heading_of(const std::string& name, GoodId good, std::vector<Heading>& headings);

void compile_mechanics(const WorldPack& pack, const Vocabulary& vocabulary, Rulebook& rules);

} // namespace kith
