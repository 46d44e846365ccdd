#include "calls/calls.hpp"

#include <cstdlib>
#include <cstring>

namespace kith {

std::string require(kith_result result) {
    const char* text = result.status == KITH_OK ? result.json : result.message;
    std::string copy = text != nullptr ? text : "";
    kith_free_result(&result);
    if (result.status != KITH_OK)
        throw Fault(result.status, copy);
    return copy;
}

void check_argument(bool is_sound, const char* otherwise) {
    if (!is_sound)
        throw Fault(KITH_BAD_ARGUMENT, otherwise);
}

char* copy_for_caller(std::string_view text) noexcept {
    auto* copy = static_cast<char*>(std::calloc(text.size() + 1, 1));
    if (copy != nullptr)
        text.copy(copy, text.size());
    return copy;
}

void read_definition(const void* given, std::size_t first_size, std::span<std::byte> known,
                     const char* default_name) {
    constexpr std::size_t most_size = 4096;
    std::size_t size = 0;
    if (given != nullptr)
        std::memcpy(&size, given, sizeof size);
    if (size < first_size || size > most_size)
        throw Fault(KITH_BAD_ARGUMENT,
                    std::string("the definition is null or has no size; start from ") + default_name);
    const std::string_view bytes(static_cast<const char*>(given), size);
    check_argument(bytes.find_first_not_of('\0', known.size()) == std::string_view::npos,
                   "the definition sets a field that this version lacks; update Kith");
    bytes.copy(reinterpret_cast<char*>(known.data()), known.size());
}

} // namespace kith
