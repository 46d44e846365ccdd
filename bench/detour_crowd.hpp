/// The peer's crowd: DetourCrowd at 10 Hz, with the settings that its demo starts with.
#pragma once

#include "detour_mesh.hpp"
#include "walking.hpp"

namespace kith::bench {

struct DetourFigures : WalkingFigures {
    std::size_t routed = 0; ///< Walkers with a whole path to their goal. The others walk part of the way.
    /// The share of walkers with more others in range than the 32 that dtCrowd looks at.
    double blinkered_share = 0;
};

/// Times `dtCrowd::update` alone. Three of its limits are kept from deciding the result:
/// - Paths are found beforehand and at any length. Its own queue would take minutes over 10,000 requests,
///   and cuts a path at 256 polygons.
/// - It reads only the first 32 walkers in range, not the nearest, so in a dense trial the range is
///   shortened until they fit.
/// - Its proximity grid has a 16-bit pool, so a trial with more than 16,383 walkers throws.
DetourFigures run_detour_crowd(const DetourMesh& mesh, const Trial& trial);

} // namespace kith::bench
