/// The ids of things in the world, and of the content that describes them.
#pragma once

#include "core/id.hpp"

namespace kith {

using PersonId = Id<struct PersonTag>;
using PlaceId = Id<struct PlaceTag>;
using ObjectId = Id<struct ObjectTag>;
using SlotId = Id<struct SlotTag>;

using ActionId = Id<struct ActionTag, std::uint16_t>;
using ActivityId = Id<struct ActivityTag, std::uint16_t>;
using FactKindId = Id<struct FactKindTag, std::uint16_t>;
using GaugeId = Id<struct GaugeTag, std::uint16_t>;
using GoodId = Id<struct GoodTag, std::uint16_t>;
using JobId = Id<struct JobTag, std::uint16_t>;
using ObjectKindId = Id<struct ObjectKindTag, std::uint16_t>;
using PlaceKindId = Id<struct PlaceKindTag, std::uint16_t>;
using ScheduleId = Id<struct ScheduleTag, std::uint16_t>;
using VariableId = Id<struct VariableTag, std::uint16_t>;

/// What the game knows a person or an object by: a row, under the number of times that it has been vacated.
using Handle = std::uint64_t;
constexpr Handle no_handle = std::numeric_limits<Handle>::max();
/// Generations wrap round here, so that JSON holds a handle exactly.
constexpr std::uint32_t generation_count = 1U << 21;

/// It stands above the row, so that no two things share a handle.
enum class HandleKind : std::uint8_t { person, object };
constexpr int handle_row_bits = 28;

constexpr Handle make_handle(HandleKind kind, std::uint32_t row, std::uint32_t generation) {
    return Handle{generation} << 32 | static_cast<Handle>(kind) << handle_row_bits | row;
}

constexpr std::uint32_t row_in(Handle handle) {
    return static_cast<std::uint32_t>(handle % (1U << handle_row_bits));
}

} // namespace kith
