#include "cli/keeper.hpp"

#include "cli/terminal.hpp"

#include <fmt/core.h>

namespace kith::cli {
namespace {

constexpr const char* signature = "kith run";

Json note_in(const std::string& text) {
    if (text.empty())
        return {{"by", signature}};
    const Json note = Json::parse(text, nullptr, false);
    return note.is_object() && note.value("by", Json()) == signature ? note : Json();
}

std::string length_asked(const Options& options) {
    return fmt::format("days {}, ticks {}, until {}", options.days.value_or(-1), options.ticks.value_or(-1),
                       options.until) +
           (options.years ? fmt::format(", years {}", *options.years) : "");
}

/// Tries each, so that one failure does not cost what the others would have kept.
void do_all(std::initializer_list<std::function<void()>> tasks) {
    std::string failures;
    for (const auto& task : tasks) {
        try {
            task();
        } catch (const Failure& failure) {
            failures +=
                (failures.empty() || failures.ends_with('\n') ? "" : "\n") + std::string(failure.what());
        }
    }
    if (!failures.empty())
        throw Failure(failures);
}

} // namespace

Keeper::Keeper(const Options& options) : options_(options) {
    check_files(options);
    if (options.store.empty())
        return;
    kith_store_def def = kith_default_store_def();
    def.path = options.store.c_str();
    def.snapshot_every_s = options.snapshot_every_s;
    def.hash_ticks = options.hash_ticks;
    store_ = open_store(def);
    is_resuming_ = kith_store_has_world(store_.get());
    note_ = note_in(kith_store_note(store_.get()));
}

Origin Keeper::origin() const {
    if (!is_resuming_)
        return saved_origin(options_);
    return {options_.store, [this](const kith_world_def& def, kith_world** world) {
                return kith_resume_store(store_.get(), &def, world);
            }};
}

Moment Keeper::recall(const char* what, const std::string& asked, const Moment& now) {
    Json& entry = note_[what];
    if (!entry.is_object() || entry["asked"] != printable(asked))
        entry = {{"asked", printable(asked)}, {"tick", now.tick}, {"minute", now.minute}};
    return {entry["tick"], entry["minute"]};
}

Starts Keeper::starts(const Moment& now) {
    if (note_.is_null())
        return {now, now};
    return {recall("run", length_asked(options_), now),
            options_.scenario.empty() ? now : recall("scenario", options_.scenario, now)};
}

void Keeper::set_note() const {
    if (!note_.is_null())
        unwrap(kith_set_store_note(store_.get(), text_of(note_).c_str()));
}

void Keeper::begin(const Session& session) {
    if (is_resuming_) {
        const bool is_overruled = options_.seed || options_.population || !options_.load.empty();
        print_error(
            fmt::format("{}: resumed at tick {}{}", options_.store, moment_of(session).tick,
                        is_overruled ? "; --load, --seed and --population count only for a new store" : ""));
    }
    if (store_) {
        set_note();
        unwrap(kith_attach_store(store_.get(), session.world()));
    }
    if (!options_.record.empty())
        recording_.emplace(session, options_);
}

void Keeper::commit() {
    if (store_)
        unwrap(kith_commit_store(store_.get()));
    if (recording_)
        recording_->write();
    const std::chrono::duration<double> wait(std::min(options_.snapshot_every_s, 1.0));
    next_commit_ =
        std::chrono::steady_clock::now() + std::chrono::duration_cast<std::chrono::nanoseconds>(wait);
}

void Keeper::commit_if_due(std::chrono::steady_clock::time_point now) {
    if (now >= next_commit_)
        commit();
}

void Keeper::finish(const Session& session, bool was_stopped) {
    if (!was_stopped && !note_.is_null()) {
        note_.erase("run");
        set_note();
    }
    do_all({[&] {
                if (!options_.save.empty())
                    save_world(session, options_.save);
            },
            [&] {
                if (auto ended = std::exchange(recording_, std::nullopt))
                    ended->finish();
            },
            [&] { unwrap(kith_close_store(store_.release())); }});
}

void Keeper::salvage() {
    store_.reset();
    try {
        if (recording_)
            recording_->finish();
    } catch (const Failure&) {
        print_error(options_.record + ": the recording is cut short");
    }
}

} // namespace kith::cli
