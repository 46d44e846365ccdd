/// One seeded run of a world under a careless game, an unreliable adviser and a designer who edits as it
/// goes. All that happens follows from the seed, and a longer run begins as a shorter one does.
#pragma once

#include "advice/advice.hpp"
#include "faults/editions.hpp"
#include "faults/invariants.hpp"
#include "save/improviser.hpp"
#include "sim/journal/journal.hpp"
#include "support/files.hpp"

#include <deque>

namespace kith::test {

/// How often each kind of thing has happened.
using Counts = std::map<std::string, std::uint64_t>;

class FaultRun {
public:
    explicit FaultRun(std::uint64_t seed);

    /// Each turn is one fault and then some ticks. A Breach from any of these names the seed, the tick and
    /// the last inputs.
    void take_turns(std::uint64_t turns);
    /// Replays what has been recorded since the last load.
    void finish();
    /// Whether the command was taken.
    bool give(const std::string& command);
    void pass(Tick ticks);
    void check();

    Simulation& simulation() const { return *simulation_; }
    Counts counts() const;

private:
    enum class Fate : std::uint8_t { in_time, twice, illegal, late, failed, never };

    struct Errand {
        Request request;
        Fate fate = Fate::never;
        Tick due = 0;
    };

    template <class Work>
    void with_story(const Work& work);
    void note(std::string input);
    const World& world() const { return simulation_->world(); }

    // The faults.
    void improvise_anything();
    void improvise_as_games_do();
    void give_someone_pause();
    void send_again();
    void move_an_observer();
    void ask_about_things();
    void put_things_right();
    void skip_hours();
    void reload();
    void botch_a_reload();
    void save_and_load();

    // The adviser.
    void take_on_requests();
    void run_errand(const Errand& errand);
    bool is_waiting(const Request& request) const;
    bool answer(const Request& request, const std::string& option);

    Handle anyone(); ///< They may be gone.
    void improvise(const CommandType& type);
    Reply send(const std::string& command);
    void step(Tick ticks, Tick between_checks = ticks_per_second);
    void check_everything();
    void check_that_the_twin_agrees() const;
    void check_that_no_request_outlives_its_deadline() const;
    void check_that_the_recording_replays();
    void begin_recording();
    std::string tables_unlike(const Simulation& other) const;
    bool is_cognition_on() const;

    std::uint64_t seed_;
    Improviser game_;
    Random& random_ = game_.random();
    std::vector<std::uint32_t> weights_; ///< Of each fault. Every seed has its own favourites.
    Scratch cache_;
    Edition edition_;
    std::unique_ptr<Simulation> simulation_;
    /// It is given only the commands that were taken. It is never saved or asked, and runs on scalars with
    /// its chunks in reverse.
    std::unique_ptr<Simulation> twin_;
    std::optional<Journal> journal_;
    std::shared_ptr<Recorder> recorder_;
    Register seen_;
    std::uint64_t hash_ = 0; ///< As of the last check.

    std::vector<Errand> errands_;
    std::uint64_t requests_seen_ = 0;
    std::string last_keyed_;
    std::uint64_t turn_ = 0;
    std::deque<std::string> story_; ///< The last inputs.
    Counts counts_;
};

} // namespace kith::test
