#include "cli/tree.hpp"

#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kith::cli {
namespace {

bool fits_a_line(const Json& value) {
    return value.is_primitive() || value.empty() ||
           (value.is_array() &&
            std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_primitive(); }));
}

std::string cell_of(const Json& value) {
    if (value.empty())
        return "-";
    if (value.is_string())
        return printable(value.get<std::string>());
    if (value.is_number_float())
        return fmt::format("{}", std::round(value.get<double>() * 1000) / 1000);
    if (!value.is_array())
        return text_of(value);
    std::string cells;
    for (const Json& item : value)
        cells += (cells.empty() ? "" : ", ") + cell_of(item);
    return cells;
}

bool is_row(const Json& value) {
    return value.is_object() && !value.empty() && std::all_of(value.begin(), value.end(), fits_a_line);
}

/// Whether it is a list or a map of rows that all have the same keys.
bool is_table(const Json& value) {
    const auto same_key = [](const auto& a, const auto& b) { return a.key() == b.key(); };
    return std::all_of(value.begin(), value.end(), [&](const Json& row) {
        const auto first = value.front().items();
        const auto items = row.items();
        return is_row(row) && std::equal(first.begin(), first.end(), items.begin(), items.end(), same_key);
    });
}

void print_table(const Json& table, std::size_t indent) {
    std::vector<std::vector<std::string>> rows(1, std::vector<std::string>(table.is_object() ? 1 : 0));
    for (const auto& column : table.front().items())
        rows[0].push_back(printable(column.key()));
    for (const auto& row : table.items()) {
        rows.emplace_back(table.is_object() ? 1 : 0, printable(row.key()));
        for (const Json& value : row.value())
            rows.back().push_back(cell_of(value));
    }
    std::vector<std::size_t> widths(rows[0].size());
    for (const std::vector<std::string>& row : rows)
        for (std::size_t i = 0; i + 1 < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size() + 2);
    for (const std::vector<std::string>& row : rows) {
        std::string line(indent, ' ');
        for (std::size_t i = 0; i < row.size(); ++i)
            line += widths[i] > 0 ? fmt::format("{:<{}}", row[i], widths[i]) : row[i];
        print_line(&row == &rows.front() ? faint(line) : line);
    }
}

} // namespace

void print_tree(const Json& answer, std::size_t indent) {
    const std::string margin(indent, ' ');
    if (fits_a_line(answer))
        return print_line(margin + cell_of(answer));
    if (is_table(answer))
        return print_table(answer, indent);
    for (const auto& entry : answer.items()) {
        const Json& value = entry.value();
        if (answer.is_array()) {
            print_tree(value, indent);
            if (!fits_a_line(value))
                print_line("");
        } else if (!fits_a_line(value)) {
            print_line(margin + bold(printable(entry.key()) + ':'));
            print_tree(value, indent + 2);
        } else if (indent == 0 || (!value.empty() && !cell_of(value).empty())) {
            print_line(margin + bold(printable(entry.key()) + ':') + ' ' + cell_of(value));
        }
    }
}

} // namespace kith::cli
