/// How a pack names a level file and says what its layers, tiles and tags mean. The runtime holds
/// no file formats: it passes this to an importer, which a game may leave out.
#pragma once

#include "core/diagnostics.hpp"
#include "space/level/level.hpp"

#include <filesystem>

namespace kith {

struct LevelSource {
    Text file; ///< As written; relative to the folder of the file that names it.
};

void describe(Fields<LevelSource>& fields);

/// Reads the level at `path`, which is `source.file` resolved. The result means nothing after an error.
using Importer = Level (*)(const std::filesystem::path& path, const LevelSource& source,
                           Diagnostics& diagnostics);

} // namespace kith
