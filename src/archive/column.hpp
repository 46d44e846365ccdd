/// Described values as a tree of columns: all the values of one field lie together, under its name. A tree
/// needs no C++ type to be read, so it outlives the structs that it was taken from.
#pragma once

#include "core/fields.hpp"

#include <cstring>

namespace kith {

/// The numbers are in files, and never change.
enum class Shape : std::uint8_t {
    boolean = 0,
    natural = 1,
    integer = 2, ///< With a sign.
    id = 3,
    real = 4,
    choice = 5, ///< Each cell is an index into `choices`.
    string = 6, ///< Each cell is a length; the strings follow one another in `letters`.
    list = 7,   ///< Each cell is a count; the one part has the elements of every list. Optionals are lists.
    record = 8, ///< No cells, and a part for each field. Those of an array are named `0`, `1` and so on.
};

struct Column {
    std::string name;
    Shape shape = Shape::record;
    std::uint8_t width = 0; ///< Of a cell, in bytes.
    std::size_t rows = 0;
    std::string cells;
    std::string letters;
    std::vector<std::string> choices;
    std::vector<Column> parts; ///< Lists that are all empty have none.

    /// A cell's bits, with zeros above them.
    std::uint64_t bits(std::size_t row) const {
        std::uint64_t value = 0;
        std::memcpy(&value, cells.data() + row * width, width);
        return value;
    }
    void set_bits(std::size_t row, std::uint64_t value) {
        std::memcpy(cells.data() + row * width, &value, width);
    }

    /// By a path of fields such as `people.lives.task`, which passes through lists. Null if there is none.
    const Column* find(std::string_view path) const;
    Column* find(std::string_view path);
};

/// A column of one row. It is a copy, at about the speed of memory.
Column column_of(Value value, std::string_view name = {});

/// Sets `data`, which is of `type` and as it was constructed, from a column of one row. A field that the
/// column lacks keeps its default. Returns the paths of the columns that have no field. Throws ArchiveFault.
std::vector<std::string> fill_from(const Column& column, const Type& type, void* data);

template <class T>
std::vector<std::string> fill_from(const Column& column, T& value) {
    return fill_from(column, type_of<T>(), &value);
}

/// The shape that holds a type.
Shape shape_of(const Type& type);

} // namespace kith
