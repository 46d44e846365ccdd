#include "language/orders/classifier.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace kith::orders {
namespace {

constexpr double weight_unit = 0.1;
/// Of each model's score, when there are two. They err differently, so the shares come to over 1.
constexpr double words_share = 0.6;
constexpr double meaning_share = 0.6;

std::vector<std::string_view> items_of(std::string_view text) {
    std::vector<std::string_view> items;
    while (!(text = trimmed(text)).empty()) {
        items.push_back(text.substr(0, text.find_first_of(" \n")));
        text.remove_prefix(items.back().size());
    }
    return items;
}

int weight_of(std::string_view item, const Text& source, Diagnostics& diagnostics) {
    const std::optional<std::int16_t> weight = read_exactly<std::int16_t>(item);
    if (!weight)
        diagnostics.error(source.where, fmt::format("{} is not a weight", in_quotes(item)),
                          "write the file again with tools/train/train_orders.py");
    return weight.value_or(0);
}

std::map<std::string, int, std::less<>> read_weights(const Text& source, Diagnostics& diagnostics) {
    std::map<std::string, int, std::less<>> weights;
    const std::vector<std::string_view> items = items_of(source.text);
    for (std::size_t i = 0; i < items.size(); i += 2)
        weights.emplace(items[i], weight_of(i + 1 < items.size() ? items[i + 1] : "", source, diagnostics));
    return weights;
}

double score_of(const Marks& marks, const std::map<std::string, int, std::less<>>& weights) {
    int sum = 0;
    for (const std::string& mark : marks)
        if (const auto found = weights.find(mark); found != weights.end())
            sum += found->second;
    return sum * weight_unit;
}

} // namespace

Classifier::Classifier(const Grammar& grammar, Diagnostics& diagnostics)
    : targets_(read_weights(grammar.spec.weights.targets, diagnostics)),
      intent_count_(grammar.intents.size()) {
    for (const Entry<Text>& entry : grammar.spec.weights.words) {
        Class& made =
            classes_.emplace_back(Class{grammar.intent_named(entry.name.text).value_or(intent_count_),
                                        read_weights(entry.value, diagnostics)});
        if (const Text* meaning = lookup(grammar.spec.weights.meanings, entry.name.text))
            for (const std::string_view item : items_of(meaning->text))
                made.meaning.push_back(weight_of(item, *meaning, diagnostics));
    }
}

std::vector<float> Classifier::chances(const Features& features, std::span<const float> embedding) const {
    if (classes_.empty())
        return {};
    const bool has_meaning = std::ranges::all_of(
        classes_, [&](const Class& one) { return one.meaning.size() == embedding.size() + 1; });
    std::vector<double> scores;
    for (const Class& one : classes_) {
        scores.push_back(score_of(features.of_whole, one.words));
        if (has_meaning)
            scores.back() = words_share * scores.back() +
                            meaning_share * weight_unit *
                                std::inner_product(embedding.begin(), embedding.end(), one.meaning.begin(),
                                                   static_cast<double>(one.meaning.back()));
    }
    constexpr double lowest = -40;
    const double best = std::ranges::max(scores);
    for (double& score : scores)
        score = exponential(std::max(score - best, lowest));
    const double total = std::accumulate(scores.begin(), scores.end(), 0.0);
    std::vector<float> all(intent_count_ + 1);
    for (std::size_t i = 0; i < classes_.size(); ++i)
        all[classes_[i].intent] += static_cast<float>(scores[i] / total);
    return all;
}

bool Classifier::may_open(std::size_t intent, const std::string& word) const {
    const auto found = std::ranges::find(classes_, intent, &Class::intent);
    return found != classes_.end() && score_of({'^' + word}, found->words) > 0;
}

std::vector<double> Classifier::target_odds(const Features& features) const {
    std::vector<double> odds;
    for (const Marks& marks : features.of_words)
        odds.push_back(score_of(marks, targets_));
    return odds;
}

} // namespace kith::orders
