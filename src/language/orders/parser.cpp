#include "language/orders/parser.hpp"

#include <algorithm>

namespace kith::orders {
namespace {

/// Where a reading stands within its clause.
enum class Footing : std::uint8_t { opening, addressed, ordered, closing, trailing, astray, talking, count };

struct Standing {
    Footing footing = Footing::opening;
    bool has_order = false; ///< Anywhere in the line.

    static constexpr std::size_t count = 2 * static_cast<std::size_t>(Footing::count);
    std::size_t index() const { return 2 * static_cast<std::size_t>(footing) + (has_order ? 1 : 0); }
    static Standing at(std::size_t index) { return {static_cast<Footing>(index / 2), index % 2 == 1}; }
    bool follows_order() const { return footing >= Footing::ordered && footing <= Footing::trailing; }
};

/// For each word, beside an order of one. Beside a long one they come to half.
constexpr float stray_doubt = 0.5F;
constexpr float leading_stray_doubt = 0.8F;
/// So that "wait" is an order when alone, and padding before another.
constexpr float orderless_price = 0.08F;
constexpr float exclamation_weight = 4;
constexpr float consequence_doubt = 0.3F; ///< However much talk leads up to it.
constexpr float question_doubt = 0.9F;
constexpr float condition_doubt = 0.45F;

/// The price of a piece, beside its own doubt. Fewer and longer ones are the likelier.
float price_of(const Piece& piece, Standing before) {
    switch (piece.role) {
    case Role::order:
        return before.follows_order() ? 0.45F : before.footing == Footing::astray ? 0.6F : 0.15F;
    case Role::ellipsis: return 0.5F;
    case Role::correction: return before.has_order ? 0.1F : 0.5F;
    case Role::stray: return 1;
    case Role::talk: return before.has_order ? 0.5F : 0.9F;
    case Role::remark: return 0.12F;
    case Role::addressee: return before.follows_order() ? 0.12F : 0.04F;
    default: return 0.1F;
    }
}

class Parser {
public:
    Parser(const Chart& chart, const Matcher& matcher)
        : chart_(chart), grammar_(matcher.grammar), line_(matcher.line), best_(line_.size() + 1) {}

    Pieces run() {
        best_[0][0].price = 0;
        for (std::size_t at = 0; at < line_.size(); ++at)
            for (std::size_t index = 0; index < Standing::count; ++index)
                if (best_[at][index].price < unreached)
                    go_on(at, Standing::at(index));
        Pieces pieces;
        for (std::size_t index = 0; index < Standing::count; ++index)
            best_.back()[index].price += Standing::at(index).has_order ? 0 : orderless_price;
        const Way* way = &*std::ranges::min_element(best_.back(), {}, &Way::price);
        for (; way->last.end > 0; way = &best_[way->last.first][way->before])
            pieces.push_back(way->last);
        std::ranges::reverse(pieces);
        return pieces;
    }

private:
    static constexpr float unreached = 1e9F;

    struct Way {
        float price = unreached;
        Piece last;
        std::size_t before = 0;
    };

    void go_on(std::size_t at, Standing standing) {
        for (const Piece& piece : chart_.from[at])
            if (const std::optional<Footing> after = footing_after(piece, standing))
                offer(piece, standing,
                      piece.must_close && *after == Footing::ordered ? Footing::closing : *after);
        const std::string& word = line_.words[at].plain();
        const bool is_talk = standing.footing == Footing::talking || grammar_.talk.contains(word);
        const bool is_subject = standing.follows_order() || standing.footing == Footing::addressed;
        if (chart_.is_struck[at])
            offer({{at, at + 1}, Role::struck}, standing, Footing::opening);
        else if (standing.footing != Footing::closing && !(is_subject && grammar_.predicates.contains(word)))
            offer({{at, at + 1}, is_talk ? Role::talk : Role::stray}, standing,
                  is_talk                    ? Footing::talking
                  : standing.follows_order() ? Footing::trailing
                                             : Footing::astray);
    }

