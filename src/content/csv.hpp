/// CSV tables straight into described rows, one at a time, so that a million people never exist as Nodes.
#pragma once

#include "content/node.hpp"

namespace kith {

/// Replaces the contents of `rows`, a list of records of type `list`. False if the table could not be read
/// to its end.
bool bind_csv(std::string_view bytes, const std::string& file, const Type& list, void* rows,
              Diagnostics& diagnostics);

} // namespace kith
