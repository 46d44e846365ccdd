/// JSON on its way into the C API. It is all inline, so only those who use it compile the JSON library.
#pragma once

#include "calls/paths.hpp"

#include <nlohmann/json.hpp>

namespace kith {

/// Compact, with any bytes that are not UTF-8 replaced.
inline std::string text_of(const nlohmann::ordered_json& json) {
    return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

/// A name or an id, as an answer gave it, as one part of a path.
inline std::string path_part(const nlohmann::ordered_json& value) {
    return escaped(value.is_string() ? value.get<std::string>() : text_of(value));
}

} // namespace kith
