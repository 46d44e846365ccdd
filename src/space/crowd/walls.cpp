#include "space/crowd/walls.hpp"

#include <algorithm>

namespace kith::crowd {
namespace {

constexpr float look_m = 2.5F;
constexpr float near_m = 0.45F;
constexpr float stride_m = 0.15F;
constexpr float touching_m = 0.002F;

Vec2 nearest_on(Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    return from +
           along * std::clamp(-glm::dot(from, along) / std::max(glm::dot(along, along), 1e-9F), 0.0F, 1.0F);
}

void look_again(const NavMesh& mesh, const NavPoint& at, KnownWalls& known) {
    std::array<Wall, most_walls_known> walls{};
    const std::size_t count = mesh.walls_near(at, look_m, walls);
    known = {
        .centre = from_above(at.position), .nearest_m = look_m, .count = static_cast<std::uint32_t>(count)};
    float furthest_m = 0;
    float nearest_end_m = look_m;
    for (std::size_t i = 0; i < count; ++i) {
        const float distance_m = glm::length(nearest_on(walls[i].from, walls[i].to));
        known.ends[i] = {walls[i].from, walls[i].to};
        known.nearest_m = std::min(known.nearest_m, distance_m);
        furthest_m = std::max(furthest_m, distance_m);
        nearest_end_m = std::min({nearest_end_m, glm::length(walls[i].from), glm::length(walls[i].to)});
    }
    // Walls that face away were left out, and one may start at the end of any that was seen.
    const float seen_m = count == walls.size() ? furthest_m : look_m;
    known.good_for_m = std::max(std::min(seen_m - near_m, nearest_end_m - stride_m), stride_m / 2);
}

void keep_if_near(const NearWall& wall, NearWalls& near) {
    if (near.count == most_walls && wall.distance_m >= near.walls.back().distance_m)
        return;
    near.count = std::min(near.count + 1, most_walls);
    std::size_t place = near.count - 1;
    for (; place > 0 && wall.distance_m < near.walls[place - 1].distance_m; --place)
        near.walls[place] = near.walls[place - 1];
    near.walls[place] = wall;
}

} // namespace

float NearWalls::room_toward(Vec2 direction) const {
    float room_m = look_m;
    for (std::size_t i = 0; i < count; ++i) {
        const float closing = glm::dot(direction, walls[i].toward);
        if (closing > 0.2F)
            room_m = std::min(room_m, walls[i].distance_m / closing);
    }
    return room_m;
}

void find_walls(const NavMesh& mesh, const NavPoint& at, KnownWalls& known, NearWalls& near) {
    Vec2 moved(from_above(at.position) - known.centre);
    float moved_m = glm::length(moved);
    if (moved_m > known.good_for_m) {
        look_again(mesh, at, known);
        moved = {};
        moved_m = 0;
    }
    near.count = 0;
    if (known.nearest_m - moved_m > near_m)
        return;
    std::array<NearWall, most_walls_known> all;
    for (std::size_t i = 0; i < known.count; ++i) {
        const Vec2 from = known.ends[i][0] - moved;
        const Vec2 to = known.ends[i][1] - moved;
        const Vec2 nearest = nearest_on(from, to);
        const float distance_m = glm::length(nearest);
        all[i] = {distance_m > touching_m ? nearest / distance_m : right_of(direction_of(from - to)),
                  distance_m};
        // On the very end of a wall there is no telling which ways are open, and sliding finds out.
        if (distance_m < near_m &&
            std::min(glm::dot(from, from), glm::dot(to, to)) > 4 * touching_m * touching_m)
            keep_if_near(all[i], near);
    }
    near.passage_m = look_m;
    for (std::size_t i = 0; i < known.count && near.count > 0; ++i)
        if (glm::dot(all[i].toward, near.walls[0].toward) < -0.3F)
            near.passage_m = std::min(near.passage_m, near.walls[0].distance_m + all[i].distance_m);
}

} // namespace kith::crowd
