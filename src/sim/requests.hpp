/// Handing a command or a query to whichever module registered it.
#pragma once

#include "world/view/module.hpp"

namespace kith {

/// `json` is an object whose key `command` names the type.
Reply run_command(std::span<const CommandType> types, std::string_view json);

/// The parts of `path` are separated by `/`, and may hold escapes such as `%2F`.
Reply answer_query(std::span<const QueryPath> queries, std::string_view path);

} // namespace kith
