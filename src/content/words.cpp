#include "content/words.hpp"

#include "core/diagnostics.hpp"

#include <algorithm>
#include <cmath>

namespace kith {

bool is_digits(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    const auto is_space = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
    while (!text.empty() && (is_space(text.front()) || text.starts_with(no_break_space)))
        text.remove_prefix(is_space(text.front()) ? 1 : no_break_space.size());
    while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break_space)))
        text.remove_suffix(is_space(text.back()) ? 1 : no_break_space.size());
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        const bool is_escape = text[i] == '%' && i + 2 < text.size() &&
                               std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += is_escape ? static_cast<char>(byte) : text[i];
        i += is_escape ? 2 : 0;
    }
    return decoded;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t most_shown = 80;
    std::size_t length = std::min(text.size(), most_shown);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80)
        --length;
    std::string shown(text.substr(0, length));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
    return "'" + shown + (length < text.size() ? "...'" : "'");
}

std::string suggest_among(std::string_view written, std::span<const std::string> known, std::size_t shared) {
    std::vector<std::string_view> endings;
    endings.reserve(known.size());
    for (const std::string_view name : known)
        endings.push_back(name.substr(shared));
    std::string remedy = suggest(written.substr(shared), endings);
    if (remedy.ends_with('?'))
        return remedy.insert(remedy.find('\'') + 1, written.substr(0, shared));
    return suggest({}, std::vector<std::string_view>(known.begin(), known.end()));
}

std::optional<double> read_number(std::string_view text) {
    if (text.find('_') != std::string_view::npos && !text.starts_with('_') && !text.ends_with('_')) {
        std::string joined(text);
        std::erase(joined, '_');
        return read_number(joined);
    }
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    const std::optional<double> number = read_exactly<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<bool> read_truth(std::string_view text) {
    const std::string word = lower_case(text);
    if (word == "true" || word == "yes" || word == "on" || word == "1")
        return true;
    if (word == "false" || word == "no" || word == "off" || word == "0")
        return false;
    return std::nullopt;
}

std::optional<double> read_time_of_day(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon > 2 || text.size() != colon + 3 || !is_digits(text.substr(0, colon)) ||
        !is_digits(text.substr(colon + 1)))
        return std::nullopt;
    const double minutes = *read_number(text.substr(colon + 1));
    const double hours = *read_number(text.substr(0, colon)) + minutes / 60;
    return minutes < 60 && hours <= 24 ? std::optional(hours) : std::nullopt;
}

} // namespace kith
