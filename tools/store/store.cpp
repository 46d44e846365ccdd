#include "store/store.hpp"

#include "calls/calls.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <utility>

namespace kith::store {
namespace {

/// Resuming reads a chapter whole, so a flood of inputs brings its snapshot forward.
constexpr std::size_t most_chapter_bytes = std::size_t{64} << 20;

Part encode(const std::shared_ptr<kith_journal_part>& taken, std::int64_t position) {
    kith_bytes bytes{};
    const std::unique_ptr<kith_bytes, void (*)(kith_bytes*)> freed(&bytes, kith_free_bytes);
    require(kith_encode_journal_part(taken.get(), &bytes));
    return {position, kith_journal_part_is_snapshot(taken.get()),
            std::string(reinterpret_cast<const char*>(bytes.data), bytes.size)};
}

bool has_diverged(const kith_result& replayed) {
    return !nlohmann::json::parse(replayed.json).at("diverged_at").is_null();
}

} // namespace

Store::Store(const kith_store_def& def)
    : shelf_(def.path, !def.must_exist, def.snapshots_kept), snapshot_every_(def.snapshot_every_s),
      hash_ticks_(def.hash_ticks), has_world_(!shelf_.snapshot_positions().empty()),
      next_position_(shelf_.last_position() + 1), note_(shelf_.note()) {}

std::vector<std::int64_t> Store::snapshots() const {
    if (!has_world_)
        throw Fault(KITH_NOT_FOUND, shelf_.path() + ": the store holds no world yet; run one with it first");
    return shelf_.snapshot_positions();
}

kith_result Store::resume(const kith_world_def* def, kith_world** world) const {
    kith_replay_def replay = kith_default_replay_def();
    replay.is_recovery = true;
    kith_result result{};
    // If a snapshot is damaged, the one before it and a longer journal come to the same world.
    const std::vector<std::int64_t> latest_first = snapshots();
    for (const std::int64_t snapshot : latest_first) {
        kith_free_result(&result);
        const std::string bytes = shelf_.journal(snapshot, snapshot);
        result = kith_replay(def, &replay, bytes.data(), bytes.size(), world);
        if (result.status == KITH_OK && snapshot != latest_first.front() && has_diverged(result)) {
            kith_free_result(&result);
            kith_destroy_world(std::exchange(*world, nullptr));
            throw Fault(KITH_BAD_SAVE,
                        shelf_.path() +
                            ": its last snapshot is damaged, and the one before does not lead to the "
                            "same world, as when the pack changed between them; restore a backup");
        }
        if (result.status != KITH_BAD_SAVE)
            break;
    }
    return result;
}

std::string Store::journal() const {
    const std::vector<std::int64_t> positions = snapshots();
    return shelf_.journal(positions.back(), positions.front());
}

void Store::attach(kith_world* world) {
    if (journal_)
        throw Fault(KITH_OUT_OF_ORDER, "the store has a world already; close it and open it again");
    kith_journal_def def = kith_default_journal_def();
    def.hash_ticks = hash_ticks_;
    def.chapter_bytes = SIZE_MAX; // A journal that rolled by itself could drop what is not yet committed.
    kith_journal* started = nullptr;
    require(kith_start_journal(world, &def, &started));
    journal_.reset(started);
    try {
        write(Snapshots::now);
    } catch (...) {
        // Inputs mean nothing without the snapshot that they start from.
        journal_.reset();
        unwritten_.clear();
        throw;
    }
    chapter_began_ = Clock::now();
    has_world_ = true;
}

void Store::commit() {
    if (!journal_)
        throw Fault(KITH_OUT_OF_ORDER, "the store has no world to commit; call kith_attach_store first");
    if (is_snapshot_due()) {
        require(kith_roll_journal(journal_.get()));
        chapter_began_ = Clock::now();
        chapter_bytes_ = 0;
    }
    write(Snapshots::in_background);
    if (snapshot_.valid() && snapshot_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        snapshot_.get();
}

void Store::finish() {
    if (!journal_)
        return;
    write(Snapshots::now); // Apart from the last snapshot, for which the disk may have no room.
    if (snapshot_.valid())
        snapshot_.wait(); // If it failed, the last one stands in for it.
    require(kith_roll_journal(journal_.get()));
    require(kith_end_journal(journal_.get()));
    write(Snapshots::now);
}

void Store::set_note(std::string text) {
    note_ = std::move(text);
    is_note_new_ = true;
}

bool Store::is_snapshot_due() const {
    return !snapshot_.valid() && unwritten_.empty() &&
           (Clock::now() - chapter_began_ >= snapshot_every_ || chapter_bytes_ > most_chapter_bytes);
}

Store::Taken Store::take() {
    kith_journal_part* part = nullptr;
    require(kith_take_journal_part(journal_.get(), &part));
    return {part, kith_destroy_journal_part};
}

void Store::write(Snapshots when) {
    while (Taken taken = take())
        unwritten_.push_back(std::move(taken));
    const auto is_put_off = [&](const Taken& taken) {
        return when == Snapshots::in_background && kith_journal_part_is_snapshot(taken.get());
    };
    std::vector<Part> parts;
    for (std::size_t i = 0; i < unwritten_.size(); ++i)
        if (!is_put_off(unwritten_[i]))
            parts.push_back(encode(unwritten_[i], next_position_ + static_cast<std::int64_t>(i)));
    shelf_.put(parts, is_note_new_ ? std::optional(note_) : std::nullopt);

    is_note_new_ = false;
    for (const Part& part : parts)
        chapter_bytes_ += part.is_snapshot ? 0 : part.bytes.size();
    std::int64_t position = std::exchange(next_position_, next_position_ + std::ssize(unwritten_));
    for (const Taken& taken : std::exchange(unwritten_, {})) {
        if (is_put_off(taken))
            snapshot_ = std::async(std::launch::async, [this, taken, position] {
                shelf_.put(std::array{encode(taken, position)}, std::nullopt);
            });
        ++position;
    }
}

} // namespace kith::store
