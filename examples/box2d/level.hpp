/// The village, in metres, with x to the east and y to the north.
#pragma once

#include <box2d/b2_math.h>

#include <vector>

struct Box {
    b2Vec2 low;
    b2Vec2 high;
};

/// A building, or a patch of open ground. Its kind is one of the pack's.
struct Plot {
    const char* name;
    const char* kind;
    Box box;
    b2Vec2 door;
};

struct Prop {
    const char* kind;
    std::size_t plot;
    std::vector<b2Vec2> spots; ///< Where its users stand or sit.
};

struct Level {
    Box ground;
    std::vector<Box> walls;
    std::vector<Plot> plots;
    std::vector<Prop> props;
    std::vector<b2Vec2> barrels; ///< Kith never hears of these.
    std::vector<b2Vec2> tour;    ///< The player's round, for want of a keyboard.
};

Level make_level();
