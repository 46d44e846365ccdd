#include "api/arguments.hpp"

#include "content/encoding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace kith {

bool is_within_reach(const Point& own) {
    constexpr double reach_m = 1e7;
    return std::abs(own.x) <= reach_m && std::abs(own.y) <= reach_m && std::abs(own.z) <= reach_m;
}

std::string text_argument(const char* text, std::string_view name, Diagnostics& diagnostics) {
    if (text == nullptr || is_utf8(text))
        return text != nullptr ? text : "";
    diagnostics.error({}, fmt::format("{} is not UTF-8", name), "convert it");
    return {};
}

bool is_array_argument(const void* items, std::size_t count, std::string_view name,
                       Diagnostics& diagnostics) {
    constexpr std::size_t most =
        std::numeric_limits<std::int32_t>::max(); // More is a negative number, or was never set.
    if (count > most)
        diagnostics.error({}, fmt::format("{} has a count of {}", name, count),
                          fmt::format("keep it to {}", most));
    else if (items == nullptr && count > 0)
        diagnostics.error({}, fmt::format("{} is null, but has a count of {}", name, count),
                          "point it at the array, or set the count to 0");
    return count <= most && items != nullptr;
}

bool copy_sized(const void* given, std::span<std::byte> known, std::size_t least_size, std::string_view name,
                Diagnostics& diagnostics) {
    constexpr std::size_t most_size = 4096;
    std::size_t size = 0;
    if (given != nullptr)
        std::memcpy(&size, given, sizeof size);
    if (size < least_size || size > most_size || size % alignof(void*) != 0) {
        diagnostics.error({},
                          given == nullptr ? fmt::format("the kith_{} is null", name)
                                           : fmt::format("the kith_{} gives its size as {}", name, size),
                          fmt::format("start from kith_default_{}()", name));
        return false;
    }
    const std::span bytes(static_cast<const std::byte*>(given), size);
    const std::size_t shared = std::min(size, known.size());
    if (std::any_of(bytes.begin() + static_cast<std::ptrdiff_t>(shared), bytes.end(),
                    [](std::byte byte) { return byte != std::byte{}; })) {
        diagnostics.error(
            {}, fmt::format("the kith_{} sets a field that Kith {} does not have", name, KITH_VERSION),
            "run with the version that the game was compiled against, or leave the field at zero");
        return false;
    }
    std::copy_n(bytes.begin(), shared, known.begin());
    return true;
}

} // namespace kith
