#include "content/yaml_advice.hpp"

#include "content/limits.hpp"
#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct Opening {
    char sign = 0;
    int line = 0;
    std::size_t indent = 0;
};

/// Where YAML needs a plain space: in the margin, after a dash, or after the colon of a key.
bool has_no_break_space(std::string_view line) {
    const std::size_t at = line.find("\u00A0");
    const std::string_view before = line.substr(0, at);
    return at != nowhere && (before.empty() || before == "-" ||
                             (before.ends_with(':') && before.find_first_of(" '\"") == nowhere));
}

/// Follows quotes, brackets and block text a line at a time. It knows just enough YAML to name suspects, and
/// stops at the first; only wrong spaces and limits are faults on its word alone.
class Survey {
public:
    Survey(std::string_view text, int last_line) {
        while (!text.empty() && line_ < last_line && !certain) {
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            ++line_;
            read_line(line);
        }
        if (text.empty())
            suspect_what_is_open();
    }

    std::optional<Unreadable> certain;
    std::optional<Unreadable> suspected;
    std::vector<std::string_view> idle_tabs; ///< Margins with tabs that do not indent anything.

private:
    void suspect(int line, std::string problem, std::string remedy) {
        if (!suspected)
            suspected = {line, std::move(problem), std::move(remedy)};
    }

    void suspect_what_is_open() {
        if (quote_.sign != 0)
            suspect(quote_.line, "a quote on this line is never closed", "close it");
        else if (!brackets_.empty())
            suspect(brackets_.back().line,
                    fmt::format("a '{}' on this line is never closed", brackets_.back().sign), "close it");
    }

    void read_line(std::string_view line) {
        const std::size_t start = line.find_first_not_of(" \t");
        const std::size_t indent = line.find_first_not_of(' ');
        if (indent == nowhere || (block_text_indent_ != nowhere && indent > block_text_indent_))
            return;
        const bool is_inside = quote_.sign != 0 || !brackets_.empty();
        const bool is_blank = start == nowhere || (quote_.sign == 0 && line[start] == '#');
        if (start > indent && (is_blank || is_inside))
            idle_tabs.push_back(line.substr(0, start));
        if (is_blank)
            return;

        block_text_indent_ = nowhere;
        if (!is_inside && start > indent) {
            certain = {line_, "this line is indented with a tab, which YAML does not allow",
                       "indent with spaces"};
            return;
        }
        if (!is_inside && has_no_break_space(line.substr(start))) {
            certain = {line_, "this line is spaced with a no-break space, as text from a web page can be",
                       "type plain spaces in its place"};
            return;
        }
        // What goes on over several lines is indented further than the line that opened it.
        const std::size_t opened_at = quote_.sign != 0 ? quote_.indent
                                      : is_inside      ? brackets_.back().indent
                                                       : 0;
        if (is_inside && start <= opened_at && line[start] != ']' && line[start] != '}')
            suspect_what_is_open();
        if (!is_inside && plain_text_indent_ != nowhere && indent > plain_text_indent_) {
            if (line.find(": ") != nowhere || line.ends_with(':'))
                suspect(line_, "this key is indented under a value",
                        "line up the keys of one map with each other");
            return;
        }
        indent_ = start;
        read_signs(line.substr(start), is_inside);
    }

    void read_signs(std::string_view line, bool started_inside) {
        const std::size_t length = line.size();
        std::size_t owner = nowhere; // The column of the last key or dash.
        bool has_key = false;
        plain_text_indent_ = nowhere;
        while (!certain) {
            if (quote_.sign != 0)
                line = after_quoted(line);
            line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
            if (line.empty() || line.front() == '#')
                return;
            const std::size_t column = indent_ + length - line.size();
            const char sign = line.front();
            const bool stands_alone = line.size() == 1 || line[1] == ' ' || line[1] == '\t';
            std::size_t taken = 1;
            if (sign == ':' && (stands_alone || !brackets_.empty())) {
                if (has_key && brackets_.empty())
                    suspect(line_, "this value holds ': ', which starts a map",
                            "put it in quotes, or give each key its own line");
                has_key = has_key || brackets_.empty();
                owner = brackets_.empty() ? word_column_ : owner;
                plain_text_indent_ = nowhere;
            } else if ((sign == '-' || sign == '?') && stands_alone) {
                owner = column;
            } else if ((sign == '|' || sign == '>') && brackets_.empty()) {
                block_text_indent_ = owner != nowhere ? owner : std::max<std::size_t>(indent_, 1) - 1;
                return;
            } else if (sign == '&' || sign == '!') {
                taken = std::min(line.find(' '), line.size());
            } else if (!read_delimiter(sign, column)) {
                taken = plain_length(line);
                word_column_ = column;
                const bool is_key = line.substr(taken).starts_with(':');
                if (brackets_.empty() && !is_key && owner == nowhere && !started_inside &&
                    !line.starts_with("---") && sign != '%')
                    note_bare_text(column);
                else if (brackets_.empty())
                    plain_text_indent_ = owner;
                else if (line.substr(taken, 1).find_first_of("[{") == 0)
                    suspect(line_, "a value inside brackets holds brackets itself",
                            "put that value in double quotes");
            }
            line.remove_prefix(taken);
        }
    }

