#include "sim/journal/reels.hpp"

#include "world/state/people.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

/// A file system may leave zeros where the last writes before a crash should have gone.
bool is_unfinished(std::string_view rest) {
    const std::string_view written = rest.substr(0, rest.find_last_not_of('\0') + 1);
    const std::optional<std::uint64_t> size = sealed_size(rest);
    return size ? *size > rest.size() : is_start_of_header(written, journal_file);
}

void check_ticks(const JournalBlock& block) {
    const auto require = [](bool holds, std::string_view problem) {
        if (!holds)
            throw malformed_file(journal_file, problem);
    };
    require(block.first_tick >= 0 && block.last_tick <= last_tick, "a tick is out of range");
    Tick tick = block.first_tick;
    for (const JournalEntry& entry : block.entries) {
        require(entry.tick >= std::exchange(tick, entry.tick), "its ticks run backwards");
        require(!entry.is_check() || entry.hashes.size() == block.tables.size(), "a check lacks a hash");
    }
    require(block.last_tick >= tick, "its ticks run backwards");
}

/// A chapter may go without its save, and then carries on from the one before.
bool follows(const JournalBlock& block, const Reels& read, std::uint64_t last_number) {
    return block.number == 0 || (!read.reels.empty() && block.first_tick == read.reels.back().last_tick &&
                                 (block.number == 1 || block.number == last_number + 1));
}

} // namespace

Reels read_reels(std::string_view file) {
    Reels read;
    std::uint64_t last_number = 0;
    std::string_view rest = file;
    do {
        // What is wrong with a block that gives no size is for `decode_block` to say.
        const std::string_view sealed = rest.substr(0, sealed_size(rest).value_or(rest.size()));
        const std::size_t offset = file.size() - rest.size();
        if (offset > 0 && !sealed.starts_with(journal_file.magic))
            throw ArchiveFault(fmt::format("the recording is altered: no block begins at byte {}", offset));
        const JournalBlock block = decode_block(sealed);
        check_ticks(block);
        if (!follows(block, read, std::exchange(last_number, block.number)))
            throw ArchiveFault(
                fmt::format("the recording is altered: a block is missing before byte {}", offset));

        if (block.number == 0)
            read.reels.push_back({sealed, {}, block.first_tick});
        else
            read.reels.back().blocks.push_back(sealed);
        Reel& reel = read.reels.back();
        reel.last_tick = block.last_tick;
        reel.has_inputs |=
            !std::all_of(block.entries.begin(), block.entries.end(), std::mem_fn(&JournalEntry::is_check));
        read.was_ended = block.is_last;
        rest.remove_prefix(sealed.size());
    } while (!rest.empty() && !is_unfinished(rest));
    read.unread_bytes = rest.size();
    return read;
}

} // namespace kith
