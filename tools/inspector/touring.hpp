/// The pack's tour in the inspector. While a step plays the world is paused, and the tour gives it its ticks,
/// so the story does not depend on how quick the machine is.
#pragma once

#include "inspector/desk.hpp"

#include <memory>
#include <string>
#include <vector>

namespace kith::guide {
class Guide;
}

namespace kith::inspector {

class Touring {
public:
    using Step = std::function<void(std::int64_t ticks)>;

    Touring();
    ~Touring();

    // Each gives JSON.
    std::string report(kith_world* world);
    std::string play(kith_world* world);

    /// The tour will go on from here if that save is loaded.
    void note_save(kith_world* world);
    /// A frame's worth of the step that is playing. False if none is.
    bool go_on(kith_world* world, const Step& step);

private:
    struct Bookmark;

    /// Begins afresh if the pack's tour has changed, and goes back to where it was if a noted save has been
    /// loaded.
    guide::Guide& guide_for(kith_world* world);

    std::unique_ptr<guide::Guide> guide_; ///< Null until a page asks.
    std::vector<Bookmark> bookmarks_;     ///< Latest first.
    std::string tour_;
    std::string edition_;
    Timer::time_point watched_;
};

} // namespace kith::inspector
