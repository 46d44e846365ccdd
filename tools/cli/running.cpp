#include "cli/running.hpp"

#include "cli/advisers.hpp"
#include "cli/agenda.hpp"
#include "cli/event_log.hpp"
#include "cli/inspection.hpp"
#include "cli/responses.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "cli/voices.hpp"

#include <fmt/core.h>

#include <cmath>
#include <sstream>
#include <thread>

namespace kith::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, KITH_TICKS_PER_SECOND>>;

std::array<double, 3> read_observer(const std::string& text) {
    std::array<double, 3> point{};
    std::array<char, 2> commas{};
    std::istringstream stream(text);
    stream >> point[0] >> commas[0] >> point[1] >> commas[1] >> point[2];
    if (!stream || commas[0] != ',' || commas[1] != ',' || !(stream >> std::ws).eof())
        throw Failure(
            fmt::format("--observer: '{}' is not a point; write X,Y,Z in metres, such as 10,0,-5", text),
            bad_usage);
    return point;
}

/// Steps a world through its agenda, and between ticks answers whoever drives it.
class Runner {
public:
    Runner(Session& session, const Options& options, Keeper& keeper, double usual_days)
        : session_(session), options_(options), keeper_(keeper), advisers_(session.advisers(options)),
          now_(moment_of(session).tick), first_(now_),
          agenda_(session, options, keeper.starts(moment_of(session)), usual_days),
          events_(session, options.events, keeper.is_resuming()) {}

    Ending run() {
        if (options_.is_inspected)
            inspection_.emplace(session_, options_, [this](std::int64_t ticks) {
                catch_up_with_page();
                step_to(std::min(now_ + ticks, agenda_.last_tick()));
            });
        keeper_.begin(session_);
        if (options_.is_abridged)
            abridge();
        skip_end_ = end_of_skip(session_);
        for (std::size_t i = 0; i < options_.observers.size(); ++i)
            session_.command({{"command", "observe"},
                              {"name", fmt::format("observer {}", i + 1)},
                              {"position", read_observer(options_.observers[i])}});
        play_cues();
        std::optional<Inbox> inbox;
        if (!options_.commands.empty())
            inbox.emplace(options_.commands);
        if (options_.is_realtime)
            run_in_real_time(inbox);
        else
            run_flat_out(inbox);
        agenda_.report_repeats();
        const bool was_stopped = now_ < agenda_.last_tick() && agenda_.last_tick() != never;
        keeper_.finish(session_, was_stopped);
        events_.finish();
        return {stopwatch_.times(), was_stopped};
    }

private:
    bool has_more() const { return now_ < agenda_.last_tick() && !is_asked_to_stop(); }

    void abridge() {
        constexpr double seconds_per_hour = 3600;
        const double seconds = static_cast<double>(agenda_.last_tick() - now_) / KITH_TICKS_PER_SECOND;
        session_.command(
            {{"command", "skip"},
             {"hours", seconds * session_.query("clock")["ratio"].get<double>() / seconds_per_hour},
             {"abridged", true}});
    }

    /// The world waits for its commands, so the same lines always make the same world.
    void run_flat_out(std::optional<Inbox>& inbox) {
        constexpr std::chrono::milliseconds between_looks(50);
        advisers_.take_up(session_);
        while (inbox && !inbox->has_ended() && !is_asked_to_stop())
            serve(inbox->take(Clock::now() + between_looks));
        while (has_more())
            step_towards(agenda_.last_tick());
    }

    void run_in_real_time(std::optional<Inbox>& inbox) {
        // A world that falls behind does not make up for more than this.
        constexpr std::chrono::milliseconds most_lag(250);
        step_to(hurry_to_ = std::min(first_watched_tick(), agenda_.last_tick()));
        progress_.wipe();
        if (inspection_)
            inspection_->announce();
        for (auto due = Clock::now() + Ticks(1); has_more();) {
            advisers_.take_up(session_);
            if (inspection_)
                voices_.take_up(session_);
            if (inbox && !inbox->has_ended())
                serve(inbox->take(std::chrono::time_point_cast<Clock::duration>(due)));
            else if (inbox && !inspection_ && agenda_.last_tick() == never)
                return;
            else
                std::this_thread::sleep_until(due);
            if (Clock::now() < due || !has_more())
                continue;
            if (inspection_)
                run_inspected_frame();
            else
                step_to(std::min(std::max(now_ + 1, skip_end_), agenda_.last_tick()));
            due = std::max<decltype(due)>(due + Ticks(1), Clock::now() - most_lag);
        }
    }

    /// A new world that is only to be looked at is found in mid-morning, unless its scenario begins earlier.
    std::int64_t first_watched_tick() const {
        constexpr int mid_morning = 9 * 60 + 30;
        const Moment now = moment_of(session_);
        if (const std::optional<int> minute = minute_of_day(options_.from))
            return tick_of(Time{Time::Kind::time_of_day, *minute}.from(now), session_);
        if (!inspection_ || now_ > 0 || agenda_.last_tick() != never || !options_.commands.empty())
            return now_;
        return std::min(tick_of({Time::Kind::minute, mid_morning}, session_), agenda_.next_cue_tick());
    }

