#include "cli/running.hpp"

#include "cli/scenario.hpp"
#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <cmath>
#include <fstream>
#include <sstream>

namespace kith::cli {
namespace {

/// A histogram whose buckets are 2% apart, since a long run has millions of steps.
class Stopwatch {
public:
    void add(double ms) {
        const double bucket = std::log(std::max(ms / shortest_ms, 1.0)) / std::log(growth);
        ++counts_[std::min(static_cast<std::size_t>(bucket), counts_.size() - 1)];
        ++steps_;
        total_ms_ += ms;
        max_ms_ = std::max(max_ms_, ms);
    }

    StepTimes times() const {
        std::size_t bucket = 0;
        for (std::int64_t seen = 0; (seen += counts_[bucket]) * 100 < steps_ * 99;)
            ++bucket;
        return {steps_ > 0 ? total_ms_ / static_cast<double>(steps_) : 0,
                std::min(shortest_ms * std::pow(growth, bucket + 1), max_ms_), max_ms_, total_ms_ / 1000};
    }

private:
    static constexpr double shortest_ms = 1e-5;
    static constexpr double growth = 1.02;

    std::array<std::int64_t, 1200> counts_{};
    std::int64_t steps_ = 0;
    double total_ms_ = 0;
    double max_ms_ = 0;
};

class EventLog {
public:
    explicit EventLog(std::string path) : path_(std::move(path)) {
        if (!path_.empty()) {
            write_file(path_, "");
            file_.open(path_, std::ios::binary);
        }
    }

    void copy_from(const Session& session) {
        if (path_.empty())
            return;
        const Json answer = session.query(fmt::format("facts/{}", next_));
        const std::size_t next = answer["next"];
        if (const std::size_t lost = next - next_ - answer["facts"].size(); lost > 0)
            print_error(
                fmt::format("{}: {} facts were forgotten before they could be written; raise 'limits.facts'",
                            path_, lost));
        write(answer["facts"]);
        next_ = next;
    }

    /// Distant people are settled late, and the run will not wait for them.
    void finish(const Session& session) {
        if (path_.empty())
            return;
        const Json answer = session.query("facts/unsettled");
        write(answer["facts"]);
    }

private:
    void write(const Json& facts) {
        for (const Json& fact : facts)
            file_ << text_of(fact) << '\n';
        if (!facts.empty() && !file_.flush())
            throw Failure(path_ + ": it cannot be written; check that the disk has room");
    }

    std::string path_;
    std::ofstream file_;
    std::size_t next_ = 0;
};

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

std::int64_t last_tick(const Options& options, const Calendar& calendar, double usual_days) {
    if (options.ticks)
        return *options.ticks;
    const std::optional<int> until = minute_of_day(options.until);
    const std::int64_t ticks = calendar.ticks_in_days(options.days.value_or(until ? 0 : usual_days));
    return until ? calendar.next(*until, ticks) : ticks;
}

void play(const Cue& cue, Session& session) {
    try {
        session.command(cue.command);
    } catch (const Failure& refusal) {
        throw Failure(cue.where + ": " + refusal.what());
    }
}

} // namespace

void check_running_options(const Options& options) {
    for (const std::string& observer : options.observers)
        read_observer(observer);
    if (!options.until.empty() && !minute_of_day(options.until))
        throw Failure(
            fmt::format("--until: '{}' is not a time of day; write hours and minutes, such as 14:10",
                        options.until),
            bad_usage);
    if (options.days && std::isnan(*options.days))
        throw Failure("--days: that is not a number", bad_usage);
}

StepTimes run_world(Session& session, const Options& options, double usual_days) {
    const Calendar calendar(session);
    const std::int64_t last = last_tick(options, calendar, usual_days);
    Json errors = Json::array();
    const std::vector<Cue> cues =
        options.scenario.empty() ? std::vector<Cue>() : read_scenario(options.scenario, calendar, errors);
    if (!errors.empty())
        throw Failure(lines_of(errors));
    EventLog log(options.events);
    for (std::size_t i = 0; i < options.observers.size(); ++i)
        session.command({{"command", "observe"},
                         {"name", fmt::format("observer {}", i + 1)},
                         {"position", read_observer(options.observers[i])}});

    Stopwatch stopwatch;
    Progress progress;
    auto cue = cues.begin();
    for (std::int64_t now = 0, steps = 0;; ++steps) {
        for (; cue != cues.end() && cue->tick == now; ++cue)
            play(*cue, session);
        if (now == last || steps % KITH_TICKS_PER_SECOND == 0) {
            log.copy_from(session);
            if (progress.is_due()) {
                const Json clock = session.query("clock");
                progress.show(
                    static_cast<double>(now) / static_cast<double>(last + 1),
                    fmt::format("day {}, {}", clock["day"].get<int>(), clock["time"].get<std::string>()));
            }
        }
        if (now == last) {
            log.finish(session);
            return stopwatch.times();
        }

        const std::int64_t stop = cue != cues.end() ? std::min(cue->tick, last) : last;
        const std::int64_t ticks = 1 + std::min(session.quiet_ticks(), stop - now - 1);
        const auto began = std::chrono::steady_clock::now();
        session.step(ticks);
        stopwatch.add(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
        now += ticks;
    }
}

} // namespace kith::cli
