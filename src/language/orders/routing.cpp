#include "language/orders/routing.hpp"

#include "language/orders/judging.hpp"
#include "language/orders/negation.hpp"
#include "language/orders/parser.hpp"

#include <algorithm>

namespace kith::orders {
namespace {

constexpr float settled_doubt = 0.12F;
/// The classifier is surer than it should be of words unlike any that it was trained on.
constexpr float classifier_trust = 0.85F;
/// For an order of the grammar's that is in doubt, if the classifier is certain that it is another; and
/// besides, if that it is none.
constexpr float dissent_doubt = 0.15F;
constexpr float rejection_doubt = 0.6F;
/// Only the grammar is trusted to find a costlier order in words such as "don't hold back".
constexpr float most_cost_beside_negation = 0.2F;

std::string_view slot_in(const Part& part, const Pattern& pattern, std::string_view Fit::*slot,
                         Matcher& matcher) {
    for (std::size_t at = part.first; at < part.end; ++at)
        if (const Fits found = matcher.fits(pattern, at); !found.empty())
            return found.front().*slot;
    return {};
}

/// The stretch that the grammar would take as a target, and whose words are most like one. Perhaps none.
Part target_in(const Part& part, std::span<const double> odds, Matcher& matcher) {
    constexpr double odds_of_a_word = 1; // The grammar's word for it is evidence too.
    constexpr double odds_of_doubt = -6;
    Part best;
    double best_odds = 0;
    for (std::size_t at = part.first; at < part.end; ++at)
        for (const Fit& fit : matcher.fits(matcher.grammar.targets, at)) {
            if (fit.end > part.end)
                continue;
            double sum = odds_of_doubt * fit.doubt;
            for (const double one : odds.subspan(at - part.first, fit.end - at))
                sum += one + odds_of_a_word;
            if (sum > best_odds) {
                best = {at, fit.end};
                best_odds = sum;
            }
        }
    return best;
}

} // namespace

Hearing::Hearing(const Grammar& grammar, const Classifier& classifier, const Names& names,
                 std::string_view text, Route only)
    : classifier_(classifier), only_(only), matcher_(grammar, names, text), chart_(chart_of(matcher_)) {
    strike_out(chart_, matcher_);
    if (only > Route::grammar)
        for (Pieces& pieces : chart_.from)
            std::erase_if(pieces, [](const Piece& piece) { return piece.is_order(); });
    parsed_ = parse(chart_, matcher_);
    parts_ = parts_of(chart_, matcher_);
}

bool Hearing::is_settled(const Part& part) const {
    return only_ == Route::grammar ||
           (only_ == Route::none && std::ranges::none_of(parsed_, [&](const Piece& piece) {
                return part.touches(piece) &&
                       (piece.role > Role::order || (piece.is_order() && piece.doubt > settled_doubt));
            }));
}

bool Hearing::has_condition() const {
    return std::ranges::count(parsed_, Role::condition, &Piece::role) > 0;
}

/// It begins as such orders do, or the line calls on someone. A bare "you" is said to anyone.
bool Hearing::sounds_like_an_order(const Part& part, std::size_t intent) const {
    const std::string& first = matcher_.line.words[part.first].plain();
    return (classifier_.may_open(intent, first) && !matcher_.grammar.talk.contains(first)) ||
           std::ranges::any_of(parsed_, [](const Piece& piece) {
               return piece.role == Role::addressee &&
                      (piece.team != addressee::you || !piece.member.empty());
           });
}

const Piece* Hearing::order_in(const Part& part) const {
    const auto found = std::ranges::find_if(
        parsed_, [&](const Piece& piece) { return piece.role == Role::order && part.touches(piece); });
    return found != parsed_.end() ? &*found : nullptr;
}

std::optional<Piece> Hearing::piece_for(const Part& part, const Features& features, std::size_t intent,
                                        float confidence) {
    const Grammar& grammar = matcher_.grammar;
    if (intent >= grammar.intents.size() || confidence < std::max(grammar.spec.sureness.asking, 0.01F))
        return std::nullopt;
    Piece piece{{part.first, part.end, static_cast<float>(-logarithm(confidence))},
                Role::order,
                intent,
                Route::classifier};
    const IntentSpec& spec = grammar.spec.intents[intent].value;
    for (std::size_t at = part.first; at < part.end; ++at)
        if (chart_.begins_negation[at] && spec.cost > most_cost_beside_negation)
            return std::nullopt;
    piece.side = slot_in(part, grammar.side, &Fit::side, matcher_);
    piece.shape = spec.has_shape ? slot_in(part, grammar.shape, &Fit::shape, matcher_) : "";
    if (!spec.has_side) {
        const Part target = target_in(part, classifier_.target_odds(features), matcher_);
        piece.target_first = target.first;
        piece.target_end = target.end;
    }
    return spec.has_shape && piece.shape.empty() ? std::nullopt : std::optional(piece);
}

/// Adds the classifier's reading of a part to the chart, where it must compete with the grammar's pieces.
void Hearing::classify(const Part& part, const Features& features, std::span<const float> chances,
                       Chart& chart) {
    for (std::size_t at = part.first; at < part.end; ++at)
        for (Piece& piece : chart.from[at])
            if (piece.role == Role::order && (piece.doubt > settled_doubt || piece.end < part.end))
                piece.doubt += dissent_doubt * (1 - chances[piece.intent]) + rejection_doubt * chances.back();
    const std::size_t best = std::ranges::max_element(chances) - chances.begin();
    // A lone word that the grammar does not know is too little to go by.
    const bool is_likely =
        sounds_like_an_order(part, best) && (matcher_.line.size() > 1 || order_in(part) != nullptr);
    const float trust = classifier_trust * (is_likely ? 1 : matcher_.grammar.spec.sureness.verbless);
    if (const std::optional<Piece> piece = piece_for(part, features, best, trust * chances[best]))
        chart.from[part.first].push_back(*piece);
}

/// Likewise a language model's, which counts for more as the classifier agrees.
void Hearing::propose(const Part& part, const Features& features, std::span<const float> chances,
                      const Proposal& proposal, Chart& chart) {
    const std::optional<std::size_t> intent = matcher_.grammar.intent_named(proposal.intent);
    if (!intent)
        return;
    float confidence = only_ == Route::model ? 1 : matcher_.grammar.spec.model.trust;
    if (!chances.empty() && only_ != Route::model)
        confidence = (confidence + (1 - confidence) * chances[*intent]) * (1 - chances.back() / 2);
    if (std::optional<Piece> piece = piece_for(part, features, *intent, confidence)) {
        piece->route = Route::model;
        piece->when = has_condition() ? proposal.when : When::now;
        chart.from[part.first].push_back(*piece);
    }
}

Reading Hearing::read(const Evidence& evidence) {
    Chart chart = chart_;
    std::vector<Part> like_orders;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const Part& part = parts_[index];
        if (is_settled(part))
            continue;
        const Features features = features_of(part, matcher_);
        const std::vector<float> chances = classifier_.chances(
            features, index < evidence.embeddings.size() ? evidence.embeddings[index] : std::vector<float>());
        if (!chances.empty() && only_ != Route::model)
            classify(part, features, chances, chart);
        if (index < evidence.proposals.size() && only_ != Route::classifier)
            propose(part, features, chances, evidence.proposals[index], chart);
        if (chances.empty() || chances.back() < 0.5F)
            like_orders.push_back(part);
    }
    const Pieces pieces = parse(chart, matcher_);
    has_loose_end_ = std::ranges::any_of(like_orders, [&](const Part& part) {
        return std::ranges::none_of(
            pieces, [&](const Piece& piece) { return piece.is_order() && part.touches(piece); });
    });
    Reading reading = judge(compose(pieces, matcher_), matcher_.grammar.spec.sureness);
    reading.assent = assent_in(matcher_);
    for (const Piece& piece : pieces)
        reading.unread += piece.role == Role::stray ? static_cast<std::uint32_t>(piece.end - piece.first) : 0;
    reading.is_negated = std::ranges::count(chart.is_struck, true) > 0;
    return reading;
}

} // namespace kith::orders
