/// Making the paths of queries, and taking them apart.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kith {

/// A name or any text as one part of a path.
std::string escaped(std::string_view text);
std::string unescaped(std::string_view part);
/// Each still escaped. As for the world, an empty part is none.
std::vector<std::string> parts_of(std::string_view path);

} // namespace kith
