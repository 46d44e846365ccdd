/// Recording a world, and playing a recording again.
#include "sim/journal/journal.hpp"

#include "api/arguments.hpp"
#include "api/handle.hpp"
#include "content/bind.hpp"
#include "sim/journal/replay.hpp"

struct kith_journal {
    std::shared_ptr<kith::Recorder> recorder;
    kith_world* world = nullptr; ///< Not to be touched once the recorder has stopped recording.
};

struct kith_journal_part {
    kith::JournalPart part;
};

namespace kith {
namespace {

/// As a call on its world while that is being recorded. What is recorded stays readable after that.
kith_result using_journal(kith_journal* journal, Call call) noexcept {
    if (journal == nullptr)
        return failure(KITH_BAD_ARGUMENT, "the journal is null; make one with kith_start_journal");
    if (!journal->recorder->is_recording())
        return guarded(call);
    kith_world& world = *journal->world;
    if (!world.is_busy.test_and_set(std::memory_order_acquire)) {
        const bool has_stopped = world.has_stopped;
        if (has_stopped)
            journal->recorder->lose_world();
        world.is_busy.clear(std::memory_order_release);
        if (has_stopped)
            return guarded(call);
    }
    return reading(&world, call);
}

kith_result while_recording(kith_journal* journal, void (Recorder::*act)()) noexcept {
    return using_journal(journal, [&] {
        Recorder& recorder = *journal->recorder;
        if (!recorder.is_recording())
            return failure(KITH_OUT_OF_ORDER, "the journal has ended, or its world has; start another");
        (recorder.*act)();
        return kith_result{};
    });
}

kith_result nowhere_for(std::string_view what) {
    return failure(KITH_BAD_ARGUMENT,
                   "there is nowhere to put the " + std::string(what) + "; pass an address");
}

/// As they were first released.
constexpr std::size_t first_size(const kith_journal_def&) {
    return offsetof(kith_journal_def, chapter_bytes) + sizeof(std::size_t);
}
constexpr std::size_t first_size(const kith_replay_def&) {
    return offsetof(kith_replay_def, progress_user) + sizeof(void*);
}

template <class Def>
std::optional<Def> read_def(const Def* given, Def known, std::string_view name, Diagnostics& diagnostics) {
    const bool is_read =
        copy_sized(given, std::as_writable_bytes(std::span(&known, 1)), first_size(known), name, diagnostics);
    return is_read ? std::optional(known) : std::nullopt;
}

ReplayOptions options_of(const kith_replay_def& def) {
    ReplayOptions options{def.last_tick < 0 ? never : def.last_tick, def.is_recovery};
    if (def.progress != nullptr)
        options.progress = [def](double share) { def.progress(share, def.progress_user); };
    return options;
}

} // namespace
} // namespace kith

using namespace kith;

kith_result kith_start_journal(kith_world* world, const kith_journal_def* def, kith_journal** journal) {
    if (journal != nullptr)
        *journal = nullptr;
    return reading(world, [&] {
        Diagnostics diagnostics;
        const std::optional<kith_journal_def> read =
            read_def(def, kith_default_journal_def(), "journal_def", diagnostics);
        if (!read)
            return failure(KITH_BAD_ARGUMENT, diagnostics.error_lines());
        if (read->hash_ticks < 0 || read->hash_ticks > last_tick || read->chapter_bytes == 0)
            return failure(KITH_BAD_ARGUMENT, "a number in the kith_journal_def is out of range; give no "
                                              "'hash_ticks' below zero, and some 'chapter_bytes'");
        if (journal == nullptr)
            return nowhere_for("journal");
        if (!world->journal)
            world->journal = std::make_shared<Journal>(*world->simulation);
        *journal = new kith_journal{world->journal->start({read->hash_ticks, read->chapter_bytes}), world};
        return kith_result{};
    });
}

kith_result kith_roll_journal(kith_journal* journal) {
    return while_recording(journal, &Recorder::roll);
}

kith_result kith_end_journal(kith_journal* journal) {
    return while_recording(journal, &Recorder::end);
}

void kith_destroy_journal(kith_journal* journal) {
    delete journal;
}

kith_result kith_copy_journal(kith_journal* journal, kith_bytes* bytes) {
    if (bytes != nullptr)
        *bytes = {};
    return using_journal(journal, [&] {
        if (bytes == nullptr)
            return nowhere_for("bytes");
        if (journal->recorder->has_been_taken_from())
            return failure(KITH_OUT_OF_ORDER, "parts of the journal have been taken; put those together "
                                              "instead, or start a second journal");
        *bytes = bytes_of(journal->recorder->copy());
        return kith_result{};
    });
}

kith_result kith_take_journal_part(kith_journal* journal, kith_journal_part** part) {
    if (part != nullptr)
        *part = nullptr;
    return using_journal(journal, [&] {
        if (part == nullptr)
            return nowhere_for("part");
        auto made = std::make_unique<kith_journal_part>(); // First, so that a part is never taken and lost.
        if (std::optional<JournalPart> taken = journal->recorder->take()) {
            made->part = std::move(*taken);
            *part = made.release();
        }
        return kith_result{};
    });
}

bool kith_journal_part_is_snapshot(const kith_journal_part* part) {
    return part != nullptr && part->part.snapshot.has_value();
}

kith_result kith_encode_journal_part(const kith_journal_part* part, kith_bytes* bytes) {
    return guarded([&] {
        if (bytes == nullptr)
            return nowhere_for("bytes");
        *bytes = {};
        if (part == nullptr)
            return failure(KITH_BAD_ARGUMENT, "the part is null; take one with kith_take_journal_part");
        *bytes = bytes_of(part->part.encode());
        return kith_result{};
    });
}

void kith_destroy_journal_part(kith_journal_part* part) {
    delete part;
}

kith_result kith_replay(const kith_world_def* world_def, const kith_replay_def* def, const void* journal,
                        size_t size, kith_world** world) {
    std::string report;
    const auto make = [&](const Settings& settings, Diagnostics& diagnostics, kith_status& status) {
        const std::optional<kith_replay_def> read =
            read_def(def, kith_default_replay_def(), "replay_def", diagnostics);
        is_array_argument(journal, size, "the journal", diagnostics);
        if (diagnostics.failed()) {
            status = KITH_BAD_ARGUMENT;
            return std::unique_ptr<Simulation>();
        }
        Replayed replayed =
            replay({static_cast<const char*>(journal), size}, settings, options_of(*read), diagnostics);
        if (replayed.is_bad_file)
            status = KITH_BAD_SAVE;
        // One object, of the report's keys and then those of the diagnostics.
        report = to_json(replayed.report);
        report.back() = ',';
        report += to_json(diagnostics).substr(1);
        return std::move(replayed.simulation);
    };
    kith_result result = make_world(world_def, world, std::cref(make));
    if (const char* json = result.status == KITH_OK ? copy_of(report) : nullptr) {
        kith_free_result(&result);
        result.json = json;
    }
    return result;
}
