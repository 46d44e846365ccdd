#include "decide/behaviour/keys.hpp"

#include "content/limits.hpp"
#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kith::behaviour {
namespace {

bool is_name_letter(char letter) {
    return is_digit(letter) || letter == '_' || ((letter | 32) >= 'a' && (letter | 32) <= 'z');
}

std::string_view unquoted(std::string_view text) {
    text = trimmed(text);
    return text.size() >= 2 && (text.front() == '\'' || text.front() == '"') && text.back() == text.front()
               ? text.substr(1, text.size() - 2)
               : text;
}

bool is_reserved(std::string_view name) {
    constexpr std::array<std::string_view, 6> words{"and", "or", "not", "in", "true", "false"};
    return std::ranges::count(words, lower_case(name)) > 0;
}

/// So that an expression gives the index of a choice.
Symbols as_numbers(const Symbols& symbols) {
    Symbols numbers;
    for (const Symbol& symbol : symbols)
        numbers.push_back({symbol.name, ValueType::number});
    return numbers;
}

/// A port's value, to stand among other terms.
std::string as_term(const std::string& value) {
    const bool is_one_term = unquoted(value) != trimmed(value) || std::ranges::all_of(value, [](char letter) {
                                 return is_name_letter(letter) || letter == '.';
                             });
    return is_one_term ? value : '(' + value + ')';
}

} // namespace

void describe(Fields<KeySpec>& fields) {
    fields.add("type", &KeySpec::type, "What it holds.").required().shorthand();
    fields.add("values", &KeySpec::values, "An enum's names.");
    fields.add("start", &KeySpec::start, "Its first value. A vector or an object begins unknown.");
    fields.add("min", &KeySpec::low, "The least that a float can be.");
    fields.add("max", &KeySpec::high, "The most.");
}

float Key::fitted(float value) const {
    const float within = std::clamp(std::isnan(value) ? 0 : value, low, high);
    return type == KeyType::number  ? within
           : type == KeyType::truth ? value != 0
                                    : static_cast<float>(static_cast<int>(within));
}

void Keys::declare(const Text& name, const KeySpec& spec, Diagnostics& diagnostics, bool is_sensed) {
    const auto refuse = [&](const char* problem, std::string remedy) {
        diagnostics.error(name.where, fmt::format("the key {} {}", in_quotes(name.text), problem),
                          std::move(remedy));
    };
    const std::string_view own = std::string_view(name.text).substr(name.text.find('.') + 1);
    if (own.empty() || is_digit(own.front()) || !std::ranges::all_of(own, is_name_letter))
        return refuse("cannot be written in an expression",
                      "use only letters, digits and _, and begin with a letter");
    if (find(name.text) || is_reserved(name.text) ||
        std::ranges::any_of(symbols_, [&](const Symbol& symbol) { return name == symbol.name; }))
        return refuse("already means something else", "give it another name");
    if (symbols_.size() + 2 > most_slots)
        return refuse("is one too many", "use fewer keys");
    if ((spec.type == KeyType::choice) == spec.values.empty())
        return refuse("has the wrong 'values'", "list them for an enum, and for nothing else");
    if (spec.low && spec.high && *spec.low > *spec.high)
        return refuse("has its 'min' above its 'max'", "swap them");

    Key key{name.text, spec.type, static_cast<SlotIndex>(symbols_.size()), is_sensed};
    if (key.is_mark()) {
        symbols_.push_back({name.text + ".known", ValueType::truth});
        symbols_.push_back({name.text + ".distance", ValueType::number});
    } else {
        symbols_.push_back({name.text, static_cast<ValueType>(spec.type), {}, spec.values});
    }
    key.low = spec.type == KeyType::number ? spec.low.value_or(key.low) : 0;
    key.high = spec.type == KeyType::number
                   ? spec.high.value_or(key.high)
                   : static_cast<float>(std::max<std::size_t>(spec.values.size(), 1) - 1);
    key.start = key.fitted(0);
    keys_.push_back(key);
    if (const auto first =
            spec.start.empty() ? std::nullopt : assignment(name, spec.start, true, diagnostics)) {
        if (!first->value.constant_value())
            refuse("starts at something that varies", "give a plain value");
        keys_.back().start = key.fitted(first->value.constant_value().value_or(0));
    }
}

std::optional<std::uint16_t> Keys::find(std::string_view name) const {
    const auto found = std::ranges::find(keys_, name, &Key::name);
    return found != keys_.end() ? std::optional(static_cast<std::uint16_t>(found - keys_.begin()))
                                : std::nullopt;
}

std::optional<std::uint16_t> Keys::require(const Text& name, Diagnostics& diagnostics) const {
    const std::optional<std::uint16_t> key = find(name.text);
    if (key)
        return key;
    std::vector<std::string_view> names;
    names.reserve(keys_.size());
    for (const Key& known : keys_)
        names.emplace_back(known.name);
    diagnostics.error(name.where, fmt::format("the key {} is not declared", in_quotes(name.text)),
                      "add it to 'keys', or " + suggest(name.text, names));
    return std::nullopt;
}

std::string Keys::text_of(const Key& key, float value) const {
    if (key.type == KeyType::choice)
        return symbols_[key.slot].choices[static_cast<std::size_t>(key.fitted(value))];
    return key.type == KeyType::truth ? (value != 0 ? "true" : "false") : fmt::format("{}", value);
}

