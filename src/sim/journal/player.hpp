/// Gives a simulation the inputs of a reel, each at its tick, and compares it with the reel's checks.
#pragma once

#include "sim/journal/reels.hpp"
#include "sim/simulation.hpp"

namespace kith {

struct Divergence {
    Tick tick = 0;                       ///< At which it was seen.
    std::optional<Tick> agreed_at;       ///< The last at which all was known to be well.
    std::vector<std::string> subsystems; ///< Keys of tables, or `commands`. Never none.
    std::optional<std::string> difference;
};

class ReelPlayer {
public:
    /// `simulation` is as the reel's save left it.
    ReelPlayer(const Reel& reel, std::unique_ptr<Simulation> simulation);

    /// Through `tick` and its inputs, or to the reel's end. It stops at a divergence, and can go on from
    /// there. Throws an ArchiveFault for an input that cannot be read.
    std::optional<Divergence> play_to(Tick tick);

    Simulation& simulation() const { return *simulation_; }
    Tick now() const { return simulation_->world().now; }
    std::uint64_t inputs() const { return inputs_; }
    std::unique_ptr<Simulation> release() { return std::move(simulation_); }

private:
    const JournalEntry* next_entry();
    std::optional<Divergence> check(const JournalEntry& entry);
    std::optional<Divergence> apply(const JournalEntry& entry);
    Divergence divergence(std::vector<std::string> subsystems, std::optional<std::string> difference) const;

    const Reel& reel_;
    std::unique_ptr<Simulation> simulation_;
    JournalBlock block_;
    std::size_t next_block_ = 0;
    std::size_t next_entry_ = 0;
    std::uint64_t inputs_ = 0;
    std::optional<Tick> agreed_at_;
};

} // namespace kith
