/// What lies ahead of a run: its scenario's commands, and its end.
#pragma once

#include "cli/scenario.hpp"

#include <array>

namespace kith::cli {

/// What times are counted from. They are in the past when a store takes up a run that was cut short.
struct Starts {
    Moment run;
    Moment scenario;
};

class Agenda {
public:
    /// Leaves out the cues whose time has passed. `usual_days` is how long to run if the options do not say.
    Agenda(Session& session, const Options& options, const Starts& starts, double usual_days);

    /// Either may be `never`.
    std::int64_t last_tick() const { return last_tick_; }
    std::int64_t next_cue_tick() const { return std::min(queues_[0].due, queues_[1].due); }

    /// Plays a cue if one is due, and returns its receipt. A refusal is thrown, unless the user may
    /// have brought it about in the inspector.
    std::optional<Json> play_next(std::int64_t now);
    /// Turns times into ticks afresh. Any command may have set the clock.
    void reckon();
    /// After a save has been loaded in place, what lay ahead of it lies ahead again.
    void rewind();
    /// Tells the user of cues that the world had had already.
    void report_repeats() const;

private:
    struct Queue {
        std::vector<std::size_t> cues; ///< The next is last.
        std::int64_t due = never;
    };

    void queue_cues(const Moment& start);
    void reckon(Queue& queue) const;

    Session& session_;
    std::string scenario_;
    std::vector<Cue> cues_;
    std::array<Queue, 2>
        queues_; ///< By tick, and by the calendar: setting the clock changes how they mingle.
    Time end_;
    std::int64_t last_tick_ = 0;
    std::int64_t repeats_ = 0;
    bool is_inspected_ = false;
};

} // namespace kith::cli
