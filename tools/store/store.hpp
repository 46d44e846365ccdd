/// Keeps a world on a shelf: moves its journal there at each commit, takes snapshots, and resumes from them.
#pragma once

#include "store/shelf.hpp"

#include <kith/store.h>

#include <chrono>
#include <future>

namespace kith::store {

class Store {
public:
    explicit Store(const kith_store_def& def);

    bool has_world() const { return has_world_; }
    kith_result resume(const kith_world_def* def, kith_world** world) const;
    std::string journal() const;

    void attach(kith_world* world);
    void commit();
    /// With a last snapshot, so that resuming has nothing to play.
    void finish();

    const std::string& note() const { return note_; }
    void set_note(std::string text);

private:
    using Clock = std::chrono::steady_clock;
    using Taken = std::shared_ptr<kith_journal_part>;
    enum class Snapshots : std::uint8_t { now, in_background };

    /// Newest first, and never none.
    std::vector<std::int64_t> snapshots() const;
    bool is_snapshot_due() const;
    Taken take();
    /// Moves all that the journal has to the shelf.
    void write(Snapshots when);

    Shelf shelf_;
    std::chrono::duration<double> snapshot_every_;
    std::int64_t hash_ticks_;
    bool has_world_;
    std::int64_t next_position_;
    std::string note_;
    bool is_note_new_ = false;

    std::unique_ptr<kith_journal, void (*)(kith_journal*)> journal_{nullptr, kith_destroy_journal};
    std::vector<Taken> unwritten_; ///< Kept through a failed commit.
    std::size_t chapter_bytes_ = 0;
    Clock::time_point chapter_began_;
    std::future<void> snapshot_; ///< Last, since destroying it waits for a thread that uses the shelf.
};

} // namespace kith::store
