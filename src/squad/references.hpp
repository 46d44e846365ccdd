/// From the words of an order to the thing or the point that they mean.
#pragma once

#include "squad/things.hpp"

namespace kith::squad {

/// How much a thing's description is like an order's words, by a model.
struct Likeness {
    std::string name;
    float score = 0;
};

/// Who is giving an order, and what they are looking at.
struct Viewpoint {
    SideId side;
    FighterId speaker; ///< None for a voice from nowhere.
    Point eye{};
    Vec2 look{0, -1};
    std::optional<Point> gaze;
    std::vector<Likeness> likeness;
};

/// Directions are taken from the party that is addressed. Nothing if the words fit nothing, or do not say
/// which of several is meant.
std::optional<Target> resolve(const Battle& battle, std::span<const Thing> things, std::string_view words,
                              const Viewpoint& view, const Party& party);

/// The thing of a sort that the speaker is looking straight at.
std::optional<Target> looked_at(const Battle& battle, std::span<const Thing> things, Sort sort,
                                const Viewpoint& view);

} // namespace kith::squad
