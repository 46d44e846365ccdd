#include "store/database.hpp"

#include "calls/calls.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>

namespace kith::store {
namespace {

/// Long enough for a process that was just killed to let go.
constexpr int lock_wait_ms = 500;

/// SQLite gives a meaning of its own to `:memory:`, and to names that begin `file:`.
std::string plain_name(const std::string& path) {
    return path.starts_with(':') || path.starts_with("file:") ? "./" + path : path;
}

int bind_to(sqlite3_stmt* statement, int place, const Database::Parameter& parameter) {
    if (const auto* number = std::get_if<std::int64_t>(&parameter))
        return sqlite3_bind_int64(statement, place, *number);
    const auto bytes = std::get<std::string_view>(parameter);
    return sqlite3_bind_blob64(statement, place, bytes.empty() ? "" : bytes.data(), bytes.size(),
                               SQLITE_STATIC);
}

} // namespace

std::int64_t Database::Row::number(int column) const {
    return sqlite3_column_int64(statement, column);
}

std::string_view Database::Row::bytes(int column) const {
    const auto* first = static_cast<const char*>(sqlite3_column_blob(statement, column));
    return {first, static_cast<std::size_t>(sqlite3_column_bytes(statement, column))};
}

Database::Database(std::string path, bool may_create)
    : path_(std::move(path)), connection_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(plain_name(path_).c_str(), &opened,
                                     SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0), nullptr);
    connection_.reset(opened);
    check(code);
    sqlite3_busy_timeout(opened, lock_wait_ms);
}

std::string Database::first_bytes(std::size_t most) const {
    // Through SQLite's own handle, since closing a second one would drop this process's locks on the file.
    sqlite3_file* file = nullptr;
    check(sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
    sqlite3_int64 size = 0;
    check(file->pMethods->xFileSize(file, &size));
    std::string bytes(std::min(static_cast<std::size_t>(size), most), '\0');
    if (!bytes.empty())
        check(file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0));
    return bytes;
}

void Database::run(const char* sql, std::initializer_list<Parameter> parameters,
                   const std::function<void(Row)>& each) const {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql, -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
    for (int place = 0; const Parameter& parameter : parameters)
        check(bind_to(prepared, ++place, parameter));
    int code = SQLITE_OK;
    while ((code = sqlite3_step(prepared)) == SQLITE_ROW)
        if (each)
            each({prepared});
    check(code);
}

std::int64_t Database::number(const char* sql) const {
    std::int64_t found = 0;
    run(sql, {}, [&](Row row) { found = row.number(0); });
    return found;
}

void Database::transact(const std::function<void()>& changes) const {
    run("BEGIN EXCLUSIVE");
    try {
        changes();
        run("COMMIT");
    } catch (...) {
        // This fails only where SQLite has rolled back already.
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::check(int code) const {
    const auto fault = [&](kith_status status, std::string_view problem, std::string_view remedy) {
        return Fault(status, fmt::format("{}: {} ({}); {}", path_, problem, sqlite3_errstr(code), remedy));
    };
    switch (code & 0xff) {
    case SQLITE_OK:
    case SQLITE_DONE: return;
    case SQLITE_BUSY: throw fault(KITH_REFUSED, "the store is in use", "stop the program that has it open");
    case SQLITE_FULL:
    case SQLITE_IOERR:
        throw fault(KITH_FAILED, "the disk is full or failing",
                    "make room and try again, since all that was committed is safe");
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
    case SQLITE_PERM:
        throw fault(KITH_FAILED, "the store cannot be opened for writing",
                    "check its path, and the permissions of the file and its folder");
    case SQLITE_NOMEM:
    case SQLITE_TOOBIG: throw fault(KITH_FAILED, "the world is too large to store", "lower the population");
    default: throw fault(KITH_BAD_SAVE, "the store is damaged", "restore it from a backup");
    }
}

} // namespace kith::store
