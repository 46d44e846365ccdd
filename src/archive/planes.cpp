#include "archive/planes.hpp"

#include <algorithm>
#include <bit>

namespace kith {
namespace {

template <class Cell>
Cell filtered(const Column& column, std::size_t row, Filter filter) {
    const auto cell_at = [&](std::size_t index) {
        Cell cell = 0;
        std::memcpy(&cell, column.cells.data() + index * sizeof cell, sizeof cell);
        return cell;
    };
    if (filter == Filter::none)
        return cell_at(row);
    const auto step = static_cast<Cell>(cell_at(row) - (row > 0 ? cell_at(row - 1) : 0));
    const bool is_negative = step >> (8 * sizeof(Cell) - 1) != 0;
    return static_cast<Cell>(is_negative ? ~(step << 1) : step << 1);
}

template <class Cell>
Cell unfiltered(Cell stored, Cell before, Filter filter) {
    const auto half = static_cast<Cell>(stored >> 1);
    return filter == Filter::none ? stored : static_cast<Cell>(before + ((stored & 1) != 0 ? ~half : half));
}

/// Calls `work` with a zero of the unsigned type that is `width` bytes wide.
template <class Work>
auto with_cell(std::size_t width, const Work& work) {
    switch (width) {
    case 1: return work(std::uint8_t{});
    case 2: return work(std::uint16_t{});
    case 4: return work(std::uint32_t{});
    default: return work(std::uint64_t{});
    }
}

/// In 256ths, and straight between the powers of two. Whole numbers make the same choice on every platform.
std::uint64_t rough_log2(std::uint64_t number) {
    const int whole = std::bit_width(number) - 1;
    return 256 * whole + ((number << 8 >> whole) & 255);
}

template <class Cell>
std::uint64_t entropy_of_sample(const Column& column, Filter filter) {
    constexpr std::size_t sample = 4096;
    std::array<std::array<std::uint32_t, 256>, sizeof(Cell)> counts{};
    std::size_t taken = 0;
    for (std::size_t row = 0; row < column.rows; row += column.rows / sample + 1, ++taken) {
        const auto cell = filtered<Cell>(column, row, filter);
        for (std::size_t plane = 0; plane < sizeof cell; ++plane)
            ++counts[plane][cell >> 8 * plane & 255];
    }
    std::uint64_t entropy = 0;
    for (const auto& plane : counts)
        for (const std::uint32_t count : plane)
            entropy += count > 0 ? count * (rough_log2(taken) - rough_log2(count)) : 0;
    return entropy;
}

} // namespace

Filter best_filter(const Column& column) {
    constexpr std::size_t fewest_rows = 16;
    if (column.rows < fewest_rows)
        return Filter::none;
    return with_cell(column.width, [&]<class Cell>(Cell) {
        return entropy_of_sample<Cell>(column, Filter::steps) < entropy_of_sample<Cell>(column, Filter::none)
                   ? Filter::steps
                   : Filter::none;
    });
}

void append_planes(const Column& column, Filter filter, std::string& bytes) {
    const std::size_t rows = column.rows;
    bytes.resize(bytes.size() + rows * column.width);
    char* planes = bytes.data() + bytes.size() - rows * column.width;
    with_cell(column.width, [&]<class Cell>(Cell) {
        for (std::size_t row = 0; row < rows; ++row) {
            const auto cell = filtered<Cell>(column, row, filter);
            for (std::size_t plane = 0; plane < sizeof cell; ++plane)
                planes[plane * rows + row] = static_cast<char>(cell >> 8 * plane);
        }
    });
}

void read_planes(std::string_view planes, Filter filter, Column& column) {
    const std::size_t rows = column.rows;
    column.cells.resize(planes.size());
    char* cells = column.cells.data();
    with_cell(column.width, [&]<class Cell>(Cell cell) {
        for (std::size_t row = 0; row < rows; ++row) {
            std::uint64_t stored = 0;
            for (std::size_t plane = 0; plane < sizeof cell; ++plane)
                stored |= std::uint64_t{static_cast<std::uint8_t>(planes[plane * rows + row])} << 8 * plane;
            cell = unfiltered(static_cast<Cell>(stored), cell, filter);
            std::memcpy(cells + row * sizeof cell, &cell, sizeof cell);
        }
    });
}

} // namespace kith
