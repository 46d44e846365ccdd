/// How much each of a stream of passages bears on a question, with no model: stemmed BM25, in which passages
/// lend words to their neighbours, raised for shared names. Similarities from embeddings can be fused in.
#pragma once

#include "core/fields.hpp"

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kith {

struct RelevanceTuning {
    std::string stemmer = "english";
    std::vector<std::string> stop_words; ///< If empty, English has a list of its own.
    float neighbours = 0.3F;
    float episode = 0.3F;
    float entities = 0.5F;
    float similarity = 0.3F;
    float saturation = 1.2F;
    float length_penalty = 0.4F;
};

void describe(Fields<RelevanceTuning>& fields);

/// One of Snowball's languages, by its English name or its ISO 639 code; or "none".
bool has_stemmer(std::string_view name);

struct Passage {
    std::string text;
    std::vector<std::string>
        entities;           ///< Names of the people and places that it is about, besides any in the text.
    bool follows_on = true; ///< It came straight after the one before.
};

/// Keeps no reference to its passages. Threads may ask one at once.
class Relevance {
public:
    /// The stream is in order of time. An unknown stemmer acts as "none".
    Relevance(std::span<const Passage> stream, const RelevanceTuning& tuning);

    /// From 0 to 1 for each passage, as a share of the best match; all are 0 if nothing matches.
    /// `similarities`, on any scale, is fused in if it has one for each passage.
    std::vector<float> of(std::string_view question, std::span<const float> similarities = {}) const;

private:
    struct Use {
        std::uint32_t passage = 0;
        float count = 0;
        bool is_subject = false; ///< It opens the passage, or is among its entities.
    };

    struct Term {
        std::vector<Use> uses; ///< In order of passage.
        /// Times that it was capitalised, less times that it was not. Above zero, it is a name.
        std::int64_t capitals = 0;
    };

    std::vector<const Term*> terms_of(std::string_view question) const;
    std::vector<float> spread(std::span<const float> own, float share, float fade) const;
    std::vector<float> word_scores(std::span<const Term* const> asked) const;
    std::vector<float> name_scores(std::span<const Term* const> asked) const;

    RelevanceTuning tuning_; ///< With its stop words sorted and folded.
    std::map<std::string, Term> terms_;
    std::vector<bool> follows_on_;
    std::vector<float> lengths_; ///< What BM25 divides a passage's counts by; 1 on average.
};

} // namespace kith
