/// The one door: each command is checked against the world as it stands, and then applied or refused.
#pragma once

#include "world/life/outbox.hpp"
#include "world/view/module.hpp"

namespace kith {

std::vector<CommandType> world_commands(World& world, Outbox& outbox);

} // namespace kith
