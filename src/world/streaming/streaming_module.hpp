/// Streaming as a simulation sees it: its section of the pack, its state, its phase, its commands and its
/// query.
#pragma once

#include "world/streaming/streamer.hpp"
#include "world/view/module.hpp"

namespace kith {

/// For a level that is not streamed it has no state and does no work.
Module streaming_module(Streamer& streamer, World& world, Outbox& outbox);

} // namespace kith
