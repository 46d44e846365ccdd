#include "content/csv.hpp"

#include "content/bind.hpp"
#include "content/csv_header.hpp"
#include "content/csv_number.hpp"
#include "content/described.hpp"
#include "content/encoding.hpp"
#include "content/limits.hpp"
#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace kith {

namespace {

using Shape = Node::Shape;

class TableReader {
public:
    TableReader(CsvCells reader, std::vector<CsvColumn> columns, const std::string& file,
                Diagnostics& diagnostics)
        : reader_(std::move(reader)), columns_(std::move(columns)), where_{file}, diagnostics_(diagnostics) {}

    bool read_rows(const std::function<void(Node&)>& take_row) {
        while (reader_.next()) {
            where_.line = reader_.line();
            if (skip_total())
                continue;
            Node row = read_row();
            if (!row.items.empty())
                take_row(row);
        }
        if (reader_.ended_in_quotes())
            report_open_quote({where_.file, reader_.line()}, diagnostics_);
        return !reader_.ended_in_quotes();
    }

    static void report_open_quote(const Where& where, Diagnostics& diagnostics) {
        diagnostics.error(where, "a quote in this row is never closed",
                          "close it, and write a quote inside a quoted cell twice");
    }

private:
    bool skip_total() {
        const std::string& first = reader_.cells().front();
        const std::string label = lower_case(first.substr(0, 16));
        if ((label != "total" && label != "totals" && label != "grand total") || CsvCells(reader_).next())
            return false;
        diagnostics_.warning(
            where_, fmt::format("the last row, {}, looks like a sum and is ignored", in_quotes(first)),
            "remove it, or move it up if it is meant");
        return true;
    }

    Node read_row() {
        const std::vector<std::string>& cells = reader_.cells();
        if (cells.size() > columns_.size())
            diagnostics_.error(
                where_,
                fmt::format("this row has {} cells, but the header has {}", cells.size(), columns_.size()),
                fmt::format("name every column, and put quotes round a cell that holds {}",
                            reader_.separator() == '\t' ? "a tab"
                                                        : fmt::format("'{}'", reader_.separator())));
        if (reader_.separator() == CsvCells::no_separator && !has_doubted_a_row_)
            doubt_lone_cell(cells.front());
        Node row{Shape::map, {}, where_};
        row.items.reserve(cells.size());
        row.keys.reserve(cells.size());
        for (std::size_t i = 0; i < std::min(cells.size(), columns_.size()); ++i)
            if (!cells[i].empty())
                add_cell(row, i, cells[i]);
        return row;
    }

    /// `Lee, Bo` is one name, but `Ann,42` is probably a row under a header that lacks its other columns.
    void doubt_lone_cell(std::string_view cell) {
        const std::size_t mark = cell.find_first_of(",;\t");
        if (mark == std::string_view::npos || cell.substr(mark + 1).starts_with(' '))
            return;
        has_doubted_a_row_ = true;
        diagnostics_.warning(
            where_,
            fmt::format("{} is read as one cell, since the header names only one column", in_quotes(cell)),
            "name every column in the header row");
    }

    void add_cell(Node& row, std::size_t index, const std::string& cell) {
        CsvColumn& column = columns_[index];
        if (column.title.empty()) {
            column.title = cell; // So that it is reported once.
            diagnostics_.warning(where_, fmt::format("column {} has no name and is ignored", index + 1),
                                 "name it in the header row, or clear it");
        }
        if (column.field == nullptr)
            return;
        const Field& field = *column.field;
        if (column.key.empty()) {
            row.add({std::string(field.name), where_}, node_of(cell, field.type(), false));
            return;
        }
        Node* table = row.find(field.name);
        if (table == nullptr)
            table = &row.add({std::string(field.name), where_}, {Shape::map, {}, where_});
        table->add({column.key, where_}, node_of(cell, field.type().element(), true));
    }

