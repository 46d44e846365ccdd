/// Looking up what the ports of leaves name.
#pragma once

#include "agents/classes.hpp"

namespace kith::agents {

void bind_leaves(ClassRule& rule, const AgentsPack& pack, const WorldPack& world_pack,
                 const Vocabulary& vocabulary);
/// Once the world has places.
void bind_places(ClassRule& rule, const Places& places, Diagnostics& diagnostics);

/// The port of a node that takes a point; null if it has none.
const behaviour::Argument* point_port(const behaviour::Program& program, behaviour::Index node);

} // namespace kith::agents
