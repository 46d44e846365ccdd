/// A column's cells as planes: the lowest byte of every cell, then the next, and so on. Most planes are all
/// but constant, and the rest each have a spread of their own, which a compressor can use.
#pragma once

#include "archive/column.hpp"

namespace kith {

/// What is done to cells before they are split. The numbers are in files, and never change.
enum class Filter : std::uint8_t {
    none = 0,
    steps = 1, ///< Each less the one before, with the sign moved to the lowest bit.
};

/// The one that leaves the least to store, by a sample.
Filter best_filter(const Column& column);

void append_planes(const Column& column, Filter filter, std::string& bytes);

/// Sets the cells of a column whose width and rows are known.
void read_planes(std::string_view planes, Filter filter, Column& column);

} // namespace kith
