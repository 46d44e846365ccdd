#include "guide/notes.hpp"

#include <fmt/core.h>

#include <charconv>

namespace kith::guide {
namespace {

Json element_of(const Json& list, std::string_view key) {
    if (key == "#")
        return list.size();
    std::ptrdiff_t index = 0;
    if (std::from_chars(key.data(), key.data() + key.size(), index).ec != std::errc())
        return nullptr;
    index += index < 0 ? std::ssize(list) : 0;
    return index >= 0 && index < std::ssize(list) ? list[static_cast<std::size_t>(index)] : Json();
}

bool has_value(const Json& value, std::string_view wanted) {
    constexpr std::string_view negation = "not ";
    if (wanted.starts_with(negation))
        return !has_value(value, wanted.substr(negation.size()));
    return wanted == "any" ? !value.empty() : words_for(value) == wanted;
}

} // namespace

Json value_at(const Json& json, std::string_view keys) {
    if (keys.empty())
        return json;
    const std::size_t dot = keys.find('.');
    const std::string key(keys.substr(0, dot));
    const std::string_view rest = dot == std::string_view::npos ? "" : keys.substr(dot + 1);
    if (json.is_array())
        return value_at(element_of(json, key), rest);
    return json.contains(key) ? value_at(json[key], rest) : Json();
}

std::string words_for(const Json& value) {
    if (value.is_string())
        return value.get<std::string>();
    if (value.is_number_float())
        return fmt::format("{:.2f}", value.get<double>());
    for (const char* key : {"name", "person"})
        if (value.contains(key))
            return words_for(value[key]);
    if (!value.is_array())
        return text_of(value);
    std::string words;
    for (std::size_t i = 0; i < value.size(); ++i)
        words += (i == 0 ? "" : i + 1 < value.size() ? ", " : " and ") + words_for(value[i]);
    return words;
}

std::string Notes::fill(std::string_view text, bool is_path) const {
    std::string filled;
    for (;;) {
        const std::size_t open = text.find('{');
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos)
            return filled += text;
        const std::string_view blank = text.substr(open + 1, close - open - 1);
        if (!kept_.contains(std::string(blank.substr(0, blank.find('.')))))
            throw Fault(
                KITH_BAD_ARGUMENT,
                fmt::format("the tour has kept nothing for {{{}}}; give an earlier cue that 'as'", blank));
        const std::string words = words_for(value_at(kept_, blank));
        (filled += text.substr(0, open)) += is_path ? path_part(Json(words)) : words;
        text.remove_prefix(close + 1);
    }
}

Json Notes::fill_each(const Json& fields) const {
    Json filled = Json::object();
    for (const auto& [key, value] : fields.items()) {
        const std::string text = value;
        const bool is_one_blank = text.rfind('{') == 0 && text.find('}') + 1 == text.size();
        const Json whole =
            is_one_blank ? value_at(kept_, std::string_view(text).substr(1, text.size() - 2)) : Json();
        filled[key] = whole.is_array() || whole.is_number() ? whole : Json(fill(text));
    }
    return filled;
}

bool Notes::fits(const Json& element, const Json& where) const {
    for (const auto& [keys, wanted] : where.items())
        if (!has_value(value_at(element, keys), fill(wanted.get<std::string>())))
            return false;
    return true;
}

} // namespace kith::guide
