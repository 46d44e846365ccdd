#include "import/input.hpp"

#include "content/encoding.hpp"
#include "core/files.hpp"
#include "import/polygons.hpp"

#include <algorithm>

namespace kith::importing {

Where Input::at(int line) const {
    return {to_utf8(path), line};
}

void Input::fail(int line, const std::string& problem, std::string remedy) const {
    throw Fault(at(line), problem, std::move(remedy));
}

void Input::check_limit(int line, std::size_t count, std::size_t most, std::string_view what) const {
    if (count > most)
        fail(line, fmt::format("this goes over the limit of {} {}", most, what),
             "simplify the level or split it");
}

bool decode(Input& input) {
    std::optional<std::string> text =
        decode_text(input.bytes, limit::file_bytes, input.at().file, input.diagnostics);
    if (text)
        input.bytes = std::move(*text);
    return text.has_value();
}

void check_untangled(const Input& input, int line, const Outline& outline) {
    double length = 0;
    for (std::size_t i = 1; i < outline.size(); ++i)
        length += glm::distance(outline[i - 1], outline[i]);
    if (const Box box = Box::around(outline); length > limit::windings * glm::distance(box.low, box.high))
        input.fail(line, fmt::format("an outline crosses its own width more than {} times", limit::windings),
                   "put its corners in order");
}

void note_cell_size(const Input& input, std::size_t columns, std::size_t rows) {
    if (input.source.cell_m == LevelSource().cell_m)
        input.diagnostics.note(input.at(),
                               fmt::format("took each of the {} by {} cells to be {} m wide", columns, rows,
                                           input.source.cell_m),
                               "set level.cell_size to change that");
}

bool Lines::next(std::string_view& line) {
    if (rest_.empty())
        return false;
    line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
    ++number_;
    return true;
}

int LineCounter::line_at(std::size_t offset) {
    for (; counted_ < std::min(offset, text_.size()); ++counted_)
        line_ += text_[counted_] == '\n' ? 1 : 0;
    return line_;
}

std::string_view take_word(std::string_view& text, std::string_view separators) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(separators)));
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(word.size());
    return word;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace kith::importing
