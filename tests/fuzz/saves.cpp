/// Edits to the columns of a town's save, which is then sealed again, loaded and run. Each is a line such as
/// `tables.people.lives.tier 3 = 7`: `=` sets the bits of that row, and `#` the length of its list or text.
/// An input that begins with the code of a record is instead the plain bytes of a save.
#include "archive/codec.hpp"
#include "fuzz/lived_town.hpp"

#include <fmt/core.h>

#include <bit>
#include <sstream>

namespace kith::fuzz {
namespace {

Column& town_columns() {
    static Column root = LivedTown::get().simulation->snapshot(SaveKind::state).root;
    return root;
}

std::size_t length_before(const Column& column, std::size_t row) {
    std::size_t sum = 0;
    for (std::size_t i = 0; i < row; ++i)
        sum += column.bits(i);
    return sum;
}

/// Takes out `dropped` rows at `row`, and puts in `added` rows of zeros.
void splice(Column& column, std::size_t row, std::size_t dropped, std::size_t added) {
    if (column.shape == Shape::string || column.shape == Shape::list) {
        const std::size_t first = length_before(column, row);
        const std::size_t count = length_before(column, row + dropped) - first;
        if (column.shape == Shape::string)
            column.letters.erase(first, count);
        else if (count > 0)
            splice(column.parts[0], first, count, 0);
    } else {
        for (Column& part : column.parts)
            splice(part, row, dropped, added);
    }
    column.cells.replace(row * column.width, dropped * column.width, added * column.width, '\0');
    column.rows += added - dropped;
}

void set_length(Column& column, std::size_t row, std::size_t length) {
    const std::size_t old = column.bits(row);
    const std::size_t kept = std::min(old, length);
    const std::size_t end = length_before(column, row) + kept;
    if (column.shape == Shape::string)
        column.letters.replace(end, old - kept, length - kept, 'x');
    else if (!column.parts.empty())
        splice(column.parts[0], end, old - kept, length - kept);
    else
        return;
    column.set_bits(row, length);
}

bool has_lengths(const Column& column) {
    return column.shape == Shape::list || column.shape == Shape::string;
}

/// A path that ends in a dot goes on from a list to its elements.
Column* column_at(Column& root, std::string_view path) {
    const std::size_t end = path.find_last_not_of('.') + 1;
    Column* column = root.find(path.substr(0, end));
    for (std::size_t i = end; i < path.size() && column != nullptr; ++i)
        column = column->parts.empty() ? nullptr : column->parts.data();
    return column;
}

bool apply_edit(Column& root, const std::string& line) {
    constexpr std::uint64_t longest = 1000;
    std::string path;
    std::size_t row = 0;
    char sign = 0;
    std::uint64_t value = 0;
    Column* column =
        std::istringstream(line) >> path >> row >> sign >> value ? column_at(root, path) : nullptr;
    if (column == nullptr || column->shape == Shape::record || row >= column->rows)
        return false;
    if (sign == '#' && has_lengths(*column) && value <= longest)
        return set_length(*column, row, value), true;
    return sign == '=' && !has_lengths(*column) && (column->set_bits(row, value), true);
}

void run_loaded(Assembly& loaded) {
    constexpr int ticks = 18;
    for (int i = 0; i < ticks; ++i) {
        ++loaded.world.now;
        for (const PhaseWork* work : loaded.work)
            work->run(loaded.jobs);
    }
    for (const char* path : {"summary", "people", "people/3/memories", "squad", "society", "city", "houses"})
        answer_query(loaded.queries, path);
}

void read_plain(std::string_view bytes) {
    try {
        const Column column = decode(bytes);
        const std::string again = encode(column).bytes;
        expect(encode(decode(again)).bytes == again, "columns survive being written again");
        Level level;
        fill_from(column, level);
    } catch (const ArchiveFault&) {
    }
}

void feed_save(std::string_view input) {
    if (input.starts_with(static_cast<char>(Shape::record)))
        return read_plain(input);
    Column& root = town_columns();
    in_a_copy([&] {
        bool is_edited = false;
        for (const std::string& line : split(input, "\n"))
            is_edited = apply_edit(root, line) || is_edited;
        if (!is_edited)
            return;
        Diagnostics diagnostics;
        Assembly* loaded = LivedTown::get().load(seal(root, save_file), diagnostics);
        expect((loaded == nullptr) == diagnostics.failed(), "a save is either loaded or faulted");
        if (loaded != nullptr)
            run_loaded(*loaded);
    });
}

using Columns = std::vector<std::pair<std::string, const Column*>>;

void list_columns(const Column& column, const std::string& path, Columns& found) {
    if (!column.cells.empty())
        found.emplace_back(path, &column);
    for (const Column& part : column.parts)
        if (part.name.empty() && part.shape == Shape::record)
            list_columns(part, path, found);
        else
            list_columns(part, path.empty() ? part.name : path + '.' + part.name, found);
}

std::uint64_t odd_bits(const Column& column, std::uint64_t bits, Random& random) {
    const std::array reals{0.0,  -1.0,  1e-30, 1e9,
                           3e38, -3e38, 1e300, std::numeric_limits<double>::quiet_NaN()};
    if (const double real = pick(reals, random); column.shape == Shape::real)
        return column.width == sizeof real ? std::bit_cast<std::uint64_t>(real)
                                           : std::bit_cast<std::uint32_t>(static_cast<float>(real));
    const std::uint64_t all = ~std::uint64_t{0} >> (64 - 8 * column.width);
    const std::array<std::uint64_t, 8> wholes{
        0,   random.below(12), bits + 1,    bits - 1,
        all, all / 2,          all / 2 + 1, column.bits(random.below(column.rows))};
    return pick(wholes, random) & all;
}

std::string invent_edit(Random& random) {
    static Columns columns;
    if (columns.empty())
        list_columns(town_columns(), "", columns);
    const auto& [path, column] = pick(columns, random);
    const std::size_t row = random.below(column->rows);
    const std::uint64_t bits = column->bits(row);
    if (has_lengths(*column))
        return fmt::format("{} {} # {}", path, row,
                           pick(std::array<std::uint64_t, 4>{0, bits / 2, bits + 1, 300}, random));
    return fmt::format("{} {} = {}", path, row, odd_bits(*column, bits, random));
}

Strings save_seeds() {
    Level level;
    add_floor(level, {0, 0}, {9, 9});
    level.places.push_back({.name = "Home", .kind = {"house"}, .outline = rectangle({0, 0}, {4, 4})});
    level.objects.push_back({{"bed"}, 0});
    return {encode_value(Value::of(level)), "tables.people.persons.home 0 = 1\n"};
}

} // namespace

const Target saves_target{feed_save, save_seeds,
                          [] {
                              return Strings{"-1", "255", "4294967295"};
                          },
                          invent_edit};

} // namespace kith::fuzz