    /// Nothing if it cannot come next.
    std::optional<Footing> footing_after(const Piece& piece, Standing before) const {
        const Footing footing = before.footing;
        const bool is_open = footing == Footing::opening || footing == Footing::addressed;
        const auto only_if = [](bool may, Footing after) {
            return may ? std::optional(after) : std::nullopt;
        };
        if ((piece.must_open && !is_open) || (footing == Footing::talking && !ends_talk(piece, before)) ||
            (piece.must_close && !piece.is_order() && line_.pause_at(piece.end) == Pause::none))
            return std::nullopt;
        const bool is_adrift = footing == Footing::astray || footing == Footing::trailing;
        switch (piece.role) {
        case Role::order:
            return only_if(footing != Footing::closing && !(is_adrift && piece.end == piece.first + 1),
                           Footing::ordered);
        case Role::ellipsis: return only_if(before.has_order && is_open, Footing::closing);
        case Role::remark: return Footing::astray;
        case Role::addressee:
        case Role::exception: return Footing::addressed;
        case Role::filler: return footing;
        case Role::tail:
            return only_if(before.has_order, before.follows_order() ? Footing::ordered : footing);
        case Role::aside: return only_if(before.has_order, Footing::talking);
        case Role::condition: return Footing::talking;
        case Role::consequence: return only_if(!before.has_order, Footing::opening);
        case Role::correction: return only_if(before.has_order || piece.first > 0, Footing::opening);
        case Role::link:
        case Role::sequel:
        case Role::request:
            return footing == Footing::astray && !before.has_order ? footing : Footing::opening;
        default: return Footing::opening;
        }
    }

    bool ends_talk(const Piece& piece, Standing before) const {
        return (piece.role == Role::consequence || (before.has_order && piece.role <= Role::sequel)) &&
               !grammar_.talk.contains(line_.words[piece.first - 1].plain());
    }

    void offer(const Piece& piece, Standing before, Footing footing) {
        const Standing after{line_.pause_at(piece.end) == Pause::none ? footing : Footing::opening,
                             before.has_order || piece.role == Role::order};
        const float price = best_[piece.first][before.index()].price + piece.doubt + price_of(piece, before);
        if (Way& way = best_[piece.end][after.index()]; price < way.price - 1e-4F)
            way = {price, piece, before.index()};
    }

    const Chart& chart_;
    const Grammar& grammar_;
    const Utterance& line_;
    std::vector<std::array<Way, Standing::count>> best_; ///< By how many words are explained.
};

float doubt_around(const Piece& order, const Pieces& pieces, const Utterance& line) {
    const float shortness =
        0.5F + 0.5F / static_cast<float>((order.end - order.first) * (order.end - order.first));
    float doubt = 0;
    bool is_asked = line.words[order.first].is_in_question;
    bool is_explained = false;
    bool is_amid_talk = false;
    bool follows_stray = false;
    for (const Piece& other : pieces) {
        const auto shares = [&](Pause pause) {
            return line.next(pause, std::min(other.first, order.first)) > std::max(other.first, order.first);
        };
        if (!shares(Pause::stop))
            continue;
        if (other.role == Role::consequence && other.first < order.first)
            doubt = std::min(doubt, consequence_doubt);
        is_asked = is_asked && other.role != Role::request;
        is_explained = is_explained || other.role == Role::condition ||
                       (other.first > order.first && other.role == Role::aside);
        is_amid_talk = is_amid_talk || other.role == Role::stray || other.role == Role::talk;
        follows_stray = follows_stray || (other.role == Role::stray && other.first < order.first);
        if (other.role == Role::condition)
            doubt += order.when == When::now ? condition_doubt : 0;
        else if (shares(Pause::comma) &&
                 (other.role == Role::stray || (other.role == Role::talk && !is_explained)))
            doubt += shortness * (other.first < order.first ? leading_stray_doubt : stray_doubt);
    }
    // An order of one word may be an exclamation, or lean on what was missed: "Shoot, wrong button", "The
    // loft, go".
    if (order.end == order.first + 1)
        doubt += (is_amid_talk ? exclamation_weight * order.doubt : 0) + (follows_stray ? stray_doubt : 0);
    return doubt + (is_asked ? question_doubt : 0);
}

} // namespace

Pieces parse(const Chart& chart, const Matcher& matcher) {
    Pieces pieces = Parser(chart, matcher).run();
    for (Piece& piece : pieces)
        if (piece.is_order())
            piece.doubt += doubt_around(piece, pieces, matcher.line);
    return pieces;
}

} // namespace kith::orders
