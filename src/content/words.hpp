/// Small readings of text that every format shares: spaces, case, numbers, truths and times of day.
#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace kith {

constexpr bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_digits(std::string_view text);

/// Without spaces, tabs, line ends or no-break spaces at either end.
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text); ///< Of ASCII letters only.

/// With each escape such as `%2F` replaced by its byte.
std::string percent_decoded(std::string_view text);

/// In quotes for a message: on one line, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// As `suggest`, for dotted names whose first `shared` bytes are the same and say nothing of how alike they
/// are.
std::string suggest_among(std::string_view written, std::span<const std::string> known, std::size_t shared);

/// A number in the plainest spelling, straight into its type.
template <class Number>
std::optional<Number> read_exactly(std::string_view text) {
    Number number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    return failure == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// A finite decimal number. Underscores may group its digits.
std::optional<double> read_number(std::string_view text);
/// true, yes, on or 1, and their opposites, in any case.
std::optional<bool> read_truth(std::string_view text);
/// From 0:00 to 24:00, as hours.
std::optional<double> read_time_of_day(std::string_view text);

} // namespace kith
