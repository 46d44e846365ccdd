#include "store/shelf.hpp"

#include "calls/calls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace kith::store {
namespace {

constexpr std::int64_t schema_version = 1;

constexpr std::array schema{
    "PRAGMA application_id = 0x4B495448", // KITH
    "PRAGMA user_version = 1",
    "CREATE TABLE snapshots (position INTEGER PRIMARY KEY, bytes BLOB NOT NULL)",
    "CREATE TABLE journal (position INTEGER PRIMARY KEY, bytes BLOB NOT NULL)",
    "CREATE TABLE note (text BLOB NOT NULL)",
    "INSERT INTO note VALUES ('')",
};

} // namespace

Shelf::Shelf(const std::string& path, bool may_create, int snapshots_kept)
    : database_(path, may_create), snapshots_kept_(snapshots_kept) {
    refuse_strangers(may_create);
    database_.run("PRAGMA locking_mode = EXCLUSIVE");
    database_.run("PRAGMA synchronous = FULL");
    database_.run("PRAGMA fullfsync = ON");
    // The schema goes in before the log is switched on, so that the file itself always says whose it is.
    database_.transact([&] {
        if (database_.number("SELECT count(*) FROM sqlite_master") == 0)
            for (const char* statement : schema)
                database_.run(statement);
        check_version();
    });
    database_.run("PRAGMA journal_mode = WAL");
    database_.run("PRAGMA journal_size_limit = 8388608");
}

/// By the file's header, since merely reading a database may make SQLite repair it.
void Shelf::refuse_strangers(bool may_create) const {
    constexpr std::size_t application_id_at = 68;
    const std::string header = database_.first_bytes(application_id_at + 4);
    const bool is_ours = header.size() > application_id_at && header.starts_with("SQLite format 3") &&
                         header.substr(application_id_at) == "KITH";
    if (!is_ours && !(header.empty() && may_create))
        throw Fault(KITH_BAD_SAVE,
                    path() + ": it is not a Kith store, and has been left as it is; name another file");
}

void Shelf::check_version() const {
    if (const std::int64_t version = database_.number("PRAGMA user_version"); version > schema_version)
        throw Fault(KITH_BAD_SAVE,
                    fmt::format("{}: the store is of version {}, newer than this Kith's {}; update Kith",
                                path(), version, schema_version));
}

void Shelf::put(std::span<const Part> parts, const std::optional<std::string>& note) {
    if (parts.empty() && !note)
        return;
    const std::scoped_lock lock(mutex_);
    database_.transact([&] {
        for (const Part& part : parts)
            database_.run(part.is_snapshot ? "INSERT OR REPLACE INTO snapshots VALUES (?, ?)"
                                           : "INSERT OR REPLACE INTO journal VALUES (?, ?)",
                          {part.position, part.bytes});
        if (note)
            database_.run("UPDATE note SET text = ?", {*note});
        if (std::none_of(parts.begin(), parts.end(), [](const Part& part) { return part.is_snapshot; }))
            return;
        database_.run("DELETE FROM snapshots WHERE position NOT IN "
                      "(SELECT position FROM snapshots ORDER BY position DESC LIMIT ?)",
                      {snapshots_kept_});
        database_.run("DELETE FROM journal WHERE position < (SELECT min(position) FROM snapshots)");
    });
}

std::int64_t Shelf::last_position() const {
    const std::scoped_lock lock(mutex_);
    return std::max(database_.number("SELECT max(position) FROM snapshots"),
                    database_.number("SELECT max(position) FROM journal"));
}

std::vector<std::int64_t> Shelf::snapshot_positions() const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::int64_t> positions;
    database_.run("SELECT position FROM snapshots ORDER BY position DESC", {},
                  [&](Database::Row row) { positions.push_back(row.number(0)); });
    return positions;
}

std::string Shelf::journal(std::int64_t first, std::int64_t last) const {
    const std::scoped_lock lock(mutex_);
    std::string bytes;
    database_.run("SELECT position, bytes FROM snapshots WHERE position BETWEEN ?1 AND ?2 UNION ALL "
                  "SELECT position, bytes FROM journal WHERE position > ?1 ORDER BY position",
                  {first, last}, [&](Database::Row row) { bytes += row.bytes(1); });
    return bytes;
}

std::string Shelf::note() const {
    const std::scoped_lock lock(mutex_);
    std::string text;
    database_.run("SELECT text FROM note", {}, [&](Database::Row row) { text = row.bytes(0); });
    return text;
}

} // namespace kith::store
