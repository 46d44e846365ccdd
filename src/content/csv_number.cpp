#include "content/csv_number.hpp"

#include "content/words.hpp"

#include <algorithm>
#include <array>

namespace kith {

namespace {

struct Format {
    std::string_view thousands;
    std::string_view decimals;
};

constexpr std::array formats{
    Format{",", "."},       Format{".", ","},       Format{" ", ".,"},      Format{"'", ".,"},
    Format{"\u2019", ".,"}, Format{"\u00A0", ".,"}, Format{"\u202F", ".,"},
};

/// Whether `mark` splits the digits into thousands: 1,250,000.
bool is_grouped(std::string_view digits, std::string_view mark) {
    const std::size_t first = digits.find(mark);
    if (first > 3 || digits.starts_with('0') || !is_digits(digits.substr(0, first)))
        return false;
    const std::size_t group = mark.size() + 3;
    for (digits.remove_prefix(first); !digits.empty(); digits.remove_prefix(group))
        if (!digits.starts_with(mark) || digits.size() < group || !is_digits(digits.substr(mark.size(), 3)))
            return false;
    return true;
}

PlainNumber without_marks(const std::string& cell, std::string_view thousands, bool is_guess) {
    std::string text = cell;
    for (std::size_t at = 0; !thousands.empty() && (at = text.find(thousands, at)) != std::string::npos;)
        text.erase(at, thousands.size());
    std::replace(text.begin(), text.end(), ',', '.');
    return read_number(text) ? PlainNumber{std::move(text), is_guess} : PlainNumber{cell};
}

PlainNumber with_one_mark(const std::string& cell, std::string_view mark, bool is_whole, char separator) {
    const bool is_usual_decimal = mark == (separator == ';' ? "," : ".");
    const bool is_thousands = !is_usual_decimal && (is_whole || separator == ',');
    return without_marks(cell, is_thousands ? mark : "", !is_usual_decimal && !is_whole);
}

} // namespace

PlainNumber plain_number(const std::string& cell, bool is_whole, char separator) {
    constexpr std::size_t longest_number = 64;
    if (cell.size() > longest_number)
        return {cell};
    if (constexpr std::string_view minus_sign = "\u2212"; cell.starts_with(minus_sign))
        return plain_number("-" + cell.substr(minus_sign.size()), is_whole, separator);

    const std::string_view digits = std::string_view(cell).substr(cell.starts_with('-') ? 1 : 0);
    for (const auto& [thousands, decimals] : formats) {
        const std::string_view whole = digits.substr(0, digits.find_first_of(decimals));
        if (!is_grouped(whole, thousands))
            continue;
        const bool could_be_decimal =
            decimals.size() == 1 && digits.find_first_of(".,") == digits.find_last_of(".,");
        return could_be_decimal ? with_one_mark(cell, thousands, is_whole, separator)
                                : without_marks(cell, thousands, false);
    }
    return without_marks(cell, {}, false);
}

} // namespace kith
