/// The psyche's part of a pack after compiling.
#pragma once

#include "mind/psyche/specs.hpp"
#include "mind/psyche/state.hpp"

namespace kith::psyche {

constexpr std::array<std::string_view, 5> big_five_names{"openness", "conscientiousness", "extraversion",
                                                         "agreeableness", "neuroticism"};

/// An expression about a person and someone else, for which only what it reads is worked out.
struct Formula {
    Expression expression;
    std::vector<SlotIndex> inner; ///< The psyche's slots among those.
    bool reads_body = false;      ///< Any of the rest.
};

struct Trait {
    std::string name; ///< As expressions spell it.
    std::uint64_t key = 0;
    std::array<float, 5> loadings{};
};

struct Reaction {
    std::vector<std::pair<EmotionId, Formula>> feelings;
    std::vector<std::pair<Regard, Formula>> regard;
};

struct Meaning {
    const MeaningSpec* spec = nullptr; ///< Never null; a blank one stands in.
    std::uint8_t importance = 1;
    float loudness = 0;
    Reaction doing;
    Reaction undergoing;
    Reaction kin;
    Reaction seeing;
    Reaction hearing;
    std::vector<std::pair<TraitId, float>> values;
    std::vector<std::pair<TraitId, float>> shifts;
    FactKindId grows_into;
    std::vector<std::size_t> circles;
};

struct Insight {
    FactKindId kind;
    const InsightSpec* spec = nullptr;
    std::vector<FactKindId> from;
};

struct Ambition {
    Formula appeal;
    std::vector<ActionId> actions; ///< By stage. None for one that the pack has removed.
};

/// What the psyche needs to know of each of the world's facts.
struct FactTerms {
    std::string_view name;
    float importance = 0;
    float loudness = 0;
};

struct Nature {
    const PsychePack* pack = nullptr;

    /// Traits, the Big Five, emotions, mood, regard for the player and then for the other, kinship and
    /// friction.
    struct Slots {
        SlotIndex traits = 0;
        SlotIndex big_five = 0;
        SlotIndex emotions = 0;
        SlotIndex mood = 0;
        SlotIndex player = 0;
        SlotIndex other = 0;
        SlotIndex is_kin = 0;
        SlotIndex friction = 0;
    } slots;
    Symbols symbols;               ///< All that a formula may read.
    std::vector<SlotIndex> sensed; ///< Those of them that the rest of the pack reads.

    std::vector<Trait> traits;
    std::size_t facets = 0;
    std::vector<TraitId> grudge_facets;
    float band_weights = 0;

    std::vector<Meaning> meanings; ///< By kind of fact.
    Meaning of_free_text;
    std::vector<Insight> insights;
    std::vector<Formula> circles;
    std::vector<Ambition> ambitions;

    std::array<std::int8_t, 4> household{};
    std::array<std::int8_t, 4> mentioned{};
    std::array<std::int8_t, 4> old_friends{};
    Reaction meeting;
    Formula grudge;
    Formula companion;

    std::vector<float> talk_chances; ///< By activity.
    Formula openness;
    Formula confides;
    Formula credence;
    Formula distorts;
    Formula lies;
    Formula accepts;
    ActivityId appointment;

    /// Facts that minds make themselves, if the pack has them.
    struct Kinds {
        FactKindId saw, told, lie, lied, clashed, approved, disapproved, reached_goal, gave_up_goal;
    } kinds;

    const Meaning& operator[](FactKindId kind) const { return kind ? meanings[kind.index] : of_free_text; }
};

/// How many symbols of its own another module may add to those of `Nature`.
constexpr std::size_t most_circumstances = 16;

/// `symbols` are the nature's, and then any circumstances.
Formula compile_formula(const Text& source, const Symbols& symbols, const Nature& nature,
                        const Vocabulary& vocabulary, float otherwise = 0);

/// Adds the psyche's symbols.
void declare(const PsychePack& pack, Vocabulary& vocabulary);

/// To be called once every other module has compiled. The result points into `pack`.
Nature compile_nature(const PsychePack& pack, std::span<const FactTerms> facts, const Vocabulary& vocabulary);

} // namespace kith::psyche
