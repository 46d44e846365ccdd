#include "words/message.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace kith {

namespace {

constexpr std::size_t no_place = std::string_view::npos;
constexpr int deepest_choice = 16;
constexpr std::array<std::string_view, 3> choice_kinds{"plural", "gender", "select"};
constexpr std::array<std::string_view, 6> plural_names{"zero", "one", "two", "few", "many", "other"};

struct MessageBranch {
    std::string_view key;
    std::string_view pattern;
};

/// What stands between a pair of braces.
struct MessageSlot {
    std::string_view name;
    std::string_view kind; ///< Empty for a plain blank.
    std::vector<MessageBranch> branches;
    std::string problem; ///< Empty if it is well formed.
    std::string remedy;

    const MessageBranch* branch(std::string_view key) const {
        for (const MessageBranch& candidate : branches)
            if (candidate.key == key)
                return &candidate;
        return nullptr;
    }
};

/// For each byte that opens a pair of braces, the place of the one that closes it.
std::vector<std::size_t> closing_braces(std::string_view pattern) {
    std::vector<std::size_t> closing(pattern.size(), no_place);
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == '{') {
            open.push_back(i);
        } else if (pattern[i] == '}' && !open.empty()) {
            closing[open.back()] = i;
            open.pop_back();
        }
    }
    return closing;
}

/// Calls `on_letter` for each byte outside braces, and `on_slot` for each outermost pair, with its braces.
template <class OnLetter, class OnSlot>
void walk_message(std::string_view pattern, const OnLetter& on_letter, const OnSlot& on_slot) {
    const std::vector<std::size_t> closing = closing_braces(pattern);
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (closing[i] == no_place) {
            on_letter(pattern[i]);
        } else {
            on_slot(pattern.substr(i, closing[i] + 1 - i));
            i = closing[i];
        }
    }
}

/// Takes what comes before the first comma from the front of `rest`.
std::string_view take_to_comma(std::string_view& rest) {
    const std::size_t comma = rest.find(',');
    const std::string_view taken = trimmed(rest.substr(0, comma));
    rest = comma == no_place ? std::string_view() : rest.substr(comma + 1);
    return taken;
}

std::optional<double> exact_count(std::string_view key) {
    return key.starts_with('=') ? read_number(key.substr(1)) : std::nullopt;
}

MessageSlot read_slot(std::string_view written, int depth) {
    MessageSlot slot;
    const auto faulty = [&](std::string problem, std::string remedy) {
        slot.problem = std::move(problem);
        slot.remedy = std::move(remedy);
        return slot;
    };
    std::string_view rest = written.substr(1, written.size() - 2);
    const bool is_choice = rest.find(',') != no_place;
    const std::string_view name = take_to_comma(rest);
    if (name.empty() || name.find('{') != no_place)
        return faulty("has braces that name no blank", "write one name in one pair of braces, as in {name}");
    slot.name = name;
    if (!is_choice)
        return slot;
    if (depth >= deepest_choice)
        return faulty(fmt::format("nests choices more than {} deep", deepest_choice), "split the message");

    slot.kind = take_to_comma(rest);
    if (std::find(choice_kinds.begin(), choice_kinds.end(), slot.kind) == choice_kinds.end())
        return faulty("has the unknown kind of choice " + in_quotes(slot.kind),
                      suggest(slot.kind, choice_kinds));

    const std::vector<std::size_t> closing = closing_braces(rest);
    for (std::size_t at = 0; !trimmed(rest.substr(at)).empty();) {
        const std::size_t open = rest.find('{', at);
        const std::string_view key = trimmed(rest.substr(at, open - at));
        if (open == no_place || closing[open] == no_place || key.empty() || key.find(',') != no_place)
            return faulty(
                "has a malformed branch for " + in_quotes(name),
                "write each as a key and its text in braces, as in other {text}, with no commas between");
        if (slot.kind == "plural" && !exact_count(key) &&
            std::find(plural_names.begin(), plural_names.end(), key) == plural_names.end())
            return faulty("has the unknown plural form " + in_quotes(key), suggest(key, plural_names));
        slot.branches.push_back({key, rest.substr(open + 1, closing[open] - open - 1)});
        at = closing[open] + 1;
    }
    if (!slot.branch("other"))
        return faulty("has no 'other' branch for " + in_quotes(name), "add other {...} for every case left");
    return slot;
}

