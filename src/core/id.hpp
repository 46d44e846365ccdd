/// Typed row numbers, and the tick that counts time.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace kith {

/// A row of the table that `Tag` names. A default id refers to nothing and sorts last.
template <class Tag, class Number = std::uint32_t>
struct Id {
    static constexpr Number none = std::numeric_limits<Number>::max();
    Number index = none;

    constexpr Id() = default;
    constexpr explicit Id(std::size_t row) : index(static_cast<Number>(row)) {}
    constexpr explicit operator bool() const { return index != none; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

using Tick = std::int64_t;
constexpr Tick ticks_per_second = 60;
constexpr Tick never = std::numeric_limits<Tick>::max();

} // namespace kith
