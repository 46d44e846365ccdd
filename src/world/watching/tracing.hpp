/// Finding the unsteered people in a window. To find where one is costs several cache misses, so each keeps a
/// trace, and is looked at only once they could have reached the window from there.
#pragma once

#include "world/life/whereabouts.hpp"
#include "world/watching/reading.hpp"

namespace kith {

struct Found {
    struct Outdoors {
        PersonId who;
        Presence presence;
        Point at{};
    };

    std::vector<Outdoors> outdoors;
    std::vector<PlaceId> indoors; ///< A sealed place for each who is in one.
};

Found find_unsteered(const World& world, const Window& window, const Sample& sample);

} // namespace kith