    void note_bare_text(std::size_t column) {
        suspect(line_, "this line has no ': ' after its key",
                "write 'key: value', with a space after the colon");
        plain_text_indent_ = column;
    }

    bool read_delimiter(char sign, std::size_t column) {
        if (sign == '\'' || sign == '"') {
            quote_ = {sign, line_, indent_};
            word_column_ = column;
        } else if (sign == '[' || sign == '{') {
            brackets_.push_back({sign, line_, indent_});
            if (brackets_.size() > limits::nesting)
                certain = nested_too_deeply(line_);
        } else if ((sign == ']' || sign == '}') && !brackets_.empty()) {
            if ((sign == ']') != (brackets_.back().sign == '['))
                suspect_what_is_open();
            brackets_.pop_back();
        } else if (sign == ',' && !brackets_.empty()) {
            if (++commas_ > limits::values)
                certain = too_many_values(line_);
        } else {
            return false;
        }
        return true;
    }

    std::size_t plain_length(std::string_view line) const {
        for (std::size_t at = 1; at < line.size(); ++at) {
            const bool ends_key =
                line[at] == ':' && (at + 1 == line.size() || line[at + 1] == ' ' || line[at + 1] == '\t');
            const bool starts_comment = line[at] == '#' && (line[at - 1] == ' ' || line[at - 1] == '\t');
            if (ends_key || starts_comment ||
                (!brackets_.empty() && std::string_view(",[]{}").find(line[at]) != nowhere))
                return at;
        }
        return line.size();
    }

    std::string_view after_quoted(std::string_view line) {
        const std::string_view escape = quote_.sign == '"' ? "\\" : "''";
        while (!line.empty() && (line.starts_with(escape) || line.front() != quote_.sign))
            line.remove_prefix(std::min<std::size_t>(line.starts_with(escape) ? 2 : 1, line.size()));
        if (line.empty())
            return line;
        line = trimmed(line.substr(1));
        if (line.substr(0, 1).find_first_not_of(":,]}#") == 0)
            suspect(line_, "this value goes on after its closing quote",
                    quote_.sign == '"' ? "put the whole value in single quotes"
                                       : "put the whole value in double quotes");
        quote_ = {};
        return line;
    }

    int line_ = 0;
    std::size_t indent_ = 0;
    std::size_t word_column_ = 0;
    std::size_t commas_ = 0;
    Opening quote_;
    std::vector<Opening> brackets_;
    /// Lines indented further than these go on with the text above.
    std::size_t block_text_indent_ = nowhere;
    std::size_t plain_text_indent_ = nowhere;
};

} // namespace

std::optional<Unreadable> check_layout(std::string& text) {
    const Survey survey(text, std::numeric_limits<int>::max());
    for (const std::string_view margin : survey.idle_tabs)
        std::fill_n(text.begin() + (margin.data() - text.data()), margin.size(), ' ');
    return survey.certain;
}

Unreadable explain_yaml_fault(std::string_view text, std::string_view message, int line) {
    const int last_line = 1 + static_cast<int>(std::count(text.begin(), text.end() - !text.empty(), '\n'));
    line = std::clamp(line, 1, last_line);
    const auto says = [&](std::string_view words) { return message.find(words) != nowhere; };
    if (says("anchor") || says("alias"))
        return {line, "this alias names no anchor above it",
                "mark a value with '&name' first, or put text that starts with '*' in quotes"};
    if (says("escape") || says("hex"))
        return {line, "a backslash inside double quotes starts an escape",
                "use single quotes, or '/' in a path"};
    if (const std::optional<Unreadable> suspected = Survey(text, line).suspected)
        return *suspected;
    return {line, fmt::format("this is not valid YAML ({})", message),
            says("flow") ? "put a comma between values, and quotes round one that holds signs"
            : says("end of") || says("map value") || says("block entry")
                ? "line up the keys of one map, and the dashes of one list, with each other"
                : "put text that starts with a sign in quotes"};
}

} // namespace kith
