/// Picking out the chains of events that are most worth telling.
#pragma once

#include "society/affairs/realm.hpp"

namespace kith::society {

/// An event and what led to it, as far as a reader would follow.
struct Story {
    std::vector<const Annal*> events; ///< In order.
    const Annal* climax = nullptr;    ///< The weightiest.
    float score = 0;
};

/// In order, and at most the 128 that are nearest to the ending, which is the last.
std::vector<const Annal*> chain_to(const Realm& realm, const Annal& ending);
/// Best first. Each counts for less the more it repeats of those before it, in its events or in its kind.
std::vector<Story> best_stories(const Realm& realm, std::size_t most);

} // namespace kith::society
