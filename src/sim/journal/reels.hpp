/// A journal's file, checked from end to end and divided at its saves.
#pragma once

#include "sim/journal/block.hpp"

namespace kith {

/// A save, and the blocks up to the next one. They are left sealed, in the file's own bytes.
struct Reel {
    std::string_view opening;
    std::vector<std::string_view> blocks;
    Tick first_tick = 0;
    Tick last_tick = 0;
    bool has_inputs = false;
};

struct Reels {
    std::vector<Reel> reels; ///< Never none.
    bool was_ended = false;
    std::size_t unread_bytes = 0; ///< Of a block that was being written.
};

/// Throws an ArchiveFault if the file is foreign, altered, newer, malformed, or cut within its first save.
Reels read_reels(std::string_view file);

} // namespace kith