    /// A world that cannot keep up with the page's speed runs flat out, and still answers it.
    void run_inspected_frame() {
        const auto ends = Clock::now() + Ticks(1);
        const std::int64_t goal =
            std::min(std::max(now_ + inspection_->ticks_for_frame(), skip_end_), agenda_.last_tick());
        while (now_ < goal && Clock::now() < ends)
            step_towards(goal);
        if (inspection_->serve()) {
            catch_up_with_page();
            keeper_.commit();
        }
    }

    void catch_up_with_page() {
        now_ = session_.query("clock")["tick"];
        if (const int restores = session_.query("edition")["restores"];
            restores != std::exchange(restores_, restores))
            agenda_.rewind();
        skip_end_ = end_of_skip(session_);
        agenda_.reckon();
        play_cues();
    }

    void step_to(std::int64_t tick) {
        while (now_ < tick && !is_asked_to_stop())
            step_towards(tick);
    }

    /// As far as the next tick that has work to do.
    void step_towards(std::int64_t limit) {
        const std::int64_t ticks = std::min(
            advisers_.most_ticks(),
            1 + std::min(session_.quiet_ticks(), std::min(limit, agenda_.next_cue_tick()) - now_ - 1));
        const auto began = Clock::now();
        session_.step(ticks);
        const auto ended = Clock::now();
        stopwatch_.add(std::chrono::duration<double, std::milli>(ended - began).count());
        now_ += ticks;
        advisers_.passed(ticks);
        play_cues();
        keeper_.commit_if_due(ended);
        if (++steps_ % KITH_TICKS_PER_SECOND == 0) {
            events_.copy();
            show_progress();
        }
    }

    void play_cues() {
        while (agenda_.play_next(now_))
            skip_end_ = end_of_skip(session_);
    }

    /// One commit covers all the lines that came together.
    void serve(const std::vector<Line>& lines) {
        std::vector<Json> answers;
        for (auto line = lines.begin(); line != lines.end() && !is_asked_to_stop(); ++line) {
            Response response = respond(session_, *line, now_);
            if (response.step_to > now_) {
                acknowledge(answers);
                step_to(response.step_to);
                if (now_ < response.step_to)
                    return;
            }
            answers.push_back(std::move(response.answer));
        }
        acknowledge(answers);
    }

    void acknowledge(std::vector<Json>& answers) {
        if (answers.empty())
            return;
        agenda_.reckon();
        play_cues();
        keeper_.commit();
        events_.copy();
        for (const Json& answer : std::exchange(answers, {}))
            print_line(text_of(answer));
        finish_output();
    }

    void show_progress() {
        // A bar would be drawn over the answers.
        const bool is_hurrying = now_ < hurry_to_;
        if (!options_.commands.empty() || (inspection_ && !is_hurrying) || !progress_.is_due())
            return;
        const std::int64_t last = is_hurrying ? hurry_to_ : agenda_.last_tick();
        const Json clock = session_.query("clock");
        progress_.show(static_cast<double>(now_ - first_) / static_cast<double>(last - first_),
                       fmt::format("day {}, {}", clock["day"].get<int>(), clock["time"].get<std::string>()));
    }

    Session& session_;
    const Options& options_;
    Keeper& keeper_;
    Advisers& advisers_;
    std::int64_t now_;
    std::int64_t first_;
    std::int64_t skip_end_ = 0; ///< Up to this tick, real time does not hold the world back.
    std::int64_t hurry_to_ = 0;
    std::int64_t steps_ = 0;
    int restores_ = 0;
    Agenda agenda_;
    EventLog events_;
    Stopwatch stopwatch_;
    Progress progress_;
    LiveVoices voices_{options_};
    std::optional<Inspection> inspection_;
};

} // namespace

void check_running_options(const Options& options) {
    const Advisers checked(options);
    for (const std::string& observer : options.observers)
        read_observer(observer);
    for (const auto& [option, time] : {std::pair("--until", options.until), {"--from", options.from}})
        if (!time.empty() && !minute_of_day(time))
            throw Failure(fmt::format("{}: '{}' is not a time of day; write hours and minutes, such as 14:10",
                                      option, time),
                          bad_usage);
    if (!options.from.empty() && !options.is_realtime)
        throw Failure("--from: the whole run is flat out; add --inspect or --realtime", bad_usage);
    for (const auto& [option, number] : {std::pair("--days", options.days.value_or(0)),
                                         {"--years", options.years.value_or(0)},
                                         {"--record-limit", options.record_limit_mb},
                                         {"--snapshot-every", options.snapshot_every_s}})
        if (std::isnan(number))
            throw Failure(fmt::format("{}: that is not a number", option), bad_usage);
    if (options.is_abridged && options.is_realtime && !options.days && !options.years && !options.ticks)
        throw Failure("--abridged: the run has no end; say how long with --days or --years", bad_usage);
    if (options.commands == "-" && options.scenario == "-")
        throw Failure("--commands and --scenario both name stdin; put one of them in a file", bad_usage);
    if (!options.commands.empty())
        Inbox::check(options.commands);
}

Ending run_world(Session& session, const Options& options, Keeper& keeper) {
    Runner runner(session, options, keeper, 1);
    catch_stop_signals();
    try {
        return runner.run();
    } catch (const Failure&) {
        keeper.salvage();
        throw;
    }
}

void run_if_told(Session& session, const Options& options) {
    Keeper nothing_to_keep(options);
    Runner(session, options, nothing_to_keep, 0).run();
}

} // namespace kith::cli
