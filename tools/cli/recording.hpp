/// `--record`: a journal that is written to its file as it grows. The file holds the latest two chapters.
#pragma once

#include "cli/session.hpp"

#include <fstream>

namespace kith::cli {

class Recording {
public:
    Recording(const Session& session, const Options& options);

    /// What is written outlives a crash of the program, though not of the machine.
    void write();
    void finish();

private:
    void begin_chapter(const std::string& snapshot);
    void append(const std::string& bytes);

    std::string path_;
    std::unique_ptr<kith_journal, void (*)(kith_journal*)> journal_;
    std::ofstream file_;
    std::uintmax_t size_ = 0;
    std::uintmax_t chapter_start_ = 0; ///< Of the latest.
};

} // namespace kith::cli
