#include "space/level/source.hpp"

namespace kith {

void describe(Fields<LevelSource>& fields) {
    fields.add("file", &LevelSource::file, "The level's file, relative to this one.").shorthand();
}

} // namespace kith
