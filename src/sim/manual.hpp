/// The reference manual, made from the same descriptions that the engine runs on.
#pragma once

#include "world/view/module.hpp"

namespace kith {

std::string paths_json(std::span<const QueryPath> queries);

/// An object with two pages of Markdown, `packs` and `api`.
std::string reference_json(std::span<const Section> sections, const Symbols& symbols,
                           std::span<const CommandType> commands, std::span<const QueryPath> queries);

} // namespace kith
