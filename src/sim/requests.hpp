/// Handing a command or a query to whichever module registered it.
#pragma once

#include "world/view/module.hpp"

namespace kith {

/// A command that is well formed, with its points in Kith's own frame.
struct Command {
    const CommandType* type = nullptr;
    Owned fields;
    std::string key; ///< If it has one, sending it again changes nothing.
    /// Of a keyed command as it was written, so that neither the game's origin nor a new field changes it.
    std::uint64_t fingerprint = 0;
};

/// `json` is an object whose key `command` names the type. Unless the reply is done, `command` means nothing.
Reply read_command(std::span<const CommandType> types, std::string_view json, Command& command);

/// The parts of `path` are separated by `/`, and may hold escapes such as `%2F`.
Reply answer_query(std::span<const QueryPath> queries, std::string_view path);

} // namespace kith
