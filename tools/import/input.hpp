/// What every format's reader shares: the file in hand, its faults, and the limits on what is read.
#pragma once

#include "content/words.hpp"
#include "space/level/source.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace kith::importing {

namespace limit {
constexpr std::size_t file_bytes = std::size_t{256} << 20;
constexpr std::size_t nesting = 100;
constexpr std::size_t elements = 8'000'000; ///< Of a JSON or XML document, apart from lists of numbers.
constexpr std::size_t grid_cells = std::size_t{4096} * 4096;
constexpr std::size_t layer_cells = 4 * grid_cells; ///< Summed over all layers.
constexpr std::size_t triangles = 10'000'000;       ///< Counting every instance.
constexpr std::size_t things = 200'000;             ///< Of places, objects, spawns or nodes.
constexpr std::size_t shape_corners = 10'000;
constexpr std::size_t face_corners = 1000;
constexpr std::size_t place_runs = 20'000; ///< Unbroken rows of tiles in one place.
constexpr std::size_t stacked_buildings = 50;
constexpr std::size_t map_entries = 20'000'000; ///< Nodes, way members and tags of a street map.
constexpr double windings = 200; ///< The length of an outline, in diagonals of the box around it.
constexpr double street_map_m = 100'000;
constexpr double coordinate = 1e9;
} // namespace limit

/// Abandons the part of a file that is being read. It never leaves `import_level`.
struct Fault : std::runtime_error {
    Fault(Where at, const std::string& problem, std::string what_to_do)
        : std::runtime_error(problem), where(std::move(at)), remedy(std::move(what_to_do)) {}

    Where where;
    std::string remedy;
};

constexpr const char* export_again = "the file is damaged or cut short, so export it again";

/// A file that is being imported.
struct Input {
    std::filesystem::path path;
    std::string bytes; ///< If it is text, in UTF-8 and with LF line ends.
    const LevelSource& source;
    Diagnostics& diagnostics;

    Where at(int line = 0) const;
    [[noreturn]] void fail(int line, const std::string& problem, std::string remedy = export_again) const;
    /// Fails when there are more than `most` of `what`.
    void check_limit(int line, std::size_t count, std::size_t most, std::string_view what) const;

    /// Runs `read`, and turns its fault into an error so that the rest of the file is still checked.
    template <class Read>
    void attempt(const Read& read) const {
        try {
            read();
        } catch (const Fault& fault) {
            diagnostics.error(fault.where, fault.what(), fault.remedy);
        }
    }

    /// Whether going on could report nothing more.
    bool is_hopeless() const { return diagnostics.errors().size() > Diagnostics::most; }
};

/// Turns the bytes of a text file, however it was saved, into what `Input` holds. False after an error.
bool decode(Input& input);

/// Fails on a scribble, whose crossings would take hours to work out.
void check_untangled(const Input& input, int line, const Outline& outline);

/// Says how large a grid was taken to be, unless the pack chose that.
void note_cell_size(const Input& input, std::size_t columns, std::size_t rows);

/// Takes a text apart into lines.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}
    bool next(std::string_view& line);
    int number() const { return number_; } ///< Of the last line given.

private:
    std::string_view rest_;
    int number_ = 0;
};

/// Gives the lines of offsets into a text, asked for in rising order.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}
    int line_at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t counted_ = 0;
    int line_ = 1;
};

/// Removes the first run of characters that are not `separators` from `text`, and returns it.
std::string_view take_word(std::string_view& text, std::string_view separators = " \t\r\n");
/// "1 door", "2 doors".
std::string counted(std::size_t count, std::string_view noun);

} // namespace kith::importing
