/// The last resort: a walker who has been held up for too long stops waiting, and brushes past or through
/// whoever is in its way. Walls hold it as they do anyone.
#pragma once

#include "space/crowd/manners.hpp"

namespace kith::crowd {

/// Where waiting gets a walker nowhere: between walls too near for two, or in a throng that stands.
bool is_cramped(const Situation& situation, const Body& body);

/// Keeps count of the time that a walker loses in and around such places.
void note_delay(const Body& moved, Vec2 route_velocity, bool is_cramped, const CrowdTuning& tuning,
                Progress& progress);

bool must_slip(const Situation& situation);

/// In place of all other manners.
void slip(const Situation& situation, Intent& intent);

} // namespace kith::crowd
