/// A world's state, copied out and sealed as a save. docs/saves.md has the format.
#pragma once

#include "archive/container.hpp"

namespace kith {

enum class SaveKind : std::uint8_t {
    state,      ///< It holds the level only if that was generated.
    standalone, ///< It also holds the pack's files, and any level.
};

/// It owes nothing to the world that it was taken from.
struct Snapshot {
    Column root;
};

/// The present format, and the way to it from each earlier one.
extern const FileKind save_file;

/// The slow half of saving, for any thread.
std::string encode_save(const Snapshot& snapshot);

} // namespace kith
