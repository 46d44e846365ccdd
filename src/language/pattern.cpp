#include "language/pattern.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::language {
namespace {

constexpr std::size_t longest_gap = 8;
constexpr std::ptrdiff_t most_choices = 6; ///< Gaps and optional words, each of which multiplies the search.
constexpr std::ptrdiff_t most_gaps = 3;

std::vector<std::string_view> split_at(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(separator));
        if (!part.empty())
            parts.push_back(part);
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return parts;
}

bool is_meant(const Line& line, const Match& match, Earnest earnest) {
    if (earnest == Earnest::any)
        return true;
    std::size_t clause = match.first;
    while (!line.opens_clause(clause))
        --clause;
    return !line.has_hedge(clause, match.first) &&
           (earnest == Earnest::unhedged || !(line.is_in_question(match.first) ||
                                              line.has_hedge(match.end, line.end_of_sentence(match.first))));
}

} // namespace

std::optional<Patterns::Piece> Patterns::read_piece(std::string_view written) {
    constexpr std::array<std::string_view, 11> marks{
        "", "^", "$", "*", "#", "{rest}", "{person}", "{anyone}", "{place}", "{ware}", "("};
    Piece piece{.is_optional = written.size() > 1 && written.ends_with('?')};
    written.remove_suffix(piece.is_optional);
    if (const auto mark = std::ranges::find(marks, written); mark != marks.end()) {
        piece.kind = static_cast<Piece::Kind>(mark - marks.begin());
        return piece;
    }
    for (const std::string_view choice : split_at(written, '|')) {
        std::vector<WrittenWord> words = split_into_words(choice);
        const auto whole = std::ranges::find_if(
            words, [&](const WrittenWord& word) { return word.ends - word.begins == choice.size(); });
        if (whole == words.end())
            return std::nullopt;
        piece.words.push_back(std::move(whole->folded));
    }
    return piece;
}

Patterns::Patterns(std::span<const Text> written, Diagnostics& diagnostics) {
    for (const Text& text : written) {
        std::vector<Piece> pieces;
        bool is_sound = true;
        for (const std::string_view part : split_at(text.text, ' '))
            if (std::optional<Piece> piece = read_piece(part)) {
                pieces.push_back(std::move(*piece));
            } else {
                is_sound = false;
                diagnostics.error(text.where,
                                  fmt::format("{} in {} is neither a word nor a blank", in_quotes(part),
                                              in_quotes(text.text)),
                                  "leave out punctuation, as in 'i ll', or use {person}, {anyone}, {place}, "
                                  "{ware} or {rest}");
            }
        const std::ptrdiff_t gaps = std::ranges::count(pieces, Piece::Kind::gap, &Piece::kind);
        if (gaps > most_gaps || gaps + std::ranges::count(pieces, true, &Piece::is_optional) > most_choices)
            diagnostics.error(
                text.where, fmt::format("{} can fit in too many ways", in_quotes(text.text)),
                fmt::format("keep to {} of '*', and {} of '*' and '?' together", most_gaps, most_choices));
        else if (is_sound && !pieces.empty())
            patterns_.push_back(std::move(pieces));
    }
}

const Mention* Patterns::mention_for(const Piece& piece, const Line& line, std::size_t at) {
    using Kind = Piece::Kind;
    const Mention::Kind sought = piece.kind == Kind::number  ? Mention::Kind::number
                                 : piece.kind == Kind::place ? Mention::Kind::place
                                 : piece.kind == Kind::ware  ? Mention::Kind::ware
                                                             : Mention::Kind::person;
    const Mention* mention = line.mention_at(at, sought);
    if (mention == nullptr && piece.kind == Kind::anyone)
        mention = line.mention_at(at, Mention::Kind::pronoun);
    return mention != nullptr && mention->first == at ? mention : nullptr;
}

bool Patterns::fits(Pieces pieces, const Line& line, std::size_t at, Earnest earnest, Match& match) {
    using Kind = Piece::Kind;
    if (pieces.empty()) {
        match.end = at;
        return true;
    }
    const Piece& piece = pieces.front();
    const auto rest_fits = [&](std::size_t from) {
        return fits(pieces.subspan(1), line, from, earnest, match);
    };
    const bool is_at_break = at == 0 || at == line.words.size() || line.words[at].opens_sentence;
    // Nothing is matched across the end of a sentence.
    const bool has_word = at < line.words.size() && (at == match.first || !is_at_break);
    switch (piece.kind) {
    case Kind::opening: return has_word && line.opens_clause(at) && rest_fits(at);
    case Kind::close: return is_at_break && at > match.first && rest_fits(at);
    case Kind::gap:
        for (std::size_t to = at; to <= std::min(at + longest_gap, has_word ? line.end_of_sentence(at) : at);
             ++to)
            if ((earnest == Earnest::any || !line.has_hedge(at, to)) && rest_fits(to))
                return true;
        return false;
    case Kind::rest:
        if (has_word && rest_fits(line.end_of_sentence(at))) {
            match.rest = line.between(at, line.end_of_sentence(at));
            return true;
        }
        break;
    case Kind::bracket:
        if (!rest_fits(at))
            return false;
        match.rest = line.between(at, match.end);
        return true;
    case Kind::word:
        if (has_word && std::ranges::count(piece.words, line.words[at].folded) > 0 && rest_fits(at + 1))
            return true;
        break;
    default:
        if (const Mention* mention = has_word ? mention_for(piece, line, at) : nullptr;
            mention != nullptr && rest_fits(mention->end)) {
            match.mentions.insert(match.mentions.begin(), *mention);
            return true;
        }
    }
    return piece.is_optional && rest_fits(at);
}

std::optional<Match> Patterns::find(const Line& line, Earnest earnest) const {
    for (const std::vector<Piece>& pieces : patterns_)
        for (std::size_t at = 0; at < line.words.size(); ++at)
            if (Match match{.first = at};
                fits(pieces, line, at, earnest, match) && is_meant(line, match, earnest))
                return match;
    return std::nullopt;
}

} // namespace kith::language
