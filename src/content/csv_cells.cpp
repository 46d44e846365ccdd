#include "content/csv_cells.hpp"

#include "content/limits.hpp"
#include "content/words.hpp"

#include <algorithm>

namespace kith {

namespace {

/// The closing quote of a cell that opens with one.
std::size_t closing_quote(std::string_view text) {
    std::size_t at = text.find('"', 1);
    while (at != std::string_view::npos && text.substr(at).starts_with("\"\""))
        at = text.find('"', at + 2);
    return at;
}

std::string with_single_quotes(std::string_view inside) {
    std::string cell;
    cell.reserve(inside.size());
    for (std::size_t at = 0; at < inside.size(); at += inside[at] == '"' ? 2 : 1)
        cell += inside[at];
    return cell;
}

} // namespace

bool CsvCells::next() {
    cells_.clear();
    while (cells_.empty() && !rest_.empty())
        read_row();
    return !cells_.empty() && !ended_in_quotes_;
}

void CsvCells::read_row() {
    row_line_ = line_;
    for (bool has_more = true; has_more;) {
        std::string cell = read_cell();
        if (cells_.size() <= limits::csv_columns)
            cells_.push_back(std::move(cell));
        has_more = !rest_.empty() && rest_.front() != '\n';
        rest_.remove_prefix(rest_.empty() ? 0 : 1);
    }
    ++line_;
    while (!cells_.empty() && cells_.back().empty())
        cells_.pop_back();
}

std::string CsvCells::read_cell() {
    while (rest_.starts_with(' '))
        rest_.remove_prefix(1);
    if (!rest_.starts_with('"')) {
        std::string_view cell = trimmed(take_until_separator());
        if (separator_ == no_separator) // Empty columns may follow the only one that is used.
            cell = trimmed(cell.substr(0, cell.find_last_not_of(",; ") + 1));
        return std::string(cell);
    }

    const std::string_view whole = rest_;
    const std::size_t close = closing_quote(whole);
    const std::string_view inside = whole.substr(1, close - 1);
    const auto line_ends = static_cast<int>(std::count(inside.begin(), inside.end(), '\n'));
    rest_.remove_prefix(close == std::string_view::npos ? rest_.size() : close + 1);
    const bool has_tail = trimmed(take_until_separator()).find_first_not_of(",;") != std::string_view::npos;
    // With more after it, a quote on a later line opens some other cell and does not close this one.
    if (close == std::string_view::npos || (has_tail && line_ends > 0)) {
        ended_in_quotes_ = true;
        rest_ = {};
        return {};
    }
    line_ += line_ends;
    // In `"Red" Jones` the quotes are part of the name.
    return has_tail ? std::string(trimmed(whole.substr(0, whole.size() - rest_.size())))
                    : with_single_quotes(trimmed(inside));
}

std::string_view CsvCells::take_until_separator() {
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != separator_ && rest_[length] != '\n')
        ++length;
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return taken;
}

} // namespace kith
