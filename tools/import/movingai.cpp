/// The grids of the Moving AI pathfinding benchmarks: a short header, then a letter for each cell.
#include "import/formats.hpp"

#include <cmath>

namespace kith::importing {

namespace {

constexpr std::string_view open_letters = ".GS";
constexpr std::string_view solid_letters = "@OTW";

struct Size {
    std::size_t columns = 0;
    std::size_t rows = 0;
};

Size read_header(const Input& input, Lines& lines) {
    constexpr const char* header =
        "a MovingAI grid starts with the lines 'type octile', 'height N', 'width N' and 'map'";
    Size size;
    for (std::string_view line; lines.next(line);) {
        const std::string key = lower_case(take_word(line));
        if (key == "map") {
            if (size.columns == 0 || size.rows == 0)
                input.fail(lines.number(), "the height or the width is missing", header);
            input.check_limit(lines.number(), size.columns * size.rows, limit::grid_cells, "cells");
            return size;
        }
        if (key == "height" || key == "width") {
            const double count = read_number(trimmed(line)).value_or(0);
            if (count < 1 || count > limit::grid_cells || count != std::floor(count))
                input.fail(lines.number(), fmt::format("the {} is {}", key, in_quotes(trimmed(line))),
                           fmt::format("give a whole number from 1 to {}", limit::grid_cells));
            (key == "height" ? size.rows : size.columns) = static_cast<std::size_t>(count);
        } else if (!key.empty() && key != "type") {
            input.fail(lines.number(), fmt::format("{} does not belong in the header", in_quotes(key)),
                       header);
        }
    }
    input.fail(lines.number(), "the file ends within its header", header);
}

void read_row(const Input& input, int line, std::string_view row, std::size_t columns,
              std::vector<bool>& solid) {
    if (row.size() != columns)
        input.fail(line,
                   fmt::format("this row has {}, but the width is {}", counted(row.size(), "cell"), columns),
                   "make them agree");
    for (std::size_t column = 0; column < columns; ++column) {
        solid.push_back(solid_letters.find(row[column]) != std::string_view::npos);
        if (!solid.back() && open_letters.find(row[column]) == std::string_view::npos)
            input.fail(line,
                       fmt::format("column {} holds the unknown letter {}", column + 1,
                                   in_quotes(row.substr(column, 1))),
                       fmt::format("use one of '{}' for open ground or '{}' for an obstacle", open_letters,
                                   solid_letters));
    }
}

} // namespace

Level import_movingai(const Input& input) {
    Lines lines(input.bytes);
    const Size size = read_header(input, lines);
    std::vector<bool> solid;
    std::size_t rows = 0;
    for (std::string_view line; lines.next(line) && !input.is_hopeless();) {
        if (trimmed(line).empty())
            continue;
        if (++rows <= size.rows)
            input.attempt([&] { read_row(input, lines.number(), trimmed(line), size.columns, solid); });
    }
    if (rows != size.rows && !input.is_hopeless())
        input.fail(lines.number(),
                   fmt::format("the grid has {}, but the height is {}", counted(rows, "row"), size.rows),
                   "make them agree");
    if (input.diagnostics.failed())
        return {};

    Level level;
    add_grid(level, solid, size.columns, input.source.cell_m);
    note_cell_size(input, size.columns, size.rows);
    return level;
}

} // namespace kith::importing
