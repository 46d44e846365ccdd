/// What an order could be naming: the level's places and doors, the pack's landmarks, and people whom the
/// side knows of.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

using Words = std::vector<std::string>;

struct Thing {
    Target target;
    Point sight{};     ///< What is seen of it.
    float girth_m = 0; ///< It is in sight if all is clear to so near that.
    Words name;
    Words kinds; ///< Its tags, and the words for its sort.
    Words about; ///< The names of the places that it is in, or between.
    std::string description;
};

/// In lower case, each as the pack's synonyms have it.
Words words_of(const ReferenceSpec& spec, std::string_view text);
std::vector<Thing> things_near(const Battle& battle, SideId side, const Point& point);
bool is_in_view(const Battle& battle, const Thing& thing, const Point& eye);

} // namespace kith::squad
