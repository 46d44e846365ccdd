#include "import/document.hpp"

#include <algorithm>
#include <cmath>

namespace kith::importing {

namespace {

double any_number_at(const Input& input, const Element& map, std::string_view key,
                     std::optional<double> otherwise) {
    const Element& value = map[key];
    if (value.shape == Element::Shape::nothing) {
        if (!otherwise)
            input.fail(map.line, fmt::format("'{}' is missing", key), "add it, or export the file again");
        return *otherwise;
    }
    const std::optional<double> number = read_number(trimmed(value.text));
    if (!number)
        input.fail(value.line, fmt::format("'{}' is {}, which is not a number", key, in_quotes(value.text)),
                   "write a number such as 12 or 0.5");
    return *number;
}

} // namespace

const Element& Element::operator[](std::string_view name) const {
    static const Element nothing;
    if (shape == Shape::map)
        for (const Element& item : items)
            if (item.key == name)
                return item;
    return nothing;
}

double number_at(const Input& input, const Element& map, std::string_view key,
                 std::optional<double> otherwise) {
    const double number = any_number_at(input, map, key, otherwise);
    if (std::abs(number) > limit::coordinate)
        input.fail(map[key].line, fmt::format("'{}' is {}", key, number),
                   fmt::format("keep it within {} of zero", limit::coordinate));
    return number;
}

std::int64_t integer_at(const Input& input, const Element& map, std::string_view key, std::int64_t low,
                        std::int64_t high, std::optional<double> otherwise) {
    const double number = any_number_at(input, map, key, otherwise);
    if (map.has(key) && (number < static_cast<double>(low) || number > static_cast<double>(high) ||
                         number != std::floor(number)))
        input.fail(map[key].line, fmt::format("'{}' is {}", key, number),
                   high < low ? "the file holds nothing that it could refer to, so export it again"
                              : fmt::format("give a whole number from {} to {}", low, high));
    return static_cast<std::int64_t>(number);
}

const std::vector<Element>& maps_at(const Input& input, const Element& map, std::string_view key) {
    const Element& list = map[key];
    const auto is_map = [](const Element& item) { return item.shape == Element::Shape::map; };
    if (map.has(key) && (list.shape != Element::Shape::list || !list.numbers.empty() ||
                         !std::all_of(list.items.begin(), list.items.end(), is_map)))
        input.fail(list.line, fmt::format("'{}' is not a list of objects", key),
                   "write it as [{...}, {...}]");
    return list.items;
}

} // namespace kith::importing
