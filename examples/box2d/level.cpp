#include "level.hpp"

namespace {

constexpr float wall_m = 0.25F;
constexpr float door_m = 1.2F;

/// Four walls, with a doorway in the middle of the one that faces the street.
void build(Level& level, const char* name, const char* kind, const Box& box) {
    const auto [low, high] = box;
    const bool faces_north = high.y < level.ground.high.y / 2;
    const float front = faces_north ? high.y - wall_m : low.y;
    const float back = faces_north ? low.y : high.y - wall_m;
    const float middle = (low.x + high.x) / 2;
    level.walls.push_back({low, {low.x + wall_m, high.y}});
    level.walls.push_back({{high.x - wall_m, low.y}, high});
    level.walls.push_back({{low.x, back}, {high.x, back + wall_m}});
    level.walls.push_back({{low.x, front}, {middle - door_m / 2, front + wall_m}});
    level.walls.push_back({{middle + door_m / 2, front}, {high.x, front + wall_m}});
    level.plots.push_back({name, kind, box, {middle, faces_north ? high.y - 1.5F : low.y + 1.5F}});
}

} // namespace

Level make_level() {
    Level level;
    level.ground = {{0, 0}, {50, 34}};
    level.plots.push_back({"The Green", "square", {{17, 13}, {33, 21}}, {25, 14}});
    level.props.push_back({"well", 0, {{24.3F, 17}, {25.4F, 17.6F}, {25.4F, 16.4F}}});
    level.props.push_back({"bench", 0, {{19, 20}, {19.7F, 20}, {20.4F, 20}}});
    build(level, "The Kettle", "cafe", {{19, 23}, {31, 32}});
    build(level, "The Stores", "shop", {{14, 2}, {24, 11}});
    build(level, "The Forge", "workshop", {{26, 2}, {36, 11}});
    build(level, "Rose Cottage", "house", {{2, 23}, {10, 32}});
    build(level, "Ivy Cottage", "house", {{10.5F, 23}, {18.5F, 32}});
    build(level, "Elm House", "house", {{31.5F, 23}, {39.5F, 32}});
    build(level, "Oak House", "house", {{40, 23}, {48, 32}});
    build(level, "West End", "house", {{2, 2}, {12, 11}});
    build(level, "East End", "house", {{38, 2}, {48, 11}});
    level.barrels = {{15, 16}, {15.2F, 17}, {30, 19.5F}, {31, 19}, {21, 12.5F}};
    level.tour = {{6, 17}, {19, 14}, {19, 8}, {19, 14}, {44, 15}, {44, 20}, {25, 21}, {25, 27}, {25, 21}};
    return level;
}
