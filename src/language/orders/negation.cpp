#include "language/orders/negation.hpp"

#include <algorithm>

namespace kith::orders {
namespace {

/// "Don't move" is whole in "don't move yet", and not in "don't move to the kitchen".
bool is_whole(const Piece& piece, const Chart& chart, const Utterance& line) {
    return piece.role != Role::order || line.pause_at(piece.end) != Pause::none ||
           std::ranges::any_of(chart.from[piece.end], [&](const Piece& next) {
               return next.role != Role::request &&
                      (next.role != Role::order ||
                       (!next.must_open && next.doubt == 0 && next.end > next.first + 1));
           });
}

/// Whether some pattern has the negation as a part of a longer saying.
bool is_spared(const Fit& negation, const Chart& chart, const Utterance& line) {
    for (std::size_t first = 0; first <= negation.first; ++first)
        for (const Piece& piece : chart.from[first]) {
            if (piece.must_close && line.pause_at(piece.end) == Pause::none)
                continue;
            const bool is_alone = line.pause_at(piece.end) != Pause::none && piece.role == Role::correction;
            const bool is_longer =
                piece.end > negation.end || (piece.end == negation.end && first < negation.first);
            if (((is_alone && piece.end == line.size()) ||
                 (is_longer && piece.end <= line.next(Pause::comma, negation.first))) &&
                is_whole(piece, chart, line))
                return true;
        }
    return false;
}

/// Of one that names what it forbids, and ends its clause: "no smoke", but not "no, smoke" or "cancel the
/// breach".
bool forbids_alone(const Fit& negation, const Chart& chart, const Utterance& line) {
    return line.next(Pause::comma, negation.first) == negation.end &&
           std::ranges::none_of(chart.from[negation.first], [&](const Piece& piece) {
               return piece.role == Role::order && piece.end == negation.end;
           });
}

/// In "going quiet didn't help", what comes first is a subject, and no order.
std::size_t start_of_scope(const Fit& negation, const Matcher& matcher) {
    const Utterance& line = matcher.line;
    std::size_t first = negation.first;
    if (line.pause_at(first) == Pause::none && matcher.grammar.talk.contains(line.words[first].plain()) &&
        !matcher.grammar.closed.contains(line.words[first - 1].plain()))
        while (line.pause_at(first) == Pause::none)
            --first;
    return first;
}

std::size_t end_of_scope(const Fit& negation, Matcher& matcher) {
    const Utterance& line = matcher.line;
    // "Do not, whatever happens, breach" and "Do. Not. Breach." leave it hanging.
    if (const Pause pause = line.pause_at(negation.end); pause != Pause::none)
        return line.next(Pause::stop, negation.end);
    const std::size_t end = line.next(Pause::comma, negation.end);
    for (std::size_t at = negation.end + 1; at < end; ++at)
        if (!matcher.fits(matcher.grammar.resumptions, at).empty())
            return at;
    return end;
}

void strike(Chart& chart, std::size_t first, std::size_t end) {
    std::fill_n(chart.is_struck.begin() + static_cast<std::ptrdiff_t>(first), end - first, true);
}

void strike_small_talk(Chart& chart, Matcher& matcher) {
    for (std::size_t first = 0; first < matcher.line.size();) {
        const std::size_t end = matcher.line.next(Pause::comma, first);
        for (std::size_t at = first; at < end; ++at)
            if (std::ranges::count(matcher.fits(matcher.grammar.small_talk, at), 0, &Fit::doubt) > 0 &&
                !matcher.is_in_a_name(at))
                strike(chart, first, end);
        first = end;
    }
}

} // namespace

void strike_out(Chart& chart, Matcher& matcher) {
    const Utterance& line = matcher.line;
    strike_small_talk(chart, matcher);
    for (std::size_t at = 0; at < line.size(); ++at) {
        const Fits found = matcher.fits(matcher.grammar.negations, at);
        if (found.empty() || chart.is_struck[at])
            continue;
        const Fit negation = std::ranges::max(found, {}, &Fit::end);
        chart.begins_negation[at] = !negation.must_open;
        if (negation.must_open && line.pause_at(negation.end) != Pause::none) {
            if (forbids_alone(negation, chart, line))
                strike(chart, at, negation.end);
        } else if (!is_spared(negation, chart, line)) {
            strike(chart, start_of_scope(negation, matcher), end_of_scope(negation, matcher));
        }
    }
    for (Pieces& pieces : chart.from)
        std::erase_if(pieces, [&](const Piece& piece) {
            for (std::size_t at = piece.first; at < piece.end; ++at)
                if (chart.is_struck[at])
                    return true;
            return false;
        });
}

} // namespace kith::orders
