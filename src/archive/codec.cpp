#include "archive/codec.hpp"

#include "archive/planes.hpp"

#include <algorithm>
#include <bit>

namespace kith {
namespace {

static_assert(std::endian::native == std::endian::little, "cells are copied as they lie in memory");

/// Seven bits a byte, lowest first.
void write_count(std::size_t count, std::string& bytes) {
    for (; count >= 128; count >>= 7)
        bytes += static_cast<char>(count | 128);
    bytes += static_cast<char>(count);
}

void write_name(std::string_view name, std::string& bytes) {
    write_count(name.size(), bytes);
    bytes += name;
}

void write_cells(const Column& column, Encoded& out) {
    constexpr std::size_t least_between_seams = 2048;
    const Filter filter = best_filter(column);
    out.bytes += {static_cast<char>(column.width), static_cast<char>(filter)};
    const std::size_t first = out.bytes.size();
    append_planes(column, filter, out.bytes);
    for (std::size_t plane = 0; plane <= column.width && column.rows >= least_between_seams; ++plane)
        out.seams.push_back(first + plane * column.rows);
}

void write(const Column& column, Encoded& out) {
    out.bytes += static_cast<char>(column.shape);
    if (column.shape == Shape::record)
        write_count(column.parts.size(), out.bytes);
    else
        write_cells(column, out);
    if (column.shape == Shape::choice)
        write_count(column.choices.size(), out.bytes);
    for (const std::string& choice : column.choices)
        write_name(choice, out.bytes);
    out.bytes += column.letters;
    for (const Column& part : column.parts) {
        if (column.shape == Shape::record)
            write_name(part.name, out.bytes);
        if (part.rows > 0)
            write(part, out);
    }
}

std::size_t most_bytes_for(const Column& column) {
    constexpr std::size_t heading = 256;
    std::size_t bytes = heading + column.cells.size() + column.letters.size();
    for (const Column& part : column.parts)
        bytes += most_bytes_for(part);
    return bytes;
}

void require(bool holds, const char* problem) {
    if (!holds)
        throw ArchiveFault(problem);
}

bool is_width_of(Shape shape, std::size_t width) {
    if (shape >= Shape::string)
        return width == sizeof(std::uint32_t);
    return std::has_single_bit(width) && width <= sizeof(std::uint64_t) &&
           (shape != Shape::real || width >= sizeof(float));
}

std::size_t sum_of(const Column& counts) {
    std::uint64_t sum = 0;
    for (std::size_t row = 0; row < counts.rows; ++row)
        sum += counts.bits(row);
    require(sum <= std::numeric_limits<std::uint32_t>::max(), "a list is too long");
    return sum;
}

class Parser {
public:
    explicit Parser(std::string_view bytes) : rest_(bytes) {}

    Column whole() {
        Column root = column({}, 1, 0);
        require(rest_.empty(), "there is more after the last value");
        return root;
    }

private:
    static constexpr int deepest = 64;
    static constexpr std::size_t most_names = 1 << 16;

    std::string_view take(std::uint64_t size) {
        require(size <= rest_.size(), "a value runs past the end");
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1)[0]); }

    std::size_t count() {
        std::size_t count = 0;
        for (int shift = 0; shift < 28; shift += 7) {
            const std::uint8_t next = byte();
            count |= std::size_t{next & 127U} << shift;
            if (next < 128)
                return count;
        }
        throw ArchiveFault("a count is too large");
    }

    std::string name() {
        require(++names_ <= most_names, "there are too many names");
        return std::string(take(count()));
    }

    void read_cells(Column& column) {
        column.width = byte();
        const auto filter = static_cast<Filter>(byte());
        require(is_width_of(column.shape, column.width) && filter <= Filter::steps,
                "a number is of an unknown kind");
        read_planes(take(std::uint64_t{column.width} * column.rows), filter, column);
    }

    void read_fields(Column& record, int depth) {
        std::vector<std::string> names;
        for (std::size_t left = count(); left > 0; --left)
            record.parts.push_back(column(names.emplace_back(name()), record.rows, depth + 1));
        std::sort(names.begin(), names.end());
        require(std::adjacent_find(names.begin(), names.end()) == names.end(), "a field is given twice");
    }

    Column column(std::string its_name, std::size_t rows, int depth) {
        Column made{std::move(its_name), static_cast<Shape>(byte()), 0, rows};
        require(made.shape <= Shape::record, "a value is of an unknown kind");
        require(depth < deepest, "values are nested too deeply");
        if (made.shape == Shape::record) {
            read_fields(made, depth);
            return made;
        }
        read_cells(made);
        for (std::size_t left = made.shape == Shape::choice ? count() : 0; left > 0; --left)
            made.choices.push_back(name());
        if (made.shape == Shape::string)
            made.letters = take(sum_of(made));
        if (const std::size_t elements = made.shape == Shape::list ? sum_of(made) : 0; elements > 0)
            made.parts.push_back(column({}, elements, depth + 1));
        return made;
    }

    std::string_view rest_;
    std::size_t names_ = 0;
};

} // namespace

Encoded encode(const Column& column) {
    Encoded out;
    out.bytes.reserve(most_bytes_for(column));
    write(column, out);
    return out;
}

Column decode(std::string_view bytes) {
    return Parser(bytes).whole();
}

} // namespace kith
