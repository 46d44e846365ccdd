#include "sim/journal/block.hpp"

#include "core/hash.hpp"

namespace kith {

void describe(Fields<JournalEntry>& fields) {
    fields.add("tick", &JournalEntry::tick, "The last that had run.");
    fields.add("command", &JournalEntry::command, "Its name; empty for a check.");
    fields.add("key", &JournalEntry::key, "The command's key.");
    fields.add("fingerprint", &JournalEntry::fingerprint, "Of a keyed command, as it was written.");
    fields.add("fields", &JournalEntry::fields, "The command's fields.");
    fields.add("done", &JournalEntry::was_done, "Whether the world accepted it.");
    fields.add("hashes", &JournalEntry::hashes, "A check's hash of each table.");
}

void describe(Fields<JournalBlock>& fields) {
    fields.add("number", &JournalBlock::number, "Within its chapter.");
    fields.add("first_tick", &JournalBlock::first_tick, "Where the block before it ended.");
    fields.add("last_tick", &JournalBlock::last_tick, "How far the world had run.");
    fields.add("last", &JournalBlock::is_last, "Whether the recording was ended here.");
    fields.add("save", &JournalBlock::save, "A standalone save, in block 0.");
    fields.add("tables", &JournalBlock::tables, "The keys of those that are hashed.");
    fields.add("entries", &JournalBlock::entries, "Inputs and checks, in order.");
}

std::string encode_block(const JournalBlock& block) {
    return seal(column_of(Value::of(block)), journal_file);
}

JournalBlock decode_block(std::string_view bytes) {
    const Column root = unseal(bytes, journal_file);
    JournalBlock block;
    try {
        fill_from(root, block);
    } catch (const ArchiveFault& fault) {
        throw malformed_file(journal_file, fault.what());
    }
    return block;
}

std::uint32_t short_hash(const StateTable& table) {
    return static_cast<std::uint32_t>(hash_value(table.value()));
}

} // namespace kith
