/// Memories are worded as a narrator would. This puts one into its owner's mouth.
#pragma once

#include "language/specs.hpp"

namespace kith::language {

/// Of an ASCII letter only.
std::string capitalised(std::string_view text);

/// `me` and `you` are the names of the teller and the hearer. Whatever is in quotes is left as it is.
std::string in_first_person(std::string_view text, std::string_view me, std::string_view you,
                            bool is_free_text, const WordsSpec& words);

} // namespace kith::language
