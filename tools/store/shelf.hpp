/// The store's tables: the parts of a journal in order, and the server's note. Any thread may use it.
#pragma once

#include "store/database.hpp"

#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace kith::store {

struct Part {
    std::int64_t position = 0; ///< In the journal. A snapshot's may be filled after later ones, or never.
    bool is_snapshot = false;
    std::string bytes;
};

class Shelf {
public:
    /// Holds the file's lock for as long as it lives.
    Shelf(const std::string& path, bool may_create, int snapshots_kept);

    const std::string& path() const { return database_.path(); }

    /// In one transaction, which also prunes.
    void put(std::span<const Part> parts, const std::optional<std::string>& note);

    std::int64_t last_position() const;
    /// Newest first.
    std::vector<std::int64_t> snapshot_positions() const;
    /// The snapshots from `first` to `last`, among all the other parts after `first`.
    std::string journal(std::int64_t first, std::int64_t last) const;
    std::string note() const;

private:
    void refuse_strangers(bool may_create) const;
    void check_version() const;

    mutable std::mutex mutex_;
    Database database_;
    int snapshots_kept_;
};

} // namespace kith::store
