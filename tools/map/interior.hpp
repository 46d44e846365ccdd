/// Plans and models of interiors, from the JSON that the public API gives: the `storeys` of `plan_interior`,
/// and the answer to `interiors/catalogue`.
#pragma once

#include <string>
#include <string_view>

namespace kith {

/// An SVG document, with the storeys side by side and the building turned square to the page.
std::string draw_interior(std::string_view title, std::string_view storeys_json,
                          std::string_view catalogue_json);
/// A binary glTF file, with a node for each storey, and within it for each room, wall, door, window and
/// piece.
std::string model_interior(std::string_view title, std::string_view storeys_json,
                           std::string_view catalogue_json);

} // namespace kith
