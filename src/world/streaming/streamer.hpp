/// Loads the regions round observers and unloads those behind them, within a budget, and takes the bodies of
/// those who are left on unloaded ground.
#pragma once

#include "world/life/outbox.hpp"
#include "world/streaming/residency.hpp"

#include <map>

namespace kith {

struct Streamer {
    StreamingTuning tuning;
    Residency residency;

    // Diagnostic.
    std::map<RegionId, Diagnostic> faults; ///< Of regions that have not been read since.
    Tick behind_since = never;             ///< Regions have been waiting ever since this tick.
};

/// Those of the people's mesh; null unless the level is streamed.
const Regions* regions_of(const World& world);

RegionPlan plan_regions(const Streamer& streamer, const World& world);

/// Loads the regions that a new or restored state says are loaded. False after an error.
bool open_streamer(Streamer& streamer, World& world, Diagnostics& diagnostics);

/// The phase. It does nothing before the tick that is due.
void stream_regions(Streamer& streamer, World& world, Outbox& outbox);
Tick next_streaming(const Streamer& streamer, const World& world);

/// Loads a hold's regions outside the budget, and unloads what that leaves spare. After an error nothing has
/// changed. The hold must be among the streamer's.
bool load_at_once(Streamer& streamer, const Hold& hold, World& world, Outbox& outbox,
                  Diagnostics& diagnostics);

} // namespace kith
