#include "content/csv_header.hpp"

#include "content/described.hpp"
#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace kith {

namespace {

constexpr int most_rows_above_header = 20;

bool is_table(const Field& field) {
    return field.type().kind == Kind::table;
}

/// `Need . Body Heat` names the entry `need.body_heat`.
std::string entry_key(std::string_view title) {
    const std::size_t dot = title.find('.');
    std::string key = lower_case(trimmed(title.substr(0, dot)));
    std::replace(key.begin(), key.end(), ' ', '_');
    return dot == std::string_view::npos ? key : key + "." + entry_key(title.substr(dot + 1));
}

CsvColumn column_titled(const std::string& title, const Type& row) {
    constexpr std::size_t longest_title = 200;
    if (title.size() > longest_title || title.find_first_of(",;\t|") != std::string::npos)
        return {title};
    const std::size_t dot = title.find('.');
    const std::string name = bare_name(title.substr(0, dot));
    const std::string key = dot == std::string::npos ? "" : entry_key(title.substr(dot + 1));
    for (const Field& field : row.fields)
        if (is_table(field) != key.empty() && bare_name(field.name) == name)
            return {title, &field, key};
    return {title};
}

/// Known columns count, and required ones count more, so that a title which is also a field's name loses.
std::size_t header_score(const std::vector<std::string>& cells, const Type& row) {
    std::set<std::pair<const Field*, std::string>> named;
    std::size_t score = 0;
    for (const std::string& cell : cells) {
        const CsvColumn column = column_titled(cell, row);
        if (column.field != nullptr && named.emplace(column.field, column.key).second)
            score += column.field->is_required ? 2 : 1;
    }
    return score;
}

/// The separator named by the line that Excel accepts at the top of a file: `sep=;`.
std::optional<char> declared_separator(std::string_view text) {
    text.remove_prefix(text.starts_with('"') ? 1 : 0);
    if (text.size() > 4 && lower_case(text.substr(0, 4)) == "sep=")
        return text[4];
    return std::nullopt;
}

void report_unknown(const CsvColumn& column, const Type& row, const Where& where, Diagnostics& diagnostics) {
    const std::size_t dot = column.title.find('.');
    const std::string key = dot == std::string::npos ? ".<name>" : column.title.substr(dot);
    std::vector<std::string> titles;
    titles.reserve(row.fields.size());
    for (const Field& field : row.fields)
        titles.push_back(std::string(field.name) + (is_table(field) ? key : ""));
    diagnostics.warning(where, fmt::format("the unknown column {} is ignored", in_quotes(column.title)),
                        suggest(column.title, std::vector<std::string_view>(titles.begin(), titles.end())));
}

} // namespace

std::string bare_name(std::string_view title) {
    std::string name = lower_case(trimmed(title));
    std::erase_if(
        name, [](char letter) { return letter == ' ' || letter == '\n' || letter == '_' || letter == '-'; });
    return name;
}

CsvCells find_header(std::string_view text, const Type& row) {
    if (text.find_first_not_of(",;|\"\t\n ") == std::string_view::npos)
        return {{}, ','};
    const std::optional<char> declared = declared_separator(text);
    if (declared)
        text.remove_prefix(std::min(text.find('\n'), text.size()));
    // A table of one column has no separator, and its cells may hold commas without quotes.
    const std::string separators =
        declared ? std::string{*declared} : std::string{CsvCells::no_separator, ',', ';', '\t', '|'};

    CsvCells best({}, separators.front());
    std::pair<std::size_t, std::size_t> best_rank;
    for (const char separator : separators) {
        CsvCells reader(text, separator);
        for (int above = 0; above <= most_rows_above_header && reader.next(); ++above) {
            // Where no row names a field, the widest is the likeliest attempt at a header.
            const std::size_t score = header_score(reader.cells(), row);
            const std::pair rank(score, score == 0 ? reader.cells().size() : 0);
            if (rank > best_rank) {
                best_rank = rank;
                best = reader;
            }
        }
        if (best.cells().empty() && reader.ended_in_quotes())
            best = reader;
    }
    return best;
}

std::optional<std::vector<CsvColumn>> read_header(const std::vector<std::string>& titles, const Type& row,
                                                  const Where& where, Diagnostics& diagnostics) {
    std::vector<CsvColumn> columns;
    std::set<std::pair<const Field*, std::string>> named;
    for (const std::string& title : titles) {
        CsvColumn& column = columns.emplace_back(column_titled(title, row));
        if (column.field == nullptr && !title.empty())
            report_unknown(column, row, where, diagnostics);
        if (column.field != nullptr && !named.emplace(column.field, column.key).second) {
            diagnostics.error(where, fmt::format("the column {} is given twice", in_quotes(title)),
                              "remove one of them");
            column.field = nullptr;
        }
    }

    bool is_complete = true;
    for (const Field& field : row.fields) {
        const auto fills_it = [&](const CsvColumn& column) { return column.field == &field; };
        if (field.is_required && std::none_of(columns.begin(), columns.end(), fills_it)) {
            diagnostics.error(
                where, fmt::format("there is no '{}' column", field.name),
                fmt::format("start the table with a row of column names that includes '{}'", field.name));
            is_complete = false;
        }
    }
    return is_complete ? std::optional(std::move(columns)) : std::nullopt;
}

} // namespace kith
