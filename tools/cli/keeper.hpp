/// What a run leaves on the disk: its save, its recording and its store.
#pragma once

#include "cli/agenda.hpp"
#include "cli/recording.hpp"
#include "cli/saves.hpp"

#include <chrono>

namespace kith::cli {

class Keeper {
public:
    /// Checks every file and takes the store's lock, before a world is made for nothing.
    explicit Keeper(const Options& options);

    bool is_resuming() const { return is_resuming_; }
    /// A store that holds a world comes before `--load`, so that one command line both starts and restarts.
    Origin origin() const;
    /// `now`, unless the store remembers that this same run or scenario began earlier.
    Starts starts(const Moment& now);

    void begin(const Session& session);
    /// Once it returns, all that has happened is in the store and the recording.
    void commit();
    void commit_if_due(std::chrono::steady_clock::time_point now);
    /// A run that was stopped is taken up again by the same command line.
    void finish(const Session& session, bool was_stopped);
    /// After a failure, when a recording is worth most.
    void salvage();

private:
    Moment recall(const char* what, const std::string& asked, const Moment& now);
    void set_note() const;

    const Options& options_;
    OpenStore store_;
    bool is_resuming_ = false;
    Json note_; ///< Null with no store, or if its note is another program's.
    std::optional<Recording> recording_;
    std::chrono::steady_clock::time_point next_commit_;
};

} // namespace kith::cli
