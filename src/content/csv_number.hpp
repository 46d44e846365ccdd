/// Undoes a spreadsheet's number format: decimal commas, and marks between thousands.
#pragma once

#include <string>

namespace kith {

struct PlainNumber {
    std::string text; ///< The cell as it was, if it is no number.
    bool is_guess = false;
};

/// 1,250 and 1.250 go by what the field holds and by the table's separator: semicolons come with decimal
/// commas.
PlainNumber plain_number(const std::string& cell, bool is_whole, char separator);

} // namespace kith
