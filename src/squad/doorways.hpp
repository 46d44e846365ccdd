/// Ways into rooms, and where to stand on either side of them.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

inline Point before(const Doorway& doorway, float by_m) {
    return moved(doorway.sill, doorway.inward * -by_m);
}

/// Null for open ground that is no place.
const LevelPlace* place_beyond(const Battle& battle, const Doorway& doorway);
/// A door as it is come to from a point.
Doorway doorway_of(const Battle& battle, const WayDoor& door, const Point& from);
/// The doors that lead into a room, or into a building from outside.
std::vector<Doorway> doorways_into(const Battle& battle, const LevelPlace& place);

struct WayInto {
    Doorway doorway;
    bool is_second_choice = false; ///< A nearer one has served them badly.
};

/// The best by the walk to it and by what the side has learnt. A place with no door is entered where the way
/// to its middle crosses into it.
std::optional<WayInto> choose_way_into(const Battle& battle, SideId side, const LevelPlace& place,
                                       const Point& from);
/// The outer door by which to leave the building that a point is in: the one that the side came in by, or
/// else the nearest.
std::optional<Doorway> way_out(const Battle& battle, SideId side, const Point& from);
/// The door that someone at a point would go through next: near, and rather a shut one.
const WayDoor* next_door(const Battle& battle, const Point& from);

/// Whether a side has cleared a room recently enough to trust at a tick.
bool was_cleared(const Battle& battle, SideId side, const LevelPlace& room, Tick as_of);
void note_cleared(Battle& battle, SideId side, const LevelPlace& room);
/// Those of a building or a storey that are yet to be cleared in an errand. None for any other target.
std::vector<const LevelPlace*> rooms_to_clear(const Battle& battle, SideId side, const Errand& errand);

/// Along the wall beside a door, out of sight of the room.
std::vector<Point> stack_posts(const Battle& battle, const Doorway& doorway, std::size_t count,
                               std::vector<Point> taken);
/// Back from a door, and looking through it.
std::vector<Point> watching_posts(const Battle& battle, const Doorway& doorway, std::size_t count);
/// A room's corners and walls, those nearest to a point first.
std::vector<Point> room_posts(const Battle& battle, const LevelPlace& room, const Point& from,
                              std::size_t count, std::vector<Point> taken);
/// The posts of a side's other parties.
std::vector<Point> posts_of_others(const Battle& battle, const Party& party);

} // namespace kith::squad
