/// JSON to `Element`s.
#include "import/document.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace kith::importing {

namespace {

using Json = nlohmann::json;
using Shape = Element::Shape;

/// The handler that nlohmann's event parser calls.
class ElementBuilder {
public:
    ElementBuilder(const Input& input, std::string_view text)
        : input_(input), text_(text), stream_(std::string(text)), lines_(text) {}

    Element build() {
        Json::sax_parse(stream_, this);
        return std::move(root_);
    }

    bool null() { return scalar({}, Shape::nothing); }
    bool boolean(bool value) { return scalar(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return number(static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value)); }
    bool number_float(double value, const std::string&) { return number(value); }
    bool string(std::string& value) { return scalar(std::move(value)); }
    static bool binary(Json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(Shape::map); }
    bool start_array(std::size_t) { return open(Shape::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        key_ = std::move(name);
        key_line_ = line();
        return true;
    }

    bool parse_error(std::size_t offset, const std::string&, const Json::exception& error) {
        std::string_view cause = error.what();
        for (const std::string_view lead : {"] ", " - "})
            if (const std::size_t found = cause.find(lead); found != std::string_view::npos)
                cause.remove_prefix(found + lead.size());
        constexpr std::size_t longest = 120;
        cause = cause.substr(0, std::min(longest, cause.find("; last read")));
        input_.fail(LineCounter(text_).line_at(offset == 0 ? 0 : offset - 1),
                    fmt::format("this is not valid JSON: {}", cause),
                    offset >= text_.size() ? export_again : "mend it, or export the file again");
    }

private:
    /// The parser tells its handler no position, but its stream knows how much is left.
    int line() {
        return lines_.line_at(text_.size() - std::max<std::streamsize>(0, stream_.rdbuf()->in_avail()));
    }

    bool is_in(Shape shape) const { return !open_.empty() && open_.back()->shape == shape; }

    Element& add(Shape shape) {
        input_.check_limit(line(), ++elements_, limit::elements, "JSON values");
        Element& added = open_.empty() ? root_ : open_.back()->items.emplace_back();
        added.shape = shape;
        added.line = is_in(Shape::map) ? key_line_ : line();
        added.key = std::exchange(key_, {});
        return added;
    }

    bool scalar(std::string text, Shape shape = Shape::scalar) {
        add(shape).text = std::move(text);
        return true;
    }

    bool number(double value) {
        if (!is_in(Shape::list))
            return scalar(fmt::format("{}", value));
        input_.check_limit(line(), ++numbers_, limit::layer_cells, "numbers");
        open_.back()->numbers.push_back(value);
        return true;
    }

    bool open(Shape shape) {
        input_.check_limit(line(), open_.size() + 1, limit::nesting, "levels of nesting");
        open_.push_back(&add(shape));
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    const Input& input_;
    std::string_view text_;
    std::istringstream stream_;
    LineCounter lines_;
    Element root_;
    std::vector<Element*> open_; ///< Stable, as only the innermost one grows.
    std::string key_;
    int key_line_ = 1;
    std::size_t elements_ = 0;
    std::size_t numbers_ = 0;
};

} // namespace

Element parse_level_json(const Input& input, std::string_view text) {
    return ElementBuilder(input, text).build();
}

} // namespace kith::importing
