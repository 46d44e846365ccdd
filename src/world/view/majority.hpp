/// The one rule about people that no pack can change.
#pragma once

namespace kith {

/// Below it nobody has a partner, or is a party to romance or a subject of it.
constexpr int age_of_majority = 18;

} // namespace kith
