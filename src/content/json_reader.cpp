#include "content/encoding.hpp"
#include "content/limits.hpp"
#include "content/tree_builder.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace kith {

namespace {

using Shape = Node::Shape;

struct Lines {
    int current = 1;
    int of_last_token = 1; ///< The parser reads one byte past a number, and that may end the line.
};

/// The parser gives no positions with its events, so its input counts the lines as it is read.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    Lines* lines;

    reference operator*() const { return *at; }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
    CountingIterator& operator++() {
        if (*at++ == '\n')
            ++lines->current;
        else
            lines->of_last_token = lines->current;
        return *this;
    }
};

struct JsonListener {
    TreeBuilder tree;
    Lines lines;

    bool null() { return add(Shape::nothing); }
    bool boolean(bool value) { return add(Shape::scalar, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return add(Shape::scalar, std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Shape::scalar, std::to_string(value)); }
    bool number_float(double, std::string written) {
        // The parser writes the decimal point of the game's locale.
        std::replace(written.begin(), written.end(), ',', '.');
        return add(Shape::scalar, std::move(written));
    }
    bool string(const std::string& value) { return add(Shape::scalar, value); }
    bool binary(const nlohmann::json::binary_t&) { return null(); }

    bool key(const std::string& name) { return tree.add_key(name, lines.of_last_token), true; }
    bool start_object(std::size_t) { return tree.open(Shape::map, lines.of_last_token), true; }
    bool start_array(std::size_t) { return tree.open(Shape::list, lines.of_last_token), true; }
    bool end_object() { return tree.add(tree.close()), true; }
    bool end_array() { return end_object(); }

    bool parse_error(std::size_t, const std::string&, const std::exception& fault) const {
        std::string_view cause = fault.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
        constexpr std::size_t most_shown = 120;
        cause = cause.substr(0, std::min(cause.find("; last read"), most_shown));
        throw Unreadable{
            lines.of_last_token, "this is not valid JSON (" + std::string(cause) + ")",
            "put keys and text in double quotes, commas only between values, and close every bracket"};
    }

    bool add(Shape shape, std::string scalar = {}) {
        tree.add(tree.make(shape, lines.of_last_token, std::move(scalar)));
        return true;
    }
};

Node read_document(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
    JsonListener listener{{file, diagnostics}};
    try {
        nlohmann::json::sax_parse(CountingIterator{text.data(), &listener.lines},
                                  CountingIterator{text.data() + text.size(), &listener.lines}, &listener);
        return std::move(listener.tree.root());
    } catch (const Unreadable& fault) {
        diagnostics.error({file, fault.line}, fault.problem, fault.remedy);
        return {Shape::nothing, {}, {file}};
    }
}

} // namespace

Node parse_json(std::string_view bytes, const std::string& file, Diagnostics& diagnostics) {
    const std::optional<std::string> text = decode_text(bytes, limits::json_bytes, file, diagnostics);
    return text ? read_document(*text, file, diagnostics) : Node{Shape::nothing, {}, {file}};
}

} // namespace kith
