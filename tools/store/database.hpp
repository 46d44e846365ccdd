/// One SQLite connection, with failures thrown as faults that say what to do.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace kith::store {

class Database {
public:
    /// A number, or bytes.
    using Parameter = std::variant<std::int64_t, std::string_view>;

    struct Row {
        sqlite3_stmt* statement;

        std::int64_t number(int column) const;
        /// They last until the next row.
        std::string_view bytes(int column) const;
    };

    /// Takes no lock and writes nothing, beyond making an empty file if it may.
    Database(std::string path, bool may_create);

    const std::string& path() const { return path_; }
    /// The start of the file as it lies, even if it is no database.
    std::string first_bytes(std::size_t most) const;

    void run(const char* sql, std::initializer_list<Parameter> parameters = {},
             const std::function<void(Row)>& each = {}) const;
    /// The first column of the last row; 0 if there is none.
    std::int64_t number(const char* sql) const;
    /// All of `changes` reach the disk, or none does.
    void transact(const std::function<void()>& changes) const;

private:
    void check(int code) const;

    std::string path_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

} // namespace kith::store
