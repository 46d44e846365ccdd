#include "cli/recording.hpp"

#include "cli/saves.hpp"
#include "cli/terminal.hpp"

namespace kith::cli {

Recording::Recording(const Session& session, const Options& options)
    : path_(options.record), journal_(nullptr, kith_destroy_journal) {
    kith_journal_def def = kith_default_journal_def();
    def.hash_ticks = options.hash_ticks;
    def.chapter_bytes = static_cast<std::size_t>(options.record_limit_mb * 1e6 / 2);
    kith_journal* started = nullptr;
    unwrap(kith_start_journal(session.world(), &def, &started));
    journal_.reset(started);
    write();
}

void Recording::write() {
    for (;;) {
        kith_journal_part* part = nullptr;
        unwrap(kith_take_journal_part(journal_.get(), &part));
        if (part == nullptr)
            return;
        const std::unique_ptr<kith_journal_part, void (*)(kith_journal_part*)> freed(
            part, kith_destroy_journal_part);
        kith_bytes bytes{};
        unwrap(kith_encode_journal_part(part, &bytes));
        if (kith_journal_part_is_snapshot(part))
            begin_chapter(string_of(bytes));
        else
            append(string_of(bytes));
    }
}

void Recording::finish() {
    unwrap(kith_end_journal(journal_.get()));
    write();
}

void Recording::begin_chapter(const std::string& snapshot) {
    const std::string kept = size_ > 0 ? read_bytes(path_, chapter_start_) : "";
    file_.close();
    replace_file(path_, kept + snapshot);
    chapter_start_ = kept.size();
    size_ = kept.size() + snapshot.size();
    file_.open(path_, std::ios::binary | std::ios::app);
}

void Recording::append(const std::string& bytes) {
    if (!(file_ << bytes << std::flush))
        throw cannot_write(path_);
    size_ += bytes.size();
}

} // namespace kith::cli
