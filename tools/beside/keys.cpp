#include "beside/keys.hpp"

#include <fmt/format.h>

namespace kith {

Fault faulty_key(std::string_view noun, std::string_view key, std::string_view wanted) {
    return {KITH_BAD_ARGUMENT, fmt::format("the {} '{}' is faulty; give {}", noun, key, wanted)};
}

Json Keys::take(const char* key) {
    known_.emplace_back(key);
    return object_.value(key, Json());
}

void Keys::truth(const char* key, bool& truth) {
    const Json given = take(key);
    if (!given.is_null() && !given.is_boolean())
        throw faulty_key(noun_, key, "true or false");
    truth = given.is_null() ? truth : given.get<bool>();
}

void Keys::text(const char* key, std::string& text) {
    const Json given = take(key);
    if (!given.is_null() && !given.is_string())
        throw faulty_key(noun_, key, "text");
    text = given.is_null() ? text : given.get<std::string>();
}

void Keys::check(const char* key, bool (*is_sound)(const Json&), std::string_view wanted) {
    if (const Json given = take(key); !given.is_null() && !is_sound(given))
        throw faulty_key(noun_, key, wanted);
}

void Keys::refuse_others() const {
    for (const auto& [key, value] : object_.items())
        if (std::ranges::count(known_, key) == 0)
            throw Fault(KITH_BAD_ARGUMENT, fmt::format("there is no {} '{}' there; give one of {}", noun_,
                                                       key, fmt::join(known_, ", ")));
}

} // namespace kith
