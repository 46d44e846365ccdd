#include "city/interior/furnishing.hpp"
#include "city/interior/interior.hpp"

#include <algorithm>

namespace kith::interior {
namespace {

std::uint32_t overlaps_in(const Style& style, const Room& room) {
    std::uint32_t count = 0;
    for (auto piece = room.pieces.begin(); piece != room.pieces.end(); ++piece) {
        const Layer layer = style[piece->kind].layer;
        for (auto other = room.pieces.begin(); other != piece; ++other)
            count += exclude_each_other(layer, style[other->kind].layer) && overlap(piece->slab, other->slab);
        count += !contains(room.shape, piece->slab.centre);
        for (std::size_t i = 0; layer != Layer::on_top && i < room.shape.size(); ++i)
            count += overlap(piece->slab, lining_of(style, edge_of(room.shape, i)));
        for (const Door& door : room.doors)
            count += exclude_each_other(layer, Layer::standing) &&
                     overlap(piece->slab, threshold_of(style, room.shape, door));
    }
    return count;
}

} // namespace

Flaws flaws_of(const Style& style, const Storey& rooms, bool is_ground) {
    Flaws flaws;
    std::vector<std::pair<std::size_t, Point2>> arrivals;
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        flaws.overlaps += overlaps_in(style, rooms[i]);
        for (const Door& door : rooms[i].doors)
            if (is_ground && !door.to)
                arrivals.emplace_back(i, threshold_of(style, rooms[i].shape, door).centre);
        if (const Piece* stairs = is_ground ? nullptr : stairs_in(style, rooms[i]);
            stairs != nullptr && stairs->spot)
            arrivals.emplace_back(i, *stairs->spot);
    }
    std::vector<bool> are_reached(rooms.size());
    while (!arrivals.empty()) {
        const std::size_t index = arrivals.back().first;
        const Point2 at = arrivals.back().second;
        const Room& room = rooms[index];
        arrivals.pop_back();
        if (are_reached[index])
            continue;
        Floor floor(style, room);
        const std::optional<Floor::Cell> start = floor.open_near(at, near_enough_m);
        const auto can_reach = [&](Point2 point) {
            const std::optional<Floor::Cell> end = floor.open_near(point, near_enough_m);
            return start && end && floor.joins(std::array{*start, *end});
        };
        if (!start)
            continue;
        are_reached[index] = true;
        for (const Piece& piece : room.pieces)
            flaws.unreachable += piece.spot && !can_reach(*piece.spot);
        for (const Door& door : room.doors)
            if (door.to && can_reach(threshold_of(style, room.shape, door).centre))
                for (const Door& back : rooms[*door.to].doors)
                    if (back.to == index)
                        arrivals.emplace_back(*door.to,
                                              threshold_of(style, rooms[*door.to].shape, back).centre);
    }
    for (std::size_t i = 0; i < rooms.size(); ++i)
        flaws.unreachable += rooms[i].kind && !are_reached[i];
    return flaws;
}

} // namespace kith::interior
