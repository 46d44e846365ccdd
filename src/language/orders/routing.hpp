/// Which route reads each part of a line, and whether the whole is sure enough to be acted on.
#pragma once

#include "language/orders/classifier.hpp"

namespace kith::orders {

/// A language model's reading of one part.
struct Proposal {
    std::string intent;
    When when = When::now;
};

/// What models have made of a line's parts, in their order.
struct Evidence {
    std::vector<std::vector<float>> embeddings;
    std::vector<Proposal> proposals;
};

class Hearing {
public:
    /// With a route in `only`, no other finds intents.
    Hearing(const Grammar& grammar, const Classifier& classifier, const Names& names, std::string_view text,
            Route only = Route::none);

    Reading read(const Evidence& evidence);

    const std::vector<Part>& parts() const { return parts_; }
    /// Whether the grammar has left no doubt of it.
    bool is_settled(const Part& part) const;
    /// It has several parts, or a condition.
    bool is_compound() const { return parts_.size() > 1 || has_condition(); }
    /// Whether the last reading made nothing of a part that the classifier took for some order.
    bool has_loose_end() const { return has_loose_end_; }
    /// The grammar's, if it found one there.
    const Piece* order_in(const Part& part) const;
    Matcher& matcher() { return matcher_; }

private:
    bool has_condition() const;
    bool sounds_like_an_order(const Part& part, std::size_t intent) const;
    void classify(const Part& part, const Features& features, std::span<const float> chances, Chart& chart);
    void propose(const Part& part, const Features& features, std::span<const float> chances,
                 const Proposal& proposal, Chart& chart);
    std::optional<Piece> piece_for(const Part& part, const Features& features, std::size_t intent,
                                   float confidence);

    const Classifier& classifier_;
    const Route only_;
    Matcher matcher_;
    Chart chart_;
    Pieces parsed_;
    std::vector<Part> parts_;
    bool has_loose_end_ = false;
};

} // namespace kith::orders
