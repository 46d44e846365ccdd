#include "content/bind.hpp"

#include "content/described.hpp"
#include "content/limits.hpp"
#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kith {

namespace {

using Shape = Node::Shape;

/// A value to fill. Its path is a chain through the stack, and is spelt out only for a message.
struct Target {
    const Type& type;
    void* value;
    const Field& field; ///< The nearest one above, which gives the unit and the range.
    const Target* parent = nullptr;
    std::string_view key;
    std::size_t position = 0; ///< In a list, from 1.
    std::size_t depth = 0;

    Target member(const Field& of) const {
        return {of.type(), static_cast<char*>(value) + of.offset, of, this, of.name, 0, depth + 1};
    }
    Target element(std::size_t index, std::string_view name = {}) const {
        return {
            type.element(), type.at(value, index), field, this, name, type.kind == Kind::list ? index + 1 : 0,
            depth + 1};
    }

    std::string path() const {
        const std::string above = parent != nullptr ? parent->path() : "";
        if (position > 0)
            return fmt::format("{}[{}]", above, position);
        constexpr std::size_t longest_key = 60;
        return above + (above.empty() || key.empty() ? "" : ".") + std::string(key.substr(0, longest_key));
    }
    std::string name() const { return path().empty() ? "this entry" : "'" + path() + "'"; }
};

std::string shown(const Node& node) {
    switch (node.shape) {
    case Shape::scalar: return in_quotes(node.scalar);
    case Shape::list: return fmt::format("a list of {}", node.items.size());
    case Shape::map: return "a map";
    default: return "empty";
    }
}

/// Each function returns whether it took the value.
class Binder {
public:
    explicit Binder(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    bool bind(const Node& node, const Target& target) {

        switch (target.type.kind) {
        case Kind::boolean: return bind_truth(node, target);
        case Kind::integer:
        case Kind::id: return bind_integer(node, target);
        case Kind::real: return bind_real(node, target);
        case Kind::string:
        case Kind::text: return bind_text(node, target);
        case Kind::choice: return bind_choice(node, target);
        case Kind::record: return bind_record(node, target);
        case Kind::list: return bind_list(node, target);
        case Kind::table: return bind_table(node, target);
        case Kind::optional: return bind_optional(node, target);
        }
        return false;
    }

private:
    bool refuse(const Node& node, const Target& target, std::string_view wanted, std::string remedy) {
        diagnostics_.error(node.where,
                           fmt::format("{} must be {}, but is {}", target.name(), wanted, shown(node)),
                           std::move(remedy));
        return false;
    }

    static std::string with_unit(std::string text, const Field& field) {
        if (!field.unit_name.empty())
            text += fmt::format(" ({})", field.unit_name);
        return text;
    }

    bool refuse_number(const Node& node, const Target& target, std::string_view wanted) {
        const std::string range = range_text(target.field.low, target.field.high);
        if (node.scalar.find(',') != std::string::npos)
            return refuse(node, target, wanted, "write decimals with a point, and thousands without a comma");
        return refuse(node, target, wanted,
                      with_unit(range.empty() ? "write it in digits alone" : "give one that is " + range,
                                target.field));
    }

    bool refuse_range(const Node& node, const Target& target, double low, double high) {
        diagnostics_.error(node.where,
                           fmt::format("{} is {}, which is out of range", target.name(), shown(node)),
                           with_unit("give a value that is " + range_text(low, high), target.field));
        return false;
    }

    bool bind_truth(const Node& node, const Target& target) {
        const std::optional<bool> truth = read_truth(node.scalar);
        if (!truth)
            return refuse(node, target, "true or false", "write one of those");
        *static_cast<bool*>(target.value) = *truth;
        return true;
    }

    bool bind_integer(const Node& node, const Target& target) {
        const Type& type = target.type;
        const bool is_id = type.kind == Kind::id;
        if (is_id && node.shape == Shape::nothing)
            return store_bits(target.value, type.size, all_bits(type.size)), true;
        const std::optional<double> number = read_number(node.scalar);
        if (!number || *number != std::floor(*number))
            return refuse_number(node, target, "a whole number");

        const std::uint64_t highest = type.is_signed ? all_bits(type.size) / 2 : all_bits(type.size) - is_id;
        const double low = std::max(target.field.low, type.is_signed ? -1 - static_cast<double>(highest) : 0);
        const double high = std::min(target.field.high, static_cast<double>(highest));
        // A double cannot hold every 64-bit number.
        std::optional<std::uint64_t> bits = read_exactly<std::uint64_t>(node.scalar);
        if (type.is_signed)
            bits = read_exactly<std::int64_t>(node.scalar);
        if (!bits && std::abs(*number) <= 0x1p53)
            bits = static_cast<std::uint64_t>(static_cast<std::int64_t>(*number));
        if (!bits || *number < low || *number > high)
            return refuse_range(node, target, low, high);
        store_bits(target.value, type.size, *bits);
        return true;
    }

    bool bind_real(const Node& node, const Target& target) {
        std::optional<double> number = read_number(node.scalar);
        if (!number && takes_time_of_day(target.field))
            number = read_time_of_day(node.scalar);
        if (!number)
            return refuse_number(node, target, "a finite number");
        if (*number < target.field.low || *number > target.field.high)
            return refuse_range(node, target, target.field.low, target.field.high);
        if (target.type.size == sizeof(double))
            return *static_cast<double*>(target.value) = *number, true;
        constexpr double most_in_a_float = 3.4028235e38;
        if (std::abs(*number) > most_in_a_float)
            return refuse_range(node, target, std::max(target.field.low, -most_in_a_float),
                                std::min(target.field.high, most_in_a_float));
        constexpr double highest = std::numeric_limits<float>::max();
        // Rounding to a double on the way can cost the last bit.
        *static_cast<float*>(target.value) =
            read_exactly<float>(node.scalar)
                .value_or(static_cast<float>(std::clamp(*number, -highest, highest)));
        return true;
    }

    bool bind_text(const Node& node, const Target& target) {
        if (node.shape == Shape::list || node.is_map())
            return refuse(node, target, "text", "give one value, in quotes if it holds brackets or ': '");
        if (target.type.kind == Kind::text)
            *static_cast<Text*>(target.value) = {node.scalar, node.where};
        else
            *static_cast<std::string*>(target.value) = node.scalar;
        return true;
    }

    bool bind_choice(const Node& node, const Target& target) {
        const std::vector<std::string_view>& choices = target.type.choices;
        const auto found = std::find(choices.begin(), choices.end(), node.scalar);
        if (found == choices.end()) {
            diagnostics_.error(node.where, fmt::format("{} cannot be {}", target.name(), shown(node)),
                               suggest(node.scalar, choices));
            return false;
        }
        store_bits(target.value, target.type.size, static_cast<std::uint64_t>(found - choices.begin()));
        return true;
    }

    bool bind_record(const Node& node, const Target& target) {
        const Type& type = target.type;
        const bool is_short = node.shape == Shape::scalar || node.shape == Shape::list;
        // A shorthand that holds its own record would unfold without end.
        const Field* shorthand =
            is_short && target.depth < 4 * limits::nesting ? shorthand_of(type) : nullptr;
        if (is_short && shorthand == nullptr)
            return refuse(node, target, "a map",
                          "write 'key: value' for each key, and " + suggest({}, field_names(type)));
        if (type.where_offset)
            *reinterpret_cast<Where*>(static_cast<char*>(target.value) + *type.where_offset) = node.where;
        if (shorthand != nullptr)
            bind(node, target.member(*shorthand));

        for (std::size_t i = 0; i < node.keys.size(); ++i) {
            if (const Field* field = find_field(type, node.keys[i].text))
                bind(node.items[i], target.member(*field));
            else
                report_unknown_key(node.keys[i], node.items[i], target);
        }
        for (const Field& field : type.fields)
            if (field.is_required && &field != shorthand)
                require(field, node, target);
        return true;
    }

    void report_unknown_key(const Text& key, const Node& item, const Target& target) {
        std::string remedy = suggest(key.text, field_names(target.type));
        if (item.shape == Shape::nothing && key.text.find(':') != std::string::npos)
            remedy = "put a space after the ':'";
        else if (item.shape == Shape::nothing && key.text.find_first_of(" )") != std::string::npos)
            remedy = "a comma ends a value inside { }, so put the value before this in quotes";
        diagnostics_.error(key.where,
                           fmt::format("{} has the unknown key {}", target.name(), in_quotes(key.text)),
                           std::move(remedy));
    }

    void require(const Field& field, const Node& record, const Target& target) {
        const Node* given = record.find(field.name);
        const Kind kind = field.type().kind;
        // Other kinds either report an empty value themselves, or give it a meaning.
        const bool is_blank = given != nullptr && given->shape == Shape::nothing &&
                              (kind == Kind::text || kind == Kind::string || kind == Kind::list);
        if (given == nullptr || is_blank)
            diagnostics_.error(is_blank ? given->where : record.where,
                               fmt::format("{} has no '{}'", target.name(), field.name),
                               fmt::format("add it: {}", field.doc));
    }

    bool bind_list(const Node& node, const Target& target) {
        const Type& type = target.type;
        if (type.resize == nullptr && (node.shape != Shape::list || node.items.size() != type.fixed_count))
            return refuse(node, target, fmt::format("a list of {}", type.fixed_count),
                          fmt::format("write {} values in [ ], with commas between them", type.fixed_count));
        if (node.is_map())
            return refuse(node, target, "a list", "start each item with '- ', or put the items in [ ]");
        const std::span<const Node> items =
            node.shape == Shape::scalar ? std::span(&node, 1) : std::span(node.items);
        if (type.resize != nullptr) {
            type.resize(target.value, 0);
            type.resize(target.value, items.size());
        }
        for (std::size_t i = 0; i < items.size(); ++i)
            bind(items[i], target.element(i));
        return true;
    }

    bool bind_table(const Node& node, const Target& target) {
        if (node.shape == Shape::scalar || node.shape == Shape::list)
            return refuse(node, target, "a map of names",
                          "write 'name: value' for each entry, with no '- ' before it");
        const Type& type = target.type;
        const std::size_t earlier = type.count(target.value);
        for (std::size_t i = 0; i < node.keys.size(); ++i) {
            const Text& key = node.keys[i];
            std::size_t index = 0;
            while (index < earlier && type.name_at(target.value, index)->text != key.text)
                ++index;
            if (index == earlier) {
                index = type.count(target.value);
                type.resize(target.value, index + 1);
            }
            *type.name_at(target.value, index) = key;
            bind(node.items[i], target.element(index, key.text));
        }
        return true;
    }

    bool bind_optional(const Node& node, const Target& target) {
        if (node.shape == Shape::nothing)
            return target.type.resize(target.value, 0), true;
        const bool was_empty = target.type.count(target.value) == 0;
        if (was_empty)
            target.type.resize(target.value, 1);
        const bool is_taken = bind(node, target.element(0));
        if (was_empty && !is_taken)
            target.type.resize(target.value, 0);
        return is_taken;
    }

    Diagnostics& diagnostics_;
};

} // namespace

void bind_value(const Node& node, const Type& type, void* value, std::string_view name,
                Diagnostics& diagnostics) {
    const Field unlimited;
    Binder(diagnostics).bind(node, {type, value, unlimited, nullptr, name});
}

} // namespace kith
