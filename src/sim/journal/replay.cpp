#include "sim/journal/replay.hpp"

#include "sim/journal/narrowing.hpp"
#include "sim/save.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

class Replay {
public:
    Replay(std::string_view file, const Settings& settings, const ReplayOptions& options,
           Diagnostics& diagnostics)
        : read_(read_reels(file)), settings_(settings), options_(options), diagnostics_(diagnostics) {
        while (read_.reels.size() > 1 && read_.reels.back().first_tick > options.last_tick)
            read_.reels.pop_back();
        if (options.is_recovery)
            read_.reels.erase(read_.reels.begin(), read_.reels.end() - 1);
        report().first_tick = read_.reels.front().first_tick;
        report().is_cut_short = !read_.was_ended || read_.unread_bytes > 0;
        last_tick_ = std::min(read_.reels.back().last_tick, options.last_tick);
    }

    Replayed run() {
        if (last_tick_ < report().first_tick)
            diagnostics_.warning({}, fmt::format("the recording begins at tick {}", report().first_tick),
                                 "ask for a later one");
        if (options_.is_recovery)
            recover(read_.reels.back());
        else
            test();
        if (done_.simulation) {
            report().ticks = done_.simulation->world().now;
            report().hash = fmt::format("{:016x}", done_.simulation->hash());
        }
        return std::move(done_);
    }

private:
    ReplayReport& report() { return done_.report; }

    std::unique_ptr<Simulation> load(const Settings& settings, std::string_view save,
                                     Diagnostics& diagnostics) {
        done_.simulation.reset();
        return Simulation::load(settings, save, diagnostics, &done_.is_bad_file);
    }

    /// In stretches, between which it tells of its progress.
    std::optional<Divergence> play(ReelPlayer& player, const Reel& reel) const {
        const Tick whole = std::max<Tick>(last_tick_ - done_.report.first_tick, 1);
        const Tick last = std::max(std::min(reel.last_tick, options_.last_tick), reel.first_tick);
        do {
            if (std::optional<Divergence> found =
                    player.play_to(std::min(player.now() + whole / 200 + 1, last)))
                return found;
            if (options_.progress)
                options_.progress(std::clamp(static_cast<double>(player.now() - done_.report.first_tick) /
                                                 static_cast<double>(whole),
                                             0.0, 1.0));
        } while (player.now() < last);
        return std::nullopt;
    }

    void note(const Divergence& divergence) {
        report().diverged_at = divergence.tick;
        report().agreed_at = divergence.agreed_at;
        report().subsystem = divergence.subsystems.front();
        report().subsystems = divergence.subsystems;
        report().difference = divergence.difference;
    }

    void test() {
        if (report().is_cut_short)
            diagnostics_.warning({}, "the recording is cut short, as by a crash",
                                 fmt::format("it replays as far as tick {}", last_tick_));
        for (const Reel& reel : read_.reels) {
            std::unique_ptr<Simulation> simulation =
                load(settings_, decode_block(reel.opening).save, diagnostics_);
            if (!simulation)
                return;
            ReelPlayer player(reel, std::move(simulation));
            const std::optional<Divergence> seen = play(player, reel);
            report().inputs += player.inputs();
            done_.simulation = player.release();
            if (seen)
                return note(narrow(*seen, reel, settings_));
        }
    }

    void recover(const Reel& reel) {
        const std::string save = decode_block(reel.opening).save;
        if (!reel.has_inputs && reel.last_tick == reel.first_tick) {
            done_.simulation = load(settings_, save, diagnostics_);
            return;
        }
        // Only the pack that the inputs were given to is sure to take them in the same way.
        Diagnostics of_own_pack;
        std::unique_ptr<Simulation> simulation = load(with_own_pack(settings_), save, of_own_pack);
        for (const Diagnostic& error : of_own_pack.errors())
            diagnostics_.error({error.file, error.line}, error.problem, error.remedy);
        if (!simulation)
            return;
        ReelPlayer player(reel, std::move(simulation));
        while (const std::optional<Divergence> seen = play(player, reel))
            warn_of(*seen);
        report().inputs = player.inputs();
        done_.simulation = player.release();
        done_.simulation->news() = {}; // The game was told of all this the first time.
        if (!settings_.pack.empty())
            done_.simulation =
                load(settings_, encode_save(done_.simulation->snapshot(SaveKind::state)), diagnostics_);
    }

    /// Of the first divergence, and of every command that has gone another way.
    void warn_of(const Divergence& seen) {
        if (report().diverged_at && !seen.difference)
            return;
        diagnostics_.warning(
            {},
            fmt::format("at tick {} the world did not run as it was recorded: {}", seen.tick,
                        seen.difference.value_or("'" + seen.subsystems.front() + "' differs")),
            "either a region could not be read then, or Kith has been updated since the run was cut short");
        if (!report().diverged_at)
            note(seen);
    }

    Reels read_;
    const Settings& settings_;
    const ReplayOptions& options_;
    Diagnostics& diagnostics_;
    Tick last_tick_ = 0;
    Replayed done_;
};

} // namespace

void describe(Fields<ReplayReport>& fields) {
    fields.add("first_tick", &ReplayReport::first_tick, "That of the save which it began from.");
    fields.add("ticks", &ReplayReport::ticks, "The last that ran.");
    fields.add("hash", &ReplayReport::hash, "Of the world at that tick.");
    fields.add("inputs", &ReplayReport::inputs, "How many were played.");
    fields.add("cut_short", &ReplayReport::is_cut_short, "Whether the recording was never ended.");
    fields.add("diverged_at", &ReplayReport::diverged_at, "The first tick that is known to differ.");
    fields.add("agreed_at", &ReplayReport::agreed_at, "The last before it that is known to be the same.");
    fields.add("subsystem", &ReplayReport::subsystem, "The first table that differs then, or `commands`.");
    fields.add("subsystems", &ReplayReport::subsystems, "All that differ then.");
    fields.add("difference", &ReplayReport::difference, "The field or the command, in words.");
}

Replayed replay(std::string_view file, const Settings& settings, const ReplayOptions& options,
                Diagnostics& diagnostics) {
    try {
        return Replay(file, settings, options, diagnostics).run();
    } catch (const NewerArchive& fault) {
        diagnostics.error({}, fault.what(), "play it with the version that made it");
    } catch (const ArchiveFault& fault) {
        diagnostics.error({}, fault.what(), "use another copy");
    }
    return {.is_bad_file = true};
}

} // namespace kith