    /// The text of a table's entry may be an expression, where a decimal comma must become a point too.
    Node node_of(const std::string& cell, const Type& declared, bool may_be_number) {
        const Type& type = without_optional(declared);
        const auto scalar = [&](std::string text) { return Node{Shape::scalar, std::move(text), where_}; };
        if (type.kind == Kind::list)
            return list_of(cell, type);
        if (type.kind == Kind::choice)
            for (const std::string_view choice : type.choices)
                if (bare_name(choice) == bare_name(cell))
                    return scalar(std::string(choice));
        const bool is_whole = type.kind == Kind::integer || type.kind == Kind::id;
        if ((is_whole || type.kind == Kind::real || may_be_number) && !is_digits(cell))
            return scalar(number_in(cell, is_whole));
        return scalar(cell);
    }

    std::string number_in(const std::string& cell, bool is_whole) {
        PlainNumber number = plain_number(cell, is_whole, reader_.separator());
        if (number.is_guess)
            diagnostics_.warning(
                where_,
                fmt::format("{} could mean two numbers, and is read as {}", in_quotes(cell),
                            read_number(number.text).value_or(0)),
                "write it without a thousands mark, or with more or fewer than three decimals");
        return std::move(number.text);
    }

    Node list_of(std::string_view cell, const Type& type) {
        const std::string_view separators = type.fixed_count > 0 ? "; " : ";";
        Node list{Shape::list, {}, where_};
        while (!cell.empty() && list.items.size() < limits::csv_columns) {
            const std::size_t end = std::min(cell.find_first_of(separators), cell.size());
            std::string item(trimmed(cell.substr(0, end)));
            if (type.fixed_count > 0 && item.ends_with(','))
                item.pop_back();
            if (!item.empty())
                list.items.push_back(node_of(item, type.element(), false));
            cell.remove_prefix(std::min(end + 1, cell.size()));
        }
        return list;
    }

    CsvCells reader_;
    std::vector<CsvColumn> columns_;
    Where where_;
    Diagnostics& diagnostics_;
    bool has_doubted_a_row_ = false;
};

bool read_table(std::string_view bytes, const std::string& file, const Type& row, Diagnostics& diagnostics,
                const std::function<void(Node&)>& take_row) {
    const std::optional<std::string> text = decode_text(bytes, limits::csv_bytes, file, diagnostics);
    if (!text)
        return false;
    if (static_cast<std::size_t>(std::count(text->begin(), text->end(), '\n')) > limits::csv_lines) {
        diagnostics.error({file},
                          fmt::format("the table has more than the limit of {} lines", limits::csv_lines),
                          "trim it");
        return false;
    }
    CsvCells reader = find_header(*text, row);
    const Where where{file, reader.line()};
    if (reader.ended_in_quotes())
        return TableReader::report_open_quote(where, diagnostics), false;
    if (reader.cells().empty())
        return true;
    if (reader.cells().size() > limits::csv_columns) {
        diagnostics.error(where,
                          fmt::format("the table has more than the limit of {} columns", limits::csv_columns),
                          "trim it");
        return false;
    }
    std::optional<std::vector<CsvColumn>> columns = read_header(reader.cells(), row, where, diagnostics);
    return columns &&
           TableReader(std::move(reader), std::move(*columns), file, diagnostics).read_rows(take_row);
}

} // namespace

Node parse_csv(std::string_view bytes, const std::string& file, const Type& row, Diagnostics& diagnostics) {
    Node rows{Shape::list, {}, {file}};
    read_table(bytes, file, row, diagnostics, [&](Node& read) { rows.items.push_back(std::move(read)); });
    return rows;
}

bool bind_csv(std::string_view bytes, const std::string& file, const Type& list, void* rows,
              Diagnostics& diagnostics) {
    list.resize(rows, 0);
    return read_table(bytes, file, list.element(), diagnostics, [&](const Node& read) {
        const std::size_t index = list.count(rows);
        list.resize(rows, index + 1);
        bind_value(read, list.element(), list.at(rows, index), {}, diagnostics);
    });
}

} // namespace kith
