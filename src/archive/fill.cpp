/// From columns back to described values, which may have gained, lost or widened fields meanwhile.
#include "archive/column.hpp"
#include "archive/fault.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace kith {
namespace {

constexpr std::uint64_t all_ones(std::size_t width) {
    return ~std::uint64_t{0} >> (64 - 8 * width);
}

constexpr std::int64_t with_sign(std::uint64_t bits, std::size_t width) {
    const std::size_t spare = 64 - 8 * width;
    return static_cast<std::int64_t>(bits << spare) >> spare;
}

std::size_t bytes_in(const Column& column) {
    std::size_t bytes = column.cells.size() + column.letters.size();
    for (const Column& part : column.parts)
        bytes += bytes_in(part);
    return bytes;
}

struct Filling {
    std::size_t bytes_left = 0; ///< For lists, so that a few bytes cannot ask for all memory.
    std::vector<std::string> passed_over;
};

/// Pairs a column with a type once, and then sets one value after another from its rows.
class Reader {
public:
    Reader(const Column& column, const Type& type, std::string path, Filling& filling)
        : column_(column), type_(type), path_(std::move(path)), filling_(filling) {
        const auto is_whole = [](Shape shape) { return shape == Shape::natural || shape == Shape::integer; };
        if (column.shape != shape_of(type) && !(is_whole(column.shape) && is_whole(shape_of(type))))
            fail("is of the wrong type");
        for (const std::string& name : column.choices)
            choices_.push_back(std::find(type.choices.begin(), type.choices.end(), name) -
                               type.choices.begin());
        if (column.shape == Shape::record)
            pair_fields();
        else if (!column.parts.empty())
            pair_elements(column.parts[0]);
    }

    void read(void* data) {
        if (column_.shape == Shape::record) {
            for (Reader& part : parts_)
                part.read(static_cast<char*>(data) + part.offset_);
            return;
        }
        const std::uint64_t bits = column_.bits(row_++);
        if (column_.shape == Shape::list)
            return read_list(data, bits);
        if (column_.shape == Shape::string)
            return read_string(data, bits);
        const std::uint64_t number = number_from(bits);
        std::memcpy(data, &number, type_.size);
    }

private:
    [[noreturn]] void fail(std::string_view problem) const {
        throw ArchiveFault(fmt::format("'{}' {}", path_, problem));
    }

    void pair_fields() {
        for (const Column& part : column_.parts) {
            std::string path = path_.empty() ? part.name : path_ + '.' + part.name;
            const auto field = std::find_if(type_.fields.begin(), type_.fields.end(),
                                            [&](const Field& known) { return known.name == part.name; });
            const std::size_t index = &part - column_.parts.data();
            if (field != type_.fields.end())
                parts_.emplace_back(part, field->type(), std::move(path), filling_).offset_ = field->offset;
            else if (index < type_.fixed_count && part.name == std::to_string(index))
                parts_.emplace_back(part, type_.element(), std::move(path), filling_).offset_ =
                    index * type_.element().size;
            else
                filling_.passed_over.push_back(std::move(path));
        }
    }

    void pair_elements(const Column& elements) {
        const bool is_table = type_.kind == Kind::table;
        if (is_table && (elements.shape != Shape::record || elements.parts.size() != 2))
            fail("is not a table");
        parts_.emplace_back(is_table ? elements.parts[1] : elements, type_.element(), path_, filling_);
        if (is_table)
            parts_.emplace_back(elements.parts[0], type_of<Text>(), path_, filling_);
    }

    void read_list(void* list, std::size_t count) {
        if (type_.kind == Kind::optional && count > 1)
            fail("has more than one value");
        const std::size_t bytes = count * type_.element().size;
        if (bytes > filling_.bytes_left)
            fail("is longer than its contents");
        filling_.bytes_left -= bytes;
        type_.resize(list, 0);
        type_.resize(list, count);
        for (std::size_t i = 0; i < count; ++i) {
            parts_[0].read(type_.at(list, i));
            if (type_.kind == Kind::table)
                parts_[1].read(type_.name_at(list, i));
        }
    }

    void read_string(void* data, std::size_t length) {
        std::string& text =
            type_.kind == Kind::text ? static_cast<Text*>(data)->text : *static_cast<std::string*>(data);
        text.assign(column_.letters, letter_, length);
        letter_ += length;
    }

    std::uint64_t real_from(std::uint64_t bits) const {
        const double real = column_.width == sizeof(float)
                                ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                : std::bit_cast<double>(bits);
        if (std::isnan(real))
            fail("is not a number");
        if (type_.size == sizeof(double))
            return std::bit_cast<std::uint64_t>(real);
        if (std::isfinite(real) && std::abs(real) > std::numeric_limits<float>::max())
            fail("is too large");
        return std::bit_cast<std::uint32_t>(static_cast<float>(real));
    }

    std::uint64_t whole_from(std::uint64_t bits) const {
        const std::uint64_t highest = all_ones(type_.size) >> (type_.is_signed ? 1 : 0);
        const std::int64_t number = with_sign(bits, column_.width);
        const bool is_negative = column_.shape == Shape::integer && number < 0;
        if (is_negative ? !type_.is_signed || static_cast<std::uint64_t>(~number) > highest : bits > highest)
            fail("is out of range");
        return is_negative ? static_cast<std::uint64_t>(number) : bits;
    }

    std::uint64_t number_from(std::uint64_t bits) const {
        switch (column_.shape) {
        case Shape::boolean:
            if (bits > 1)
                fail("is neither true nor false");
            return bits;
        case Shape::id:
            if (bits == all_ones(column_.width))
                return all_ones(type_.size);
            if (bits >= all_ones(type_.size))
                fail("is out of range");
            return bits;
        case Shape::choice:
            if (bits >= choices_.size() || choices_[bits] == type_.choices.size())
                fail("has an unknown value");
            return choices_[bits];
        case Shape::real: return real_from(bits);
        default: return whole_from(bits);
        }
    }

    const Column& column_;
    const Type& type_;
    std::string path_;
    Filling& filling_;
    std::vector<std::size_t> choices_; ///< The present value of each that the column names.
    std::vector<Reader> parts_;        ///< Of a list: its elements, and their names if it is a table.
    std::size_t offset_ = 0;           ///< Within the record that holds it.
    std::size_t row_ = 0;
    std::size_t letter_ = 0;
};

} // namespace

std::vector<std::string> fill_from(const Column& column, const Type& type, void* data) {
    // A record may have grown many times over since it was written.
    constexpr std::size_t most_growth = 64;
    constexpr std::size_t allowance = 1 << 20;
    if (column.rows != 1)
        throw ArchiveFault(fmt::format("'{}' is not one value", column.name));
    Filling filling{most_growth * bytes_in(column) + allowance};
    Reader(column, type, column.name, filling).read(data);
    return std::move(filling.passed_over);
}

} // namespace kith
