/// A record with every kind of field, and a later edition of it.
#pragma once

#include "archive/codec.hpp"

#include <gmock/gmock.h>

namespace kith::test {

enum class Coat : std::uint8_t { black, brown, grey };

constexpr std::array<std::string_view, 3> choices_of(Coat) {
    return {"black", "brown", "grey"};
}

struct Horse {
    std::string name;
    Coat coat = Coat::black;
    bool is_shod = false;
    std::int16_t temper = 0;
    std::uint64_t strides = 0;
    float height_m = 0;
    Point position{};
    Id<struct StallTag, std::uint16_t> stall;
    std::optional<int> age;
    Table<Text> tack;
    std::vector<Horse> foals;
};

inline void describe(Fields<Horse>& fields) {
    fields.add("name", &Horse::name, "");
    fields.add("coat", &Horse::coat, "");
    fields.add("shod", &Horse::is_shod, "");
    fields.add("temper", &Horse::temper, "");
    fields.add("strides", &Horse::strides, "");
    fields.add("height", &Horse::height_m, "");
    fields.add("position", &Horse::position, "");
    fields.add("stall", &Horse::stall, "");
    fields.add("age", &Horse::age, "");
    fields.add("tack", &Horse::tack, "");
    fields.add("foals", &Horse::foals, "");
}

inline Horse mare() {
    Horse mare{"Bess", Coat::grey, true, -3, ~std::uint64_t{0}, 1.5F, {1, -2, 1e9}, {}, 7};
    mare.tack = {{{"saddle"}, {"worn"}}, {{"bit"}, {""}}};
    mare.foals = {{.name = "Pip", .foals = {{.name = "Dot"}}}, {.coat = Coat::brown}};
    return mare;
}

template <class T>
T filled_from(const Column& column) {
    T value{};
    fill_from(column, value);
    return value;
}

inline auto is_refused_as(const std::string& cause) {
    return testing::ThrowsMessage<ArchiveFault>(testing::HasSubstr(cause));
}

} // namespace kith::test
