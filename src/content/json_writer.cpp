#include "content/bind.hpp"
#include "content/described.hpp"
#include "content/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace kith {

namespace {

void write_value(std::string& json, Value value);

void write_string(std::string& json, std::string_view text) {
    json += '"';
    while (!text.empty()) {
        const char letter = text.front();
        const std::size_t length = utf8_length(text);
        if (length == 0)
            json += "\xEF\xBF\xBD";
        else if (letter == '"' || letter == '\\')
            json += {'\\', letter};
        else if (letter == '\n')
            json += "\\n";
        else if (static_cast<unsigned char>(letter) < ' ')
            json += fmt::format("\\u{:04x}", int{letter});
        else
            json += text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    json += '"';
}

template <class Integer>
void write_integer(std::string& json, Integer number) {
    std::array<char, 24> digits{};
    json.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

/// fmt, unlike to_chars, never writes 100000 as 1e+05.
template <class Real>
void write_real(std::string& json, Real number) {
    if (std::isfinite(number))
        fmt::format_to(std::back_inserter(json), "{}", number);
    else
        json += "null";
}

void write_whole(std::string& json, Value value) {
    const Type& type = *value.type;
    const std::uint64_t bits = load_bits(value.data, type.size);
    const std::size_t unused = 64 - 8 * type.size;
    if (type.kind == Kind::choice && bits < type.choices.size())
        write_string(json, type.choices[bits]);
    else if (type.kind == Kind::choice || (type.kind == Kind::id && bits == all_bits(type.size)))
        json += "null";
    else if (type.is_signed)
        write_integer(json, static_cast<std::int64_t>(bits << unused) >> unused);
    else
        write_integer(json, bits);
}

void write_members(std::string& json, Value value) {
    const Type& type = *value.type;
    const bool is_record = type.kind == Kind::record;
    const std::size_t count = is_record ? type.fields.size() : value.count();
    json += type.kind == Kind::list ? '[' : '{';
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0)
            json += ',';
        if (type.kind != Kind::list) {
            write_string(json, is_record ? type.fields[i].name : std::string_view(value.name_at(i).text));
            json += ':';
        }
        write_value(json, is_record ? value.field(type.fields[i]) : value.at(i));
    }
    json += type.kind == Kind::list ? ']' : '}';
}

void write_value(std::string& json, Value value) {
    switch (value.type->kind) {
    case Kind::boolean: json += value.as<bool>() ? "true" : "false"; return;
    case Kind::integer:
    case Kind::id:
    case Kind::choice: return write_whole(json, value);
    case Kind::real:
        return value.type->size == sizeof(float) ? write_real(json, value.as<float>())
                                                 : write_real(json, value.as<double>());
    case Kind::string: return write_string(json, value.as<std::string>());
    case Kind::text: return write_string(json, value.as<Text>().text);
    case Kind::record:
    case Kind::list:
    case Kind::table: return write_members(json, value);
    case Kind::optional:
        if (value.count() > 0)
            return write_value(json, value.at(0));
        json += "null";
    }
}

} // namespace

std::string json_of(Value value) {
    std::string json;
    write_value(json, value);
    return json;
}

} // namespace kith
