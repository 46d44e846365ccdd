#include "words/relevance.hpp"

#include "words/stemming.hpp"

#include <algorithm>
#include <cmath>

namespace kith {

namespace {

/// What is left of a neighbour's share with each further step.
constexpr float neighbour_fade = 0.6F;
constexpr float episode_fade = 0.9F;
/// A name within a passage, against one that the passage is about.
constexpr float mention_share = 0.25F;

bool is_stop_word(const WrittenWord& word, const RelevanceTuning& tuning) {
    return std::binary_search(tuning.stop_words.begin(), tuning.stop_words.end(), word.folded);
}

/// A stop word with a capital may be a name, such as Will or May.
bool may_be_name(const WrittenWord& word) {
    return word.has_capital && word.folded.size() > 1;
}

/// A stop word is marked and not stemmed, so that Will stays apart from "willing".
std::string term_key(const WrittenWord& word, const RelevanceTuning& tuning, Stemmer& stemmer) {
    return is_stop_word(word, tuning) ? "^" + word.folded : stemmer.stem(word.folded);
}

float rarity(std::size_t holders, std::size_t passages) {
    return static_cast<float>(
        logarithm((static_cast<double>(passages) + 1) / (static_cast<double>(holders) + 0.5)));
}

void scale_to_best(std::vector<float>& scores) {
    float best = 0;
    for (const float score : scores)
        best = std::max(best, score);
    if (best > 0)
        for (float& score : scores)
            score /= best;
}

/// Each model has a scale of its own, so only how far a similarity stands above their mean is taken.
std::vector<float> above_the_mean(std::span<const float> similarities) {
    double sum = 0;
    double count = 0;
    for (const float similarity : similarities)
        if (std::isfinite(similarity))
            sum += similarity, ++count;
    std::vector<float> scores(similarities.size());
    for (std::size_t i = 0; i < scores.size(); ++i)
        if (std::isfinite(similarities[i])) // Halved, so that the widest difference fits a float.
            scores[i] = static_cast<float>(std::max(0.0, similarities[i] - sum / count) / 2);
    scale_to_best(scores);
    return scores;
}

} // namespace

void describe(Fields<RelevanceTuning>& fields) {
    using Tuning = RelevanceTuning;
    fields.add("stemmer", &Tuning::stemmer,
               "A language of Snowball's, such as `english` or `french`; or `none`.");
    fields.add("stop_words", &Tuning::stop_words,
               "Words too common to match by. If none is given, English has a list of its own.");
    fields.add("neighbours", &Tuning::neighbours, "How much a word counts for the passage next to its own.")
        .range(0, 1);
    fields.add("episode", &Tuning::episode, "How much a passage gains from a long run of matches around it.")
        .range(0, 10);
    fields
        .add("entities", &Tuning::entities,
             "How much a passage gains by being about someone who is asked of.")
        .range(0, 10);
    fields
        .add("similarity", &Tuning::similarity, "The share of embeddings in the score, where there are any.")
        .range(0, 1);
    fields.add("saturation", &Tuning::saturation, "BM25's k1: how long the repeats of a word go on counting.")
        .range(0.01, 10);
    fields
        .add("length_penalty", &Tuning::length_penalty,
             "BM25's b: how much less a word counts in a long passage.")
        .range(0, 1);
}

bool has_stemmer(std::string_view name) {
    return name == "none" || Stemmer(std::string(name)).is_known();
}

Relevance::Relevance(std::span<const Passage> stream, const RelevanceTuning& tuning) : tuning_(tuning) {
    tuning_.stop_words = stop_words_for(tuning.stemmer, tuning.stop_words);
    Stemmer stemmer(tuning.stemmer);
    double total_length = 0;
    for (const Passage& passage : stream) {
        const auto place = static_cast<std::uint32_t>(lengths_.size());
        const auto term_of = [&](const WrittenWord& word) -> Term& {
            Term& term = terms_[term_key(word, tuning_, stemmer)];
            if (term.uses.empty() || term.uses.back().passage != place)
                term.uses.push_back({place});
            return term;
        };
        float length = 0;
        for (const WrittenWord& word : split_into_words(passage.text)) {
            const bool is_common = is_stop_word(word, tuning_);
            if (is_common && !may_be_name(word))
                continue;
            Term& term = term_of(word);
            term.capitals += word.has_capital ? 1 : -1;
            term.uses.back().count += 1;
            term.uses.back().is_subject |= length == 0;
            length += is_common ? 0.0F : 1.0F;
        }
        for (const std::string& entity : passage.entities) {
            for (const WrittenWord& word : split_into_words(entity)) {
                if (is_stop_word(word, tuning_) && !may_be_name(word))
                    continue;
                Term& term = term_of(word);
                term.capitals += 2;
                term.uses.back().count = std::max(term.uses.back().count, 1.0F);
                term.uses.back().is_subject = true;
            }
        }
        lengths_.push_back(std::max(length, 1.0F));
        total_length += lengths_.back();
        follows_on_.push_back(passage.follows_on);
    }
    for (float& length : lengths_) {
        const auto relative = static_cast<float>(length * static_cast<double>(stream.size()) / total_length);
        length = 1 - tuning.length_penalty + tuning.length_penalty * relative;
    }
}

std::vector<const Relevance::Term*> Relevance::terms_of(std::string_view question) const {
    Stemmer stemmer(tuning_.stemmer);
    std::vector<const Term*> asked;
    for (const WrittenWord& word : split_into_words(question)) {
        if (is_stop_word(word, tuning_) && (word.opens_sentence || !may_be_name(word)))
            continue;
        const auto found = terms_.find(term_key(word, tuning_, stemmer));
        if (found != terms_.end() && std::find(asked.begin(), asked.end(), &found->second) == asked.end())
            asked.push_back(&found->second);
    }
    return asked;
}

/// Each value, with `share` of those next to it and less of those beyond, as far as a break in the stream.
std::vector<float> Relevance::spread(std::span<const float> own, float share, float fade) const {
    std::vector<float> sums(own.begin(), own.end());
    float carried = 0;
    // Dropping the faintest keeps clear of denormal numbers, which a game may have its processor flush.
    const auto carry = [&](float value) { return (carried < 1e-4F ? 0 : carried * fade) + value; };
    for (std::size_t i = 1; i < own.size(); ++i) {
        carried = follows_on_[i] ? carry(own[i - 1]) : 0;
        sums[i] += share * carried;
    }
    carried = 0;
    for (std::size_t i = own.size(); i-- > 1;) {
        carried = follows_on_[i] ? carry(own[i]) : 0;
        sums[i - 1] += share * carried;
    }
    return sums;
}

std::vector<float> Relevance::word_scores(std::span<const Term* const> asked) const {
    std::vector<float> scores(lengths_.size());
    for (const Term* term : asked) {
        std::vector<float> counts(scores.size());
        for (const Use& use : term->uses)
            counts[use.passage] = use.count / lengths_[use.passage];
        counts = spread(counts, tuning_.neighbours, neighbour_fade);
        const float weight = rarity(term->uses.size(), scores.size());
        for (std::size_t i = 0; i < scores.size(); ++i)
            if (counts[i] > 0)
                scores[i] += weight * counts[i] / (counts[i] + tuning_.saturation);
    }
    return scores;
}

/// Unlike a word, a name is no less telling for being common.
std::vector<float> Relevance::name_scores(std::span<const Term* const> asked) const {
    std::vector<float> scores(lengths_.size());
    for (const Term* term : asked)
        if (term->capitals > 0)
            for (const Use& use : term->uses)
                scores[use.passage] = std::max(scores[use.passage], use.is_subject ? 1 : mention_share);
    return scores;
}

std::vector<float> Relevance::of(std::string_view question, std::span<const float> similarities) const {
    const std::vector<const Term*> asked = terms_of(question);
    std::vector<float> scores =
        spread(word_scores(asked), tuning_.episode * (1 - episode_fade), episode_fade);
    const std::vector<float> names = name_scores(asked);
    for (std::size_t i = 0; i < scores.size(); ++i)
        scores[i] *= 1 + tuning_.entities * names[i];
    scale_to_best(scores);

    if (similarities.size() == scores.size()) {
        std::vector<float> alike = spread(above_the_mean(similarities), tuning_.neighbours, neighbour_fade);
        scale_to_best(alike);
        for (std::size_t i = 0; i < scores.size(); ++i)
            scores[i] = (1 - tuning_.similarity) * scores[i] + tuning_.similarity * alike[i];
        scale_to_best(scores);
    }
    return scores;
}

} // namespace kith
