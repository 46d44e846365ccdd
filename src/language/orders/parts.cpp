#include "language/orders/parts.hpp"

namespace kith::orders {
namespace {

enum class Reach : std::uint8_t { between, within, aside };

/// Whether a piece is no part of an order, there.
bool is_framing(const Piece& piece, Reach reach, bool follows_part, const Matcher& matcher) {
    const Utterance& line = matcher.line;
    if (piece.doubt > 0.21F || (piece.must_open && reach != Reach::between) ||
        (piece.must_close && line.pause_at(piece.end) == Pause::none))
        return false;
    switch (piece.role) {
    case Role::addressee: // Not in "those guys" or "next to Bravo".
        return reach == Reach::between ||
               !matcher.grammar.closed.contains(line.words[piece.first - 1].plain());
    case Role::consequence:
        return piece.first > 0 && !matcher.grammar.talk.contains(line.words[piece.first - 1].plain());
    case Role::link: return reach != Reach::aside;
    case Role::filler:
    case Role::request: return reach == Reach::between;
    case Role::tail: return reach == Reach::within && line.pause_at(piece.end) != Pause::none;
    case Role::aside:
        return reach == Reach::within || (follows_part && line.pause_at(piece.first) == Pause::none);
    case Role::condition:
    case Role::correction: return true;
    default: return piece.role <= Role::sequel;
    }
}

const Piece* longest_framing(const Pieces& pieces, Reach reach, bool follows_part, const Matcher& matcher) {
    const Piece* longest = nullptr;
    for (const Piece& piece : pieces)
        if (is_framing(piece, reach, follows_part, matcher) &&
            (longest == nullptr || piece.end > longest->end))
            longest = &piece;
    return longest;
}

} // namespace

std::vector<Part> parts_of(const Chart& chart, const Matcher& matcher) {
    std::vector<Part> parts;
    Reach reach = Reach::between;
    for (std::size_t at = 0; at < matcher.line.size();) {
        if (matcher.line.pause_at(at) != Pause::none || chart.is_struck[at])
            reach = Reach::between;
        if (const Piece* piece = longest_framing(chart.from[at], reach, !parts.empty(), matcher)) {
            reach =
                piece->role == Role::aside || piece->role == Role::condition ? Reach::aside : Reach::between;
            at = piece->end;
            continue;
        }
        if (reach == Reach::between && !chart.is_struck[at]) {
            parts.push_back({at});
            reach = Reach::within;
        }
        ++at;
        if (reach == Reach::within)
            parts.back().end = at;
    }
    // The "we're" of "we're not going in" says nothing alone.
    std::erase_if(parts, [&](const Part& part) {
        return matcher.line.pause_at(part.end) == Pause::none && chart.is_struck[part.end] &&
               (part.end == part.first + 1 ||
                matcher.grammar.talk.contains(matcher.line.words[part.end - 1].plain()));
    });
    return parts;
}

} // namespace kith::orders
