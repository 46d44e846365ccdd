/// The game's own save file. Kith's save is one field of it, and the game never looks inside that.
#pragma once

#include <box2d/b2_math.h>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

/// All that the game itself must remember. People's poses are not here, as Kith has them.
struct Progress {
    int frame = 0;
    std::size_t next_stop = 1;                  ///< On the player's tour.
    int buckets = 2;                            ///< Left in the well.
    std::map<std::uint64_t, int> frames_played; ///< Of the animation for each open ticket.
};

struct SaveFile {
    Progress progress;
    std::vector<b2Vec2> barrels;
    std::string kith;
};

/// Both throw on failure.
void write_save(const std::string& path, const SaveFile& save);
SaveFile read_save(const std::string& path);