Expression Keys::condition(const Text& source, Diagnostics& diagnostics) const {
    return source.empty() ? Expression::constant(1)
                          : Expression::compile(source, ValueType::truth, symbols_, diagnostics);
}

Expression Keys::number(const Text& source, Diagnostics& diagnostics) const {
    return Expression::compile(source, ValueType::number, symbols_, diagnostics);
}

std::optional<Assignment> Keys::assignment(const Text& name, const Text& value, bool may_expect,
                                           Diagnostics& diagnostics) const {
    const auto symbol = std::ranges::find(symbols_, name.text, &Symbol::name);
    const bool is_expected = may_expect && symbol != symbols_.end() && !find(name.text);
    std::optional<std::uint16_t> key = is_expected ? std::nullopt : require(name, diagnostics);
    if (!key && !is_expected)
        return std::nullopt;
    if (key && (keys_[*key].is_mark() || (keys_[*key].is_sensed && !may_expect))) {
        diagnostics.error(name.where, fmt::format("{} cannot be set to a number here", in_quotes(name.text)),
                          keys_[*key].is_mark() ? "use SetBlackboard for a vector or an object"
                                                : "only the senses write it");
        return std::nullopt;
    }
    if (key && keys_[*key].is_sensed)
        key.reset();
    const auto slot = static_cast<SlotIndex>(symbol - symbols_.begin());
    if (symbol->type != ValueType::choice)
        return Assignment{slot, key, number(value, diagnostics)};
    const auto chosen = std::ranges::find(symbol->choices, unquoted(value.text));
    const auto other = std::ranges::find(symbols_, trimmed(value.text), &Symbol::name);
    if (chosen == symbol->choices.end() && other != symbols_.end() && other->choices == symbol->choices)
        return Assignment{slot, key,
                          Expression::compile(value, ValueType::number, as_numbers(symbols_), diagnostics)};
    if (chosen == symbol->choices.end())
        diagnostics.error(
            value.where, fmt::format("'{}' cannot be {}", name.text, in_quotes(unquoted(value.text))),
            suggest(unquoted(value.text),
                    std::vector<std::string_view>(symbol->choices.begin(), symbol->choices.end())));
    return Assignment{slot, key, Expression::constant(static_cast<float>(chosen - symbol->choices.begin()))};
}

Script Keys::script(const Text& source, Diagnostics& diagnostics) const {
    Script steps;
    for (std::string_view rest = source.text; !rest.empty();) {
        const std::string_view statement = trimmed(rest.substr(0, rest.find(';')));
        rest.remove_prefix(std::min(rest.find(';'), rest.size() - 1) + 1);
        const std::size_t equals = statement.find('=');
        if (statement.empty())
            continue;
        if (equals == 0 || equals == std::string_view::npos) {
            diagnostics.error(source.where, fmt::format("{} sets nothing", in_quotes(statement)),
                              "write it as in 'ammo := 6; shots += 1'");
            continue;
        }
        const char sign = statement[equals - 1];
        const bool is_compound = std::string_view("+-*/").find(sign) != std::string_view::npos;
        const std::string name(trimmed(statement.substr(0, equals - (is_compound || sign == ':'))));
        const std::string_view right = statement.substr(equals + 1);
        const std::string value =
            is_compound ? fmt::format("{} {} ({})", name, sign, right) : std::string(right);
        if (auto step = assignment({name, source.where}, {value, source.where}, false, diagnostics))
            steps.push_back(std::move(*step));
    }
    return steps;
}

void Keys::run(const Script& script, std::span<float> slots) const {
    for (const Assignment& step : script)
        if (step.key)
            slots[step.slot] = keys_[*step.key].fitted(step.value.evaluate(slots));
}

Text translated(const Text& source, const Remapping& ports,
                const std::function<void(std::string_view)>& on_port) {
    const std::string_view text = trimmed(source.text);
    std::string own;
    for (std::size_t at = 0; at < text.size();) {
        // Ports could make it far longer still, and it is refused as it is.
        const bool is_too_long = own.size() > text.size() + limits::expression_bytes;
        const std::string_view pair = text.substr(at, 2);
        std::size_t end = at + 1;
        if (text[at] == '\'' || text[at] == '"') {
            end = std::min(text.find(text[at], at + 1), text.size() - 1) + 1;
            own += text.substr(at, end - at);
        } else if (is_name_letter(text[at])) {
            end = std::find_if_not(text.begin() + at, text.end(), is_name_letter) - text.begin();
            const std::string_view word = text.substr(at, end - at);
            const bool is_name = !own.ends_with('.') && !text.substr(end).starts_with('(');
            const std::string* outer = is_name && !is_too_long ? lookup(ports, word) : nullptr;
            own += outer == nullptr ? std::string(word) : word == text ? *outer : as_term(*outer);
            if (outer != nullptr && on_port)
                on_port(word);
        } else if (pair == "&&" || pair == "||") {
            own += pair == "&&" ? " and " : " or ";
            ++end;
        } else {
            own += text[at] == '@'                   ? "group."
                   : text[at] == '!' && pair != "!=" ? " not "
                                                     : std::string(1, text[at]);
        }
        at = end;
    }
    return {std::string(trimmed(own)), source.where};
}

} // namespace kith::behaviour
