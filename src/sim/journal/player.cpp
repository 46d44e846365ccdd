#include "sim/journal/player.hpp"

#include "archive/codec.hpp"
#include "content/bind.hpp"
#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kith {
namespace {

double number_in(Value value) {
    const Type& type = *value.type;
    if (type.kind == Kind::real)
        return type.size == sizeof(float) ? value.as<float>() : value.as<double>();
    std::uint64_t bits = 0;
    std::memcpy(&bits, value.data, type.size);
    const std::size_t spare = 64 - 8 * type.size;
    return type.is_signed ? static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare)
                          : static_cast<double>(bits);
}

/// Commands trust what reading their JSON has checked. The range of a real is in the game's own units, and
/// cannot be checked here.
bool is_sound(Value value, const Field& owner) {
    const Type& type = *value.type;
    if (type.kind == Kind::real)
        return std::isfinite(number_in(value));
    if (type.kind == Kind::integer)
        return number_in(value) >= owner.low && number_in(value) <= owner.high;
    for (std::size_t i = 0; type.element != nullptr && i < value.count(); ++i)
        if (!is_sound(value.at(i), owner))
            return false;
    return std::all_of(type.fields.begin(), type.fields.end(), [&](const Field& field) {
        // A default need not be within the range that a given value must keep to.
        const Value part = value.field(field);
        return is_sound(part, field) ||
               (part.type->kind == Kind::integer &&
                number_in(part) == number_in(Value{&type, type.defaults}.field(field)));
    });
}

Command command_of(const JournalEntry& entry, const CommandType& type) {
    Command command{&type, type.make(), entry.key, entry.fingerprint};
    try {
        decode_value(entry.fields, *type.type, command.fields.data.get());
    } catch (const ArchiveFault& fault) {
        throw malformed_file(journal_file, fault.what());
    }
    if (!is_sound(command.fields.value(), {}))
        throw malformed_file(journal_file, fmt::format("a number in a '{}' is out of range", type.name));
    return command;
}

} // namespace

ReelPlayer::ReelPlayer(const Reel& reel, std::unique_ptr<Simulation> simulation)
    : reel_(reel), simulation_(std::move(simulation)) {
    if (now() != reel.first_tick)
        throw malformed_file(journal_file, "its save is of another tick");
}

const JournalEntry* ReelPlayer::next_entry() {
    while (next_entry_ == block_.entries.size() && next_block_ < reel_.blocks.size()) {
        block_ = decode_block(reel_.blocks[next_block_++]);
        next_entry_ = 0;
    }
    return next_entry_ < block_.entries.size() ? &block_.entries[next_entry_] : nullptr;
}

std::optional<Divergence> ReelPlayer::play_to(Tick tick) {
    for (const JournalEntry* entry = next_entry(); entry != nullptr && entry->tick <= tick;
         entry = next_entry()) {
        ++next_entry_;
        simulation_->step(entry->tick - now());
        if (std::optional<Divergence> found = entry->is_check() ? check(*entry) : apply(*entry))
            return found;
    }
    simulation_->step(std::min(tick, reel_.last_tick) - now());
    return std::nullopt;
}

std::optional<Divergence> ReelPlayer::check(const JournalEntry& entry) {
    std::vector<std::string> differing;
    for (const StateTable& table : simulation_->tables()) {
        const auto key = std::find(block_.tables.begin(), block_.tables.end(), table.key);
        if (key != block_.tables.end() && entry.hashes[key - block_.tables.begin()] != short_hash(table))
            differing.push_back(*key);
    }
    if (!differing.empty())
        return divergence(std::move(differing), std::nullopt);
    agreed_at_ = now() + simulation_->quiet_ticks();
    return std::nullopt;
}

std::optional<Divergence> ReelPlayer::apply(const JournalEntry& entry) {
    ++inputs_;
    if (agreed_at_)
        agreed_at_ = std::min(*agreed_at_, now());
    const CommandType* type = simulation_->command_type(entry.command);
    const Reply reply = type != nullptr ? simulation_->apply(command_of(entry, *type))
                                        : Reply{Outcome::not_found, "this Kith has no such command"};
    if (entry.was_done == (reply.outcome == Outcome::done))
        return std::nullopt;
    const std::string name = in_quotes(entry.command);
    return divergence({"commands"}, entry.was_done
                                        ? fmt::format("{} was done, and is now refused: {}", name, reply.text)
                                        : name + " was refused, and is now done");
}

Divergence ReelPlayer::divergence(std::vector<std::string> subsystems,
                                  std::optional<std::string> difference) const {
    const bool has_agreed = agreed_at_ && now() > reel_.first_tick;
    return {now(), has_agreed ? std::optional(std::min(*agreed_at_, now() - 1)) : std::nullopt,
            std::move(subsystems), std::move(difference)};
}

} // namespace kith