std::string shown_text(const Blank& blank) {
    return blank.text.empty() && blank.number ? fmt::format("{}", *blank.number) : blank.text;
}

struct MessageWriter {
    std::span<const Blank> blanks;
    const std::function<Plural(double)>& plural_of;
    std::string text;

    /// `counted` is the blank that `#` stands for, if any.
    void write(std::string_view pattern, const Blank* counted, int depth) {
        const auto write_letter = [&](char letter) {
            if (letter == '#' && counted)
                text += shown_text(*counted);
            else
                text += letter;
        };
        walk_message(pattern, write_letter, [&](std::string_view written) {
            const MessageSlot slot = read_slot(written, depth);
            const auto blank = std::find_if(blanks.begin(), blanks.end(),
                                            [&](const Blank& given) { return given.name == slot.name; });
            if (!slot.problem.empty() || blank == blanks.end())
                text += written;
            else if (slot.kind.empty())
                text += shown_text(*blank);
            else
                write(chosen(slot, *blank), slot.kind == "plural" ? &*blank : counted, depth + 1);
        });
    }

    std::string_view chosen(const MessageSlot& slot, const Blank& blank) const {
        const MessageBranch* branch = slot.kind == "plural"   ? counting_branch(slot, blank)
                                      : slot.kind == "gender" ? slot.branch(blank.gender)
                                                              : slot.branch(shown_text(blank));
        return (branch ? branch : slot.branch("other"))->pattern;
    }

    const MessageBranch* counting_branch(const MessageSlot& slot, const Blank& blank) const {
        const std::optional<double> count = blank.number ? blank.number : read_number(blank.text);
        if (!count)
            return nullptr;
        for (const MessageBranch& branch : slot.branches)
            if (exact_count(branch.key) == count)
                return &branch;
        return plural_of ? slot.branch(plural_names[static_cast<std::size_t>(plural_of(*count))]) : nullptr;
    }
};

struct MessageChecker {
    const Text& message;
    std::span<const std::string_view> known;
    Diagnostics& diagnostics;

    void report(const std::string& problem, std::string remedy) const {
        diagnostics.error(message.where, in_quotes(message.text) + " " + problem, std::move(remedy));
    }

    void check_name(std::string_view name) const {
        if (std::find(known.begin(), known.end(), name) != known.end())
            return;
        std::vector<std::string> braced;
        for (const std::string_view other : known)
            braced.push_back(fmt::format("{{{}}}", other));
        const std::string written = fmt::format("{{{}}}", name);
        report(fmt::format("has the unknown blank '{}'", written),
               suggest(written, std::vector<std::string_view>(braced.begin(), braced.end())));
    }

    void check(std::string_view pattern, int depth) const {
        const auto check_letter = [&](char letter) {
            if (letter == '{')
                report("has an unbalanced '{'", "close it with '}'");
            else if (letter == '}')
                report("has an unbalanced '}'", "remove it, or open it with '{'");
        };
        walk_message(pattern, check_letter, [&](std::string_view written) {
            const MessageSlot slot = read_slot(written, depth);
            if (!slot.problem.empty())
                report(slot.problem, slot.remedy);
            if (!slot.name.empty())
                check_name(slot.name);
            for (const MessageBranch& branch : slot.branches)
                check(branch.pattern, depth + 1);
        });
    }
};

} // namespace

std::string render(std::string_view pattern, std::span<const Blank> blanks,
                   const std::function<Plural(double)>& plural_of) {
    MessageWriter writer{blanks, plural_of};
    writer.write(pattern, nullptr, 0);
    return std::move(writer.text);
}

void check_message(const Text& pattern, std::span<const std::string_view> known, Diagnostics& diagnostics) {
    MessageChecker{pattern, known, diagnostics}.check(pattern.text, 0);
}

} // namespace kith
