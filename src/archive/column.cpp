#include "archive/column.hpp"

#include <algorithm>
#include <utility>

namespace kith {
namespace {

using Count = std::uint32_t;

/// Values of one type, evenly spaced in memory.
struct Run {
    const Type* type = nullptr;
    const char* first = nullptr;
    std::size_t stride = 0;
    std::size_t count = 0;

    Value operator[](std::size_t index) const { return {type, first + index * stride}; }
};

Run elements_of(Value list) {
    const std::size_t count = list.count();
    const Type& element = list.type->element();
    return {&element, count > 0 ? &list.at(0).as<char>() : nullptr, element.size, count};
}

/// A list's part is left until it has an element, since a type may hold itself.
Column empty_column(const Type& type, std::string_view name) {
    Column column{std::string(name), shape_of(type)};
    if (column.shape != Shape::record)
        column.width = static_cast<std::uint8_t>(column.shape >= Shape::string ? sizeof(Count) : type.size);
    column.choices.assign(type.choices.begin(), type.choices.end());
    for (const Field& field : type.fields)
        column.parts.push_back(empty_column(field.type(), field.name));
    for (std::size_t i = 0; i < type.fixed_count; ++i)
        column.parts.push_back(empty_column(type.element(), std::to_string(i)));
    return column;
}

/// A table is held as a list of records, each with a `name` and a `value`.
Column empty_elements(const Type& list) {
    if (list.kind != Kind::table)
        return empty_column(list.element(), {});
    return {.parts = {empty_column(type_of<Text>(), "name"), empty_column(list.element(), "value")}};
}

/// Makes room for more rows. Growing a row at a time would cost more than the copying.
void make_room(Column& column, std::size_t more) {
    column.cells.resize(column.cells.size() + more * column.width);
    if (column.shape == Shape::record)
        for (Column& part : column.parts)
            make_room(part, more);
}

template <std::size_t width>
void copy_cells(char* to, const Run& run) {
    for (std::size_t i = 0; i < run.count; ++i)
        std::memcpy(to + i * width, run.first + i * run.stride, width);
}

void append(Column& column, const Run& run);

void append_numbers(Column& column, const Run& run) {
    char* to = column.cells.data() + column.rows * column.width;
    switch (column.width) {
    case 1: return copy_cells<1>(to, run);
    case 2: return copy_cells<2>(to, run);
    case 4: return copy_cells<4>(to, run);
    default: return copy_cells<8>(to, run);
    }
}

void append_strings(Column& column, const Run& run) {
    for (std::size_t i = 0; i < run.count; ++i) {
        const std::string& text =
            run.type->kind == Kind::text ? run[i].as<Text>().text : run[i].as<std::string>();
        column.set_bits(column.rows + i, text.size());
        column.letters += text;
    }
}

void append_entries(Column& entries, Value table) {
    for (std::size_t i = 0; i < table.count(); ++i, ++entries.rows) {
        append(entries.parts[0], {&type_of<Text>(), &Value::of(table.name_at(i)).as<char>(), 0, 1});
        append(entries.parts[1], {&table.type->element(), &table.at(i).as<char>(), 0, 1});
    }
}

void append_lists(Column& column, const Run& run) {
    std::size_t total = 0;
    for (std::size_t i = 0; i < run.count; ++i) {
        const auto count = static_cast<Count>(run[i].count());
        std::memcpy(column.cells.data() + (column.rows + i) * sizeof count, &count, sizeof count);
        total += count;
    }
    if (total == 0)
        return;
    if (column.parts.empty())
        column.parts.push_back(empty_elements(*run.type));
    make_room(column.parts[0], total);
    for (std::size_t i = 0; i < run.count; ++i) {
        if (run.type->kind == Kind::table)
            append_entries(column.parts[0], run[i]);
        else
            append(column.parts[0], elements_of(run[i]));
    }
}

/// A block at a time, so that each record comes from memory once and not once for each field.
void append_records(Column& column, const Run& run) {
    constexpr std::size_t block = 64;
    const Type& type = *run.type;
    for (std::size_t done = 0; done < run.count; done += block) {
        for (std::size_t i = 0; i < column.parts.size(); ++i) {
            const Value first = type.fixed_count > 0 ? run[done].at(i) : run[done].field(type.fields[i]);
            append(column.parts[i],
                   {first.type, &first.as<char>(), run.stride, std::min(block, run.count - done)});
        }
    }
}

void append(Column& column, const Run& run) {
    switch (column.shape) {
    case Shape::string: append_strings(column, run); break;
    case Shape::list: append_lists(column, run); break;
    case Shape::record: append_records(column, run); break;
    default: append_numbers(column, run);
    }
    column.rows += run.count;
}

} // namespace

Shape shape_of(const Type& type) {
    switch (type.kind) {
    case Kind::boolean: return Shape::boolean;
    case Kind::integer: return type.is_signed ? Shape::integer : Shape::natural;
    case Kind::id: return Shape::id;
    case Kind::real: return Shape::real;
    case Kind::choice: return Shape::choice;
    case Kind::string:
    case Kind::text: return Shape::string;
    default: return type.kind == Kind::record || type.fixed_count > 0 ? Shape::record : Shape::list;
    }
}

const Column* Column::find(std::string_view path) const {
    if (path.empty())
        return this;
    if (shape == Shape::list)
        return parts.empty() ? nullptr : parts[0].find(path);
    const std::string_view first = path.substr(0, path.find('.'));
    for (const Column& part : parts)
        if (part.name == first)
            return part.find(path.substr(std::min(first.size() + 1, path.size())));
    return nullptr;
}

Column* Column::find(std::string_view path) {
    return const_cast<Column*>(std::as_const(*this).find(path));
}

Column column_of(Value value, std::string_view name) {
    Column column = empty_column(*value.type, name);
    make_room(column, 1);
    append(column, {value.type, &value.as<char>(), 0, 1});
    return column;
}

} // namespace kith
