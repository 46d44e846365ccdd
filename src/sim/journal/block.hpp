/// What a journal is made of. Its file is sealed blocks end to end, so that it can grow and be cut anywhere.
#pragma once

#include "archive/container.hpp"
#include "world/view/module.hpp"

namespace kith {

constexpr FileKind journal_file{"KITHJRNL", "recording"};

/// An input, or with no command a check of the state.
struct JournalEntry {
    Tick tick = 0; ///< The last that had run.
    std::string command;
    std::string key;
    std::uint64_t fingerprint = 0;
    std::string fields; ///< Encoded, and in Kith's own frame.
    bool was_done = true;
    std::vector<std::uint32_t> hashes; ///< By table of the block.

    bool is_check() const { return command.empty(); }
};

/// Block 0 of a chapter is its save. The others say what happened from one tick to another.
struct JournalBlock {
    std::uint64_t number = 0;
    Tick first_tick = 0;
    Tick last_tick = 0;
    bool is_last = false; ///< The recording was ended here.
    std::string save;
    std::vector<std::string> tables;
    std::vector<JournalEntry> entries;
};

void describe(Fields<JournalEntry>& fields);
void describe(Fields<JournalBlock>& fields);

std::string encode_block(const JournalBlock& block);
/// Throws ArchiveFault.
JournalBlock decode_block(std::string_view bytes);

/// Half of the table's hash, which tells a difference well enough.
std::uint32_t short_hash(const StateTable& table);

} // namespace kith
