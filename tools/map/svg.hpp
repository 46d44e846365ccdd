/// Draws any level from above, from the JSON that the public API gives.
#pragma once

#include <string>
#include <string_view>

namespace kith {

/// An SVG document. `level_json` is a Level; `people_json` is a list of {name, position, activity}, and may
/// be empty. Keys may be left out, and JSON that cannot be read gives a picture that says why.
std::string draw_map(std::string_view level_json, std::string_view people_json);

} // namespace kith
