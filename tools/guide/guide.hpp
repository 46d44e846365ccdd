/// Plays a pack's tour on a world, a step at a time, through the public API. It holds nothing of the world's,
/// so a copy can go on with a save.
#pragma once

#include "guide/notes.hpp"

namespace kith::guide {

class Guide {
public:
    /// `tour` is the answer to the query of that name.
    explicit Guide(Json tour) : tour_(std::move(tour)) {}

    bool is_over() const { return step_ == tour_["steps"].size(); }
    bool is_playing() const { return is_playing_; }
    /// Of the step that is playing, or is next.
    std::string step_name() const { return is_over() ? "" : step().key(); }
    /// Why that step has stopped short, if it has.
    const std::string& failure() const { return failure_; }
    const Json& kept() const { return notes_.kept(); }

    /// The next step, or after a failure the cue that failed.
    void play();
    /// The world is to be stepped to this tick before the next cue.
    std::int64_t waits_until() const { return waits_until_; }
    /// Whether that time is to be seen passing, or is being skipped.
    bool is_watched() const { return is_watched_; }
    /// Or ends the step, if it has no more.
    void take_cue(kith_world* world);

    /// What has been told so far, what is next, and what to look at.
    Json report() const;

private:
    Json::const_iterator step() const {
        return std::next(tour_["steps"].begin(), static_cast<std::ptrdiff_t>(step_));
    }

    /// False if it is to be tried again.
    bool perform(const WorldLink& link, const Json& cue);
    Json give(const WorldLink& link, const Json& cue);
    Json speak(const WorldLink& link, const Json& cue);
    /// Null if nothing fits.
    Json find(const WorldLink& link, const Json& cue) const;
    void pass_time(const WorldLink& link, const Json& cue);
    void end_step();

    Json tour_;
    Notes notes_;
    std::size_t step_ = 0;
    std::size_t cue_ = 0;
    std::uint32_t tries_ = 0;
    bool is_playing_ = false;
    bool is_watched_ = false;
    std::int64_t waits_until_ = 0;
    std::string failure_;
    Json shows_ = Json::object();
    Json lines_ = Json::array(); ///< What has been said aloud in this step, and answered.
    Json told_ = Json::array();
};

} // namespace kith::guide
