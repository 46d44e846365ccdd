#include "core/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace kith {

namespace {

void record(std::vector<Diagnostic>& list, const Where& where, std::string problem, std::string remedy) {
    const auto is_repeat = [&](const Diagnostic& earlier) {
        return earlier.line == where.line && earlier.problem == problem && earlier.file == where.file;
    };
    if (list.size() > Diagnostics::most || std::any_of(list.begin(), list.end(), is_repeat))
        return;
    if (list.size() == Diagnostics::most) {
        problem = fmt::format("there is more to report than these {}", Diagnostics::most);
        remedy = "mend those above and check again";
    }
    list.push_back({where.file, where.line, std::move(problem), std::move(remedy)});
}

char folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Letters to insert, delete, replace or swap, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        std::swap(older, old);
        std::swap(old, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const bool differ = folded(a[i - 1]) != folded(b[j - 1]);
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + differ});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

void describe(Fields<Diagnostic>& fields) {
    fields.add("file", &Diagnostic::file, "The file at fault.");
    fields.add("line", &Diagnostic::line, "From 1; 0 where the whole file is meant.");
    fields.add("problem", &Diagnostic::problem, "What is wrong.");
    fields.add("remedy", &Diagnostic::remedy, "What to do.");
}

void describe(Fields<Diagnostics>& fields) {
    fields.add("errors", &Diagnostics::errors_, "Faults that stop a world from loading.");
    fields.add("warnings", &Diagnostics::warnings_, "What is probably not meant.");
    fields.add("notes", &Diagnostics::notes_, "What was assumed.");
}

std::string to_string(const Diagnostic& diagnostic) {
    std::string text = diagnostic.file;
    if (!text.empty())
        text += diagnostic.line > 0 ? fmt::format(":{}: ", diagnostic.line) : ": ";
    text += diagnostic.problem;
    return diagnostic.remedy.empty() ? text : text + "; " + diagnostic.remedy;
}

void Diagnostics::error(const Where& where, std::string problem, std::string remedy) {
    record(errors_, where, std::move(problem), std::move(remedy));
}

void Diagnostics::warning(const Where& where, std::string problem, std::string remedy) {
    record(warnings_, where, std::move(problem), std::move(remedy));
}

void Diagnostics::note(const Where& where, std::string assumption, std::string remedy) {
    record(notes_, where, std::move(assumption), std::move(remedy));
}

void Diagnostics::add(const Diagnostics& others) {
    for (const Diagnostic& other : others.errors())
        error({other.file, other.line}, other.problem, other.remedy);
    for (const Diagnostic& other : others.warnings())
        warning({other.file, other.line}, other.problem, other.remedy);
    for (const Diagnostic& other : others.notes())
        note({other.file, other.line}, other.problem, other.remedy);
}

std::string Diagnostics::error_lines() const {
    std::string lines;
    for (const Diagnostic& error : errors_)
        lines += (lines.empty() ? "" : "\n") + to_string(error);
    return lines;
}

std::string suggest(std::string_view written, std::span<const std::string_view> known) {
    if (known.empty())
        return "none is defined yet";
    constexpr std::size_t longest_compared = 100;
    std::size_t fewest_edits = written.size() / 3 + 2;
    std::string_view nearest;
    for (const std::string_view name : known) {
        const std::size_t edits =
            edit_distance(written.substr(0, longest_compared), name.substr(0, longest_compared));
        if (edits < fewest_edits && edits < name.size()) {
            fewest_edits = edits;
            nearest = name;
        }
    }
    if (!nearest.empty())
        return fmt::format("did you mean '{}'?", nearest);

    constexpr std::size_t most_listed = 16;
    std::string list = "use one of";
    for (std::size_t i = 0; i < std::min(known.size(), most_listed); ++i)
        list += fmt::format("{} '{}'", i == 0 ? "" : ",", known[i]);
    return known.size() > most_listed ? fmt::format("{} and {} more", list, known.size() - most_listed)
                                      : list;
}

} // namespace kith
