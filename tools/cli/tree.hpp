/// Any answer, laid out for people: an indented tree, with lists of plain records as tables.
#pragma once

#include "cli/session.hpp"

namespace kith::cli {

void print_tree(const Json& answer, std::size_t indent = 0);

} // namespace kith::cli
