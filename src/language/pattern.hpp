/// Patterns of words, by which a pack says how lines are understood: `^ can|could you do|take #`.
///
///     a|b       either word             a?        a word that may be missing
///     ^  $      a sentence's two ends   *         up to eight words of one sentence
///     #         a number                {rest}    the rest of the sentence
///     {person}  someone by name         {anyone}  the same, or by a pronoun
///     {place}   a place                 {ware}    a ware
///     (         where the detail begins, if that is before `{rest}`
#pragma once

#include "core/diagnostics.hpp"
#include "language/line.hpp"

namespace kith::language {

struct Match {
    std::vector<Mention> mentions; ///< Those that its blanks stood for, in order.
    std::string_view rest;
    std::size_t first = 0;
    std::size_t end = 0;
};

/// How plainly a thing must be said.
enum class Earnest : std::uint8_t {
    any,
    unhedged, ///< With no hedge before it in its clause, or within a gap.
    outright, ///< Nor after it in its sentence, which is no question.
};

class Patterns {
public:
    Patterns() = default;
    Patterns(std::span<const Text> written, Diagnostics& diagnostics);

    /// The first that fits anywhere in the line.
    std::optional<Match> find(const Line& line, Earnest earnest = Earnest::any) const;

private:
    struct Piece {
        enum class Kind : std::uint8_t {
            word,
            opening,
            close,
            gap,
            number,
            rest,
            person,
            anyone,
            place,
            ware,
            bracket
        };

        Kind kind = Kind::word;
        std::vector<std::string> words;
        bool is_optional = false;
    };
    using Pieces = std::span<const Piece>;

    static std::optional<Piece> read_piece(std::string_view written);
    static const Mention* mention_for(const Piece& piece, const Line& line, std::size_t at);
    static bool fits(Pieces pieces, const Line& line, std::size_t at, Earnest earnest, Match& match);

    std::vector<std::vector<Piece>> patterns_;
};

} // namespace kith::language
