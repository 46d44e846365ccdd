/// Reads levels from the files that map editors, modelling tools and street maps write.
#pragma once

#include "space/level/source.hpp"

namespace kith {

/// An `Importer` for Tiled, OBJ, glTF, OpenStreetMap, GeoJSON and MovingAI files. Whatever it assumes
/// becomes a note.
Level import_level(const std::filesystem::path& path, const LevelSource& source, Diagnostics& diagnostics);

/// Whether the name is that of a file that `import_level` reads.
bool is_level_file(const std::filesystem::path& path);

} // namespace kith
