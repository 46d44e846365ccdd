#include "sim/journal/recorder.hpp"

#include "archive/codec.hpp"

#include <algorithm>

namespace kith {
namespace {

constexpr std::size_t most_block_bytes = std::size_t{1} << 20;

/// Hashing costs in proportion to the population, so this keeps its share of the work about level.
Tick usual_hash_ticks(const World& world) {
    return std::clamp<Tick>(static_cast<Tick>(world.people.size() / 4), 2, 60 * ticks_per_second);
}

std::size_t size_of(const JournalEntry& entry) {
    return sizeof entry + entry.key.size() + entry.fields.size() +
           entry.hashes.size() * sizeof(std::uint32_t);
}

} // namespace

std::string JournalPart::encode() const {
    if (!snapshot)
        return encode_block(block);
    JournalBlock opening = block;
    opening.save = encode_save(*snapshot);
    return encode_block(opening);
}

Recorder::Recorder(const Simulation& simulation, RecorderTuning tuning)
    : simulation_(&simulation), tuning_(tuning) {
    if (tuning_.hash_ticks == 0)
        tuning_.hash_ticks = usual_hash_ticks(simulation.world());
    for (const StateTable& table : simulation.tables())
        if (table.is_hashed)
            tables_.emplace_back(table.key);
    open_chapter(check_of_now());
}

void Recorder::note(const Command& command, const Reply& reply) {
    add({now(), std::string(command.type->name), command.key, command.fingerprint,
         encode_value(command.fields.value()), reply.outcome == Outcome::done});
    if (tuning_.hash_ticks == 1)
        add(check_of_now());
    roll_if_full();
}

void Recorder::check_if_due() {
    if (now() < next_check())
        return;
    add(check_of_now());
    roll_if_full();
}

JournalEntry Recorder::check_of_now() const {
    JournalEntry check{now()};
    for (const StateTable& table : simulation_->tables())
        if (table.is_hashed)
            check.hashes.push_back(short_hash(table));
    return check;
}

void Recorder::add(JournalEntry entry) {
    if (block_bytes_ >= most_block_bytes)
        close_block(entry.tick);
    if (entry.is_check()) {
        checked_ = entry.tick;
        if (open_.tables.empty())
            open_.tables = tables_;
    }
    block_bytes_ += size_of(entry);
    chapter_bytes_ += size_of(entry);
    open_.entries.push_back(std::move(entry));
}

void Recorder::close_block(Tick tick) {
    open_.last_tick = tick;
    parts_.push_back({std::exchange(open_, {open_.number + 1, tick})});
    ++chapter_parts_;
    block_bytes_ = 0;
}

void Recorder::open_chapter(JournalEntry check) {
    parts_.push_back({{0, now(), now()}, simulation_->snapshot(SaveKind::standalone)});
    open_ = {1, now()};
    chapter_parts_ = 1;
    chapter_bytes_ = 0;
    add(std::move(check));
}

void Recorder::roll_if_full() {
    if (chapter_bytes_ >= tuning_.chapter_bytes)
        roll();
}

void Recorder::roll() {
    JournalEntry check = check_of_now();
    add(check);
    close_block(now());
    while (parts_.size() > chapter_parts_)
        parts_.pop_front();
    open_chapter(std::move(check));
}

void Recorder::end() {
    add(check_of_now());
    open_.is_last = true;
    close_block(now());
    lose_world();
    has_ended_ = true;
}

void Recorder::lose_world() {
    last_tick_ = now();
    simulation_ = nullptr;
}

std::optional<JournalPart> Recorder::take() {
    // A tick in which the world failed is left out, or a store would resume into the same failure.
    if (parts_.empty() && (!open_.entries.empty() || (is_recording() && now() > open_.first_tick)))
        close_block(is_recording() ? now() : open_.entries.back().tick);
    if (parts_.empty())
        return std::nullopt;
    has_been_taken_from_ = true;
    JournalPart part = std::move(parts_.front());
    parts_.pop_front();
    return part;
}

std::string Recorder::copy() const {
    std::string bytes;
    for (const JournalPart& part : parts_)
        bytes += part.encode();
    if (has_ended_)
        return bytes;
    JournalBlock closing = open_;
    closing.last_tick = now();
    closing.is_last = true;
    closing.tables = tables_;
    if (is_recording())
        closing.entries.push_back(check_of_now());
    return bytes += encode_block(closing);
}

} // namespace kith
