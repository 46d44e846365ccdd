#include "core/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>

namespace kith {

static_assert(std::endian::native == std::endian::little, "numbers are hashed as they lie in memory");

namespace {

void feed_count(XXH3_state_t& state, std::uint64_t count) {
    XXH3_64bits_update(&state, &count, sizeof count);
}

void feed_string(XXH3_state_t& state, const std::string& text) {
    feed_count(state, text.size());
    XXH3_64bits_update(&state, text.data(), text.size());
}

void feed(XXH3_state_t& state, Value value) {
    const Type& type = *value.type;
    if (type.is_dense) {
        XXH3_64bits_update(&state, value.data, type.size);
    } else if (type.kind == Kind::string) {
        feed_string(state, value.as<std::string>());
    } else if (type.kind == Kind::text) {
        feed_string(state, value.as<Text>().text);
    } else if (type.kind == Kind::record) {
        for (const Field& field : type.fields)
            feed(state, value.field(field));
    } else {
        const std::size_t count = value.count();
        feed_count(state, count);
        if (count > 0 && type.kind == Kind::list && type.element().is_dense) {
            XXH3_64bits_update(&state, value.at(0).data, count * type.element().size);
            return;
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (type.kind == Kind::table)
                feed_string(state, value.name_at(i).text);
            feed(state, value.at(i));
        }
    }
}

} // namespace

std::uint64_t hash_bytes(const void* bytes, std::size_t count, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, count, seed);
}

std::uint64_t hash_value(Value value, std::uint64_t seed) {
    XXH3_state_t state{};
    XXH3_64bits_reset_withSeed(&state, seed);
    feed(state, value);
    return XXH3_64bits_digest(&state);
}

} // namespace kith
