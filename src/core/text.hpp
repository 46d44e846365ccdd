/// Words that remember where a designer wrote them, so that a later error can point there.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kith {

struct Where {
    std::string file;
    int line = 0; ///< From 1; 0 where the file has no lines, or the whole file is meant.
};

/// A name, a path or an expression, as written.
struct Text {
    std::string text;
    Where where;

    bool empty() const { return text.empty(); }
    friend bool operator==(const Text& a, std::string_view b) { return a.text == b; }
};

template <class Value>
struct Entry {
    Text name;
    Value value;
};

/// Values by name, in the order in which they were written: a YAML map or a JSON object.
template <class Value>
using Table = std::vector<Entry<Value>>;

template <class Value>
const Value* lookup(const Table<Value>& table, std::string_view name) {
    for (const Entry<Value>& entry : table)
        if (entry.name == name)
            return &entry.value;
    return nullptr;
}

template <class Value>
std::vector<std::string_view> names_of(const Table<Value>& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const Entry<Value>& entry : table)
        names.emplace_back(entry.name.text);
    return names;
}

} // namespace kith
