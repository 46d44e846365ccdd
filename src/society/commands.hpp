/// The game's say in a society. Each sets off one of the pack's own rules, so protections still hold.
#pragma once

#include "society/affairs/realm.hpp"
#include "world/view/module.hpp"

namespace kith::society {

std::vector<CommandType> society_commands(Realm& realm);

/// Refuses whatever needs a society, if none is running.
std::optional<Reply> lack_of_society(const Realm& realm);

} // namespace kith::society
