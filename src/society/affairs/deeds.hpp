/// Carrying out a pack's deeds, in order. Each fact that they record is the cause of the next.
#pragma once

#include "society/affairs/weighing.hpp"

namespace kith::society {

/// Where a run of deeds comes from.
struct Grounds {
    std::array<Serial, 2> causes{};
    std::string why;
    bool is_unjust = false;
};

/// Whether each that has no condition and no chance can be done.
bool can_perform(const Realm& realm, const Deeds& deeds, const Scene& scene);
/// Those that cannot be done are passed over. Returns the last event, or else the first cause.
Serial perform(Realm& realm, const Deeds& deeds, Scene scene, Grounds grounds);

/// Those whom they trust most.
std::vector<PersonId> friends_of(const Realm& realm, PersonId who, std::size_t most);

} // namespace kith::society
