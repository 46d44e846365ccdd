/// Faults in what a user gave us, gathered so that one pass reports them all.
#pragma once

#include "core/fields.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kith {

/// Reads as `file:line: problem; remedy`.
struct Diagnostic {
    std::string file;
    int line = 0;
    std::string problem;
    std::string remedy;
};

void describe(Fields<Diagnostic>& fields);
std::string to_string(const Diagnostic& diagnostic);

class Diagnostics {
public:
    /// Of each severity. Reaching it is reported, and a repeat of an earlier entry is dropped.
    static constexpr std::size_t most = 200;

    void error(const Where& where, std::string problem, std::string remedy);
    void warning(const Where& where, std::string problem, std::string remedy);
    /// Something that was assumed on the user's behalf.
    void note(const Where& where, std::string assumption, std::string remedy = {});

    void add(const Diagnostics& others);

    bool failed() const { return !errors_.empty(); }
    const std::vector<Diagnostic>& errors() const { return errors_; }
    const std::vector<Diagnostic>& warnings() const { return warnings_; }
    const std::vector<Diagnostic>& notes() const { return notes_; }
    std::string error_lines() const;

    friend void describe(Fields<Diagnostics>& fields);

private:
    std::vector<Diagnostic> errors_;
    std::vector<Diagnostic> warnings_;
    std::vector<Diagnostic> notes_;
};

/// The remedy for a name that is not among `known`: "did you mean 'thirst'?", or else the names to choose
/// from.
std::string suggest(std::string_view written, std::span<const std::string_view> known);

} // namespace kith
