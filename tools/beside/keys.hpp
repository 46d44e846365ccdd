/// Reads an object's keys one by one, and so knows which others are mistakes.
#pragma once

#include "beside/world_link.hpp"

#include <fmt/core.h>

namespace kith {

/// `noun` is what the key is, such as "setting".
Fault faulty_key(std::string_view noun, std::string_view key, std::string_view wanted);

/// Each leaves its variable alone if the key is missing or null, and throws a Fault if it is faulty.
class Keys {
public:
    Keys(const Json& object, std::string_view noun) : object_(object), noun_(noun) {}

    Json take(const char* key);

    template <class Number>
    void number(const char* key, Number& number, double least, double most) {
        const Json given = take(key);
        if (given.is_null())
            return;
        if (!given.is_number() || given < least || given > most)
            throw faulty_key(noun_, key, fmt::format("a number from {} to {}", least, most));
        number = given.get<Number>();
    }

    void truth(const char* key, bool& truth);
    void text(const char* key, std::string& text);
    /// Of a key that only a plug-in reads.
    void check(const char* key, bool (*is_sound)(const Json&), std::string_view wanted);
    void refuse_others() const;

private:
    const Json& object_;
    std::string_view noun_;
    std::vector<std::string_view> known_;
};

} // namespace kith
