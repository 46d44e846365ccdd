/// Splits decoded CSV text into rows of cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kith {

class CsvCells {
public:
    /// As a separator, it makes each line one cell.
    static constexpr char no_separator = '\n';

    CsvCells(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// Moves to the next row that is not blank. False at the end, or at a quote that is never closed.
    bool next();

    /// Trimmed, with no empty cells at the end, and cut off just past the limit on columns.
    const std::vector<std::string>& cells() const { return cells_; }
    int line() const { return row_line_; } ///< Where the row starts.
    char separator() const { return separator_; }
    bool ended_in_quotes() const { return ended_in_quotes_; }

private:
    void read_row();
    std::string read_cell();
    std::string_view take_until_separator();

    std::string_view rest_;
    char separator_;
    std::vector<std::string> cells_;
    int line_ = 1;
    int row_line_ = 0;
    bool ended_in_quotes_ = false;
};

} // namespace kith
