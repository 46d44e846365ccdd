/// Ground, routes and walks.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// The floor under a point, if there is one near, and on a given island.
std::optional<NavPoint> footing(const Battle& battle, const Point& point, IslandId island = {});
IslandId island_at(const Battle& battle, const Point& point);
/// As far as a straight walk gets, sliding along walls.
Point stepped(const Battle& battle, const Point& from, Vec2 offset);
/// The length of the shortest walk, if there is one.
std::optional<float> walk_m(const Battle& battle, const Point& from, const Point& to);
/// None if there is no way. Between two points outside a building it goes round, and never through.
std::vector<Point> way_between(const Battle& battle, const Point& from, const Point& to);

/// By their stance and their nature.
float speed_of(const Battle& battle, const Fighter& fighter, bool is_hurried);
/// It may be called on every thought: a walk that hardly differs is left as it is.
void walk_to(Battle& battle, Fighter& fighter, const Point& goal, float speed_m_s);
void stop(Battle& battle, Fighter& fighter);
/// Reads where their body is.
void take_bearings(Battle& battle, Fighter& fighter);

} // namespace kith::squad
