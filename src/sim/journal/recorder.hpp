/// Writes down a world's inputs and hashes, in chapters of which it keeps the latest two.
#pragma once

#include "sim/journal/block.hpp"
#include "sim/save.hpp"
#include "sim/simulation.hpp"

#include <deque>

namespace kith {

/// A block that is not yet compressed.
struct JournalPart {
    JournalBlock block;
    std::optional<Snapshot> snapshot; ///< Becomes the block's save.

    std::string encode() const;
};

struct RecorderTuning {
    Tick hash_ticks = 0; ///< 0 to go by the population.
    std::size_t chapter_bytes = 0;
};

class Recorder {
public:
    Recorder(const Simulation& simulation, RecorderTuning tuning);

    void note(const Command& command, const Reply& reply);
    Tick next_check() const { return checked_ + tuning_.hash_ticks; }
    /// At the end of a tick.
    void check_if_due();

    void roll();
    void end();
    /// The world has gone, or cannot be trusted. The tick that it was on is all that is kept of it.
    void lose_world();
    bool is_recording() const { return simulation_ != nullptr; }

    /// The oldest that has not been taken. While it records, the last one reaches to the present tick.
    std::optional<JournalPart> take();
    bool has_been_taken_from() const { return has_been_taken_from_; }
    /// As if it ended now.
    std::string copy() const;

private:
    Tick now() const { return simulation_ != nullptr ? simulation_->world().now : last_tick_; }
    JournalEntry check_of_now() const;
    void add(JournalEntry entry);
    void close_block(Tick tick);
    void open_chapter(JournalEntry check);
    void roll_if_full();

    const Simulation* simulation_;
    RecorderTuning tuning_;
    std::vector<std::string> tables_;
    std::deque<JournalPart> parts_;
    JournalBlock open_;
    std::size_t block_bytes_ = 0;
    std::size_t chapter_bytes_ = 0;
    std::size_t chapter_parts_ = 0; ///< Taken or not.
    Tick checked_ = 0;
    Tick last_tick_ = 0; ///< Once it has stopped recording.
    bool has_ended_ = false;
    bool has_been_taken_from_ = false;
};

} // namespace kith
