/// The trained route: a linear model of a part's words, joined by one of its embedding where there is one.
#pragma once

#include "language/orders/features.hpp"

namespace kith::orders {

constexpr std::string_view no_intent = "none";

class Classifier {
public:
    Classifier() = default;
    /// Weights for an intent that the pack has removed count towards rejecting.
    Classifier(const Grammar& grammar, Diagnostics& diagnostics);

    /// By intent, and last that it is no order. None if the pack has no weights.
    std::vector<float> chances(const Features& features, std::span<const float> embedding) const;
    /// Whether it has learnt that an order of that intent may begin with the word.
    bool may_open(std::size_t intent, const std::string& word) const;
    /// For each word, the log-odds that it is in the target.
    std::vector<double> target_odds(const Features& features) const;

private:
    using Weights = std::map<std::string, int, std::less<>>;

    struct Class {
        std::size_t intent = 0;
        Weights words;
        std::vector<int> meaning;
    };

    std::vector<Class> classes_;
    Weights targets_;
    std::size_t intent_count_ = 0;
};

} // namespace kith::orders
