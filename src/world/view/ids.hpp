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
using GoodId = Id<struct GoodTag, std::uint16_t>;
using JobId = Id<struct JobTag, std::uint16_t>;
using ObjectKindId = Id<struct ObjectKindTag, std::uint16_t>;
using PlaceKindId = Id<struct PlaceKindTag, std::uint16_t>;
using ScheduleId = Id<struct ScheduleTag, std::uint16_t>;

} // namespace kith
