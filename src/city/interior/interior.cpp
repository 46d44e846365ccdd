#include "city/interior/interior.hpp"

#include "city/interior/furnishing.hpp"
#include "city/interior/openings.hpp"

#include <algorithm>

namespace kith::interior {

Architect::Architect(const Style& style, const Brief& brief)
    : style_(style), brief_(brief), core_(derive_core(style, brief)) {
    for (Room& room : core_.rooms)
        if (room.kind && brief.storeys > 1)
            build_stairs(style, brief, room);
    const Storey ground = lay_out(0, false);
    // Stairs that cannot be reached from the street lead nowhere.
    for (std::size_t i = 0; i < core_.rooms.size(); ++i)
        if (!ground[i].kind)
            core_.rooms[i].pieces.clear();
    const auto has_stairs = [&](const Room& room) { return stairs_in(style, room) != nullptr; };
    const auto is_open = [](const Room& room) { return static_cast<bool>(room.kind); };
    storeys_ = std::ranges::any_of(ground, has_stairs) ? brief.storeys : std::ranges::any_of(ground, is_open);
}

Storey Architect::plan(int storey) {
    return lay_out(storey, true);
}

Storey Architect::lay_out(int storey, bool is_furnished) {
    Core derived = derive_storey(style_, brief_, core_, storey);
    is_cut_short_ |= derived.is_cut_short;
    Storey& rooms = derived.rooms;
    std::vector<Floor> floors;
    floors.reserve(rooms.size());
    for (const Room& room : rooms)
        floors.emplace_back(style_, room).keep_largest_part();
    make_openings(style_, brief_, storey == 0, rooms, floors);
    for (std::size_t i = 0; is_furnished && i < rooms.size(); ++i)
        if (rooms[i].kind)
            furnish(style_, brief_, storey, rooms[i], floors[i]);
    return std::move(rooms);
}

} // namespace kith::interior
