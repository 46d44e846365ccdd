/// The leaves by which a behaviour acts on the world.
#pragma once

#include "agents/specs.hpp"
#include "decide/behaviour/palette.hpp"

namespace kith::agents {

enum class Verb : std::uint16_t {
    service, ///< A `Service` that runs a query.
    move_to,
    act,
    face,
    turn,
    emit,
    find_point,
    queue_job,
    take_job,
    finish_job,
    set_door,
    game_leaf,
};

/// The standard nodes, then ours, and then the pack's.
std::vector<behaviour::NodeModel> list_models(const Table<LeafSpec>& leaves, Diagnostics& diagnostics);

} // namespace kith::agents
