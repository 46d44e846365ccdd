#include "calls/paths.hpp"

#include <algorithm>
#include <charconv>

namespace kith {

std::string escaped(std::string_view text) {
    std::string part;
    for (const char letter : text)
        part += letter == '/'    ? "%2F"
                : letter == '%'  ? "%25"
                : letter == '\0' ? "%00"
                                 : std::string(1, letter);
    return part;
}

std::string unescaped(std::string_view part) {
    std::string text;
    while (!part.empty()) {
        const char* begin = part.data();
        unsigned char byte = 0;
        const bool is_escape = part.size() >= 3 && part.front() == '%' &&
                               std::from_chars(begin + 1, begin + 3, byte, 16).ptr == begin + 3;
        text += is_escape ? static_cast<char>(byte) : part.front();
        part.remove_prefix(is_escape ? 3 : 1);
    }
    return text;
}

std::vector<std::string> parts_of(std::string_view path) {
    std::vector<std::string> parts;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find('/'));
        if (!part.empty())
            parts.emplace_back(part);
        path.remove_prefix(std::min(part.size() + 1, path.size()));
    }
    return parts;
}

} // namespace kith
