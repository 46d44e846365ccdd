#include "mind/psyche/nature.hpp"

#include "core/hash.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kith::psyche {
namespace {

class NatureCompiler {
public:
    NatureCompiler(const PsychePack& pack, std::span<const FactTerms> facts, const Vocabulary& vocabulary)
        : pack_(pack), facts_(facts), vocabulary_(vocabulary), diagnostics_(vocabulary.diagnostics()),
          symbols_(vocabulary.symbols) {
        for (const FactTerms& fact : facts)
            fact_names_.push_back(fact.name);
    }

    Nature compile() && {
        nature_.pack = &pack_;
        lay_out_slots();
        compile_personality();
        compile_meanings();
        compile_insights();
        compile_relationships();
        compile_talk();
        compile_plans();
        nature_.symbols = std::move(symbols_);
        return std::move(nature_);
    }

private:
    void lay_out_slots() {
        Nature::Slots& slots = nature_.slots;
        const auto after = [](SlotIndex first, std::size_t count) {
            return static_cast<SlotIndex>(first + count);
        };
        slots.traits = static_cast<SlotIndex>(symbols_.size() - vocabulary_.inner.size());
        slots.big_five =
            after(slots.traits, pack_.personality.facets.size() + pack_.personality.values.size());
        slots.emotions = after(slots.big_five, big_five_names.size());
        slots.mood = after(slots.emotions, pack_.emotions.size());
        slots.player = after(slots.mood, 1);
        slots.other = static_cast<SlotIndex>(symbols_.size());
        for (const std::string_view part : choices_of(Regard()))
            symbols_.push_back({fmt::format("other.{}", part)});
        slots.is_kin = static_cast<SlotIndex>(symbols_.size());
        symbols_.push_back({"other.is_kin", ValueType::truth});
        slots.friction = static_cast<SlotIndex>(symbols_.size());
        symbols_.push_back({"other.friction"});
        for (SlotIndex slot = slots.traits;
             slot < std::min<std::size_t>(slots.player + choices_of(Regard()).size(), most_slots); ++slot)
            if (vocabulary_.are_read[slot])
                nature_.sensed.push_back(slot);
    }

    Formula formula(const Text& source, float otherwise = 0) const {
        return compile_formula(source, symbols_, nature_, vocabulary_, otherwise);
    }

    FactKindId fact(const Text& name, std::string_view claim) const {
        const std::optional<std::size_t> index = vocabulary_.find(name, fact_names_, "facts", claim);
        return index ? FactKindId(*index) : FactKindId();
    }

    std::optional<Regard> regard(const Text& name) const {
        const auto index = vocabulary_.find(name, choices_of(Regard()), "", "a relationship has no");
        return index ? std::optional(static_cast<Regard>(*index)) : std::nullopt;
    }

    void compile_personality() {
        const PersonalitySpec& spec = pack_.personality;
        int last = -1;
        for (const auto& [name, band] : spec.bands) {
            if (band.up_to <= std::exchange(last, band.up_to))
                diagnostics_.error(name.where, fmt::format("the band '{}' ends before it begins", name.text),
                                   "write the lowest first");
            nature_.band_weights += band.weight;
            vocabulary_.phrase("bands." + name.text, band.text, {"person", "low", "high"});
        }
        const auto add_trait = [&](std::string name) -> Trait& {
            const std::uint64_t key = hash_bytes(name.data(), name.size());
            return nature_.traits.emplace_back(Trait{std::move(name), key});
        };
        std::array<float, 5> squares{};
        for (const auto& [name, facet] : spec.facets) {
            if (facet.breeds_grudges)
                nature_.grudge_facets.emplace_back(nature_.traits.size());
            Trait& trait = add_trait("trait." + name.text);
            for (const auto& [factor, weight] : facet.big_five)
                if (const auto index = vocabulary_.find(factor, big_five_names, "", "the Big Five have no")) {
                    trait.loadings[*index] = weight;
                    squares[*index] += weight * weight;
                }
            vocabulary_.phrase("facets." + name.text + ".low", facet.low, {"person"});
            vocabulary_.phrase("facets." + name.text + ".high", facet.high, {"person"});
        }
        // Each factor then varies as much as one facet does.
        for (Trait& trait : nature_.traits)
            for (std::size_t i = 0; i < squares.size(); ++i)
                trait.loadings[i] = squares[i] > 0 ? trait.loadings[i] / std::sqrt(squares[i]) : 0;
        nature_.facets = nature_.traits.size();
        for (const auto& [name, text] : spec.values) {
            add_trait("value." + name.text);
            vocabulary_.phrase("values." + name.text, text);
        }
        for (const auto& [name, skill] : spec.skills)
            vocabulary_.phrase("skills." + name.text, skill.text);
        for (const auto& [name, chapter] : spec.backstory)
            for (const auto& [line_name, line] : chapter.lines)
                vocabulary_.phrase(fmt::format("backstory.{}.{}", name.text, line_name.text), line,
                                   {"person", "mother", "father", "friend", "place", "count"});
        for (const auto& [name, emotion] : pack_.emotions)
            vocabulary_.phrase("emotions." + name.text, emotion.text.empty() ? name : emotion.text,
                               {"person"});
    }

    Reaction reaction(const Table<Text>& feel, const Table<Text>& parts) const {
        Reaction made;
        for (const auto& [name, amount] : feel)
            if (const auto emotion =
                    vocabulary_.find<EmotionId>(name, pack_.emotions, "emotions", "there is no emotion"))
                made.feelings.emplace_back(emotion, formula(amount));
        for (const auto& [name, amount] : parts)
            if (const std::optional<Regard> part = regard(name))
                made.regard.emplace_back(*part, formula(amount));
        return made;
    }

    void compile_meanings() {
        static const MeaningSpec blank;
        constexpr std::uint8_t middling = 5;
        nature_.of_free_text = {&blank, middling};
        for (const FactTerms& terms : facts_)
            nature_.meanings.push_back(
                {&blank, static_cast<std::uint8_t>(std::clamp(terms.importance * 10 + 0.5F, 1.0F, 10.0F)),
                 terms.loudness});
        for (const auto& [name, spec] : pack_.meanings) {
            const FactKindId kind = fact(name, "there is a meaning for the unknown fact");
            if (!kind)
                continue;
            Meaning& meaning = nature_.meanings[kind.index];
            meaning.spec = &spec;
            for (const auto& [made, written] : {std::pair(&meaning.doing, &spec.doing),
                                                {&meaning.undergoing, &spec.undergoing},
                                                {&meaning.kin, &spec.kin},
                                                {&meaning.seeing, &spec.seeing},
                                                {&meaning.hearing, &spec.hearing}})
                *made = reaction(written->feel, written->regard);
            for (const auto& [value, weight] : spec.values)
                if (const auto id = vocabulary_.find<TraitId>(value, pack_.personality.values,
                                                              "personality.values", "there is no value"))
                    meaning.values.emplace_back(TraitId(nature_.facets + id.index), weight);
            for (const auto& [facet, amount] : spec.shifts)
                if (const auto id = vocabulary_.find<TraitId>(facet, pack_.personality.facets,
                                                              "personality.facets", "there is no facet"))
                    meaning.shifts.emplace_back(id, amount);
            meaning.grows_into =
                fact(spec.grows_into, fmt::format("'{}' grows into the unknown fact", name.text));
        }
        for (const auto& [name, circle] : pack_.circles) {
            for (const Text& shared : circle.shares)
                if (const FactKindId kind =
                        fact(shared, fmt::format("'{}' shares the unknown fact", name.text)))
                    nature_.meanings[kind.index].circles.push_back(nature_.circles.size());
            nature_.circles.push_back(formula(circle.when));
        }
        Nature::Kinds& kinds = nature_.kinds;
        for (const auto& [name, kind] : {std::pair("saw", &kinds.saw),
                                         {"told", &kinds.told},
                                         {"lied", &kinds.lied},
                                         {"clashed", &kinds.clashed},
                                         {"approved", &kinds.approved},
                                         {"disapproved", &kinds.disapproved},
                                         {"reached_goal", &kinds.reached_goal},
                                         {"gave_up_goal", &kinds.gave_up_goal}})
            if (const auto found = std::ranges::find(fact_names_, name); found != fact_names_.end())
                *kind = FactKindId(found - fact_names_.begin());
    }

    void compile_insights() {
        for (const auto& [name, spec] : pack_.insights) {
            Insight insight{fact(name, "there is an insight named for the unknown fact"), &spec};
            for (const Text& source : spec.from)
                if (const FactKindId kind =
                        fact(source, fmt::format("'{}' comes from the unknown fact", name.text)))
                    insight.from.push_back(kind);
            if (insight.kind)
                nature_.insights.push_back(std::move(insight));
        }
        if (!has_stemmer(pack_.memory.text.stemmer))
            diagnostics_.error(
                vocabulary_.pack().where, fmt::format("there is no stemmer '{}'", pack_.memory.text.stemmer),
                "set 'memory.text.stemmer' to a language in English, such as french, or to none");
    }

    void compile_relationships() {
        const RelationshipsSpec& spec = pack_.relationships;
        for (const auto& [made, written] : {std::pair(&nature_.household, &spec.household),
                                            {&nature_.mentioned, &spec.mentioned},
                                            {&nature_.old_friends, &spec.old_friends}})
            for (const auto& [name, amount] : *written)
                if (const std::optional<Regard> part = regard(name))
                    (*made)[static_cast<std::size_t>(*part)] = static_cast<std::int8_t>(amount);
        nature_.meeting = reaction({}, spec.meeting);
        nature_.grudge = formula(spec.grudge);
        nature_.companion = formula(spec.companion);
    }

    void compile_talk() {
        const TalkSpec& spec = pack_.talk;
        const auto activity = [&](const Text& name) {
            return vocabulary_.find(name, vocabulary_.activities, "activities", "there is no activity");
        };
        nature_.talk_chances.resize(vocabulary_.activities.size());
        for (const auto& [name, chance] : spec.chances)
            if (const auto index = activity(name))
                nature_.talk_chances[*index] = chance;
        if (const auto index = activity(spec.activity))
            nature_.appointment = ActivityId(*index);
        nature_.openness = formula(spec.openness, 1);
        nature_.confides = formula(spec.confides);
        nature_.credence = formula(spec.credence, 1);
        nature_.distorts = formula(spec.distorts);
        nature_.lies = formula(spec.lies);
        nature_.accepts = formula(spec.accepts, 1);
        nature_.kinds.lie = fact(spec.lie, "people make up the unknown fact");
    }

    void compile_plans() {
        const auto action = [&](const Text& name) {
            return vocabulary_.find<ActionId>(name, *vocabulary_.actions, "actions",
                                              "a plan has the unknown action");
        };
        for (const auto& [name, spec] : pack_.plans.ambitions) {
            Ambition& ambition = nature_.ambitions.emplace_back(Ambition{formula(spec.appeal)});
            vocabulary_.phrase("ambitions." + name.text, spec.text, {"person"});
            for (const auto& [stage_name, stage] : spec.stages) {
                ambition.actions.push_back(action(stage.action));
                vocabulary_.phrase(fmt::format("ambitions.{}.{}", name.text, stage_name.text), stage.text,
                                   {"person"});
            }
            if (spec.stages.empty() || std::ranges::count(ambition.actions, ActionId()) > 0)
                ambition.appeal = {};
        }
        for (const auto& [name, steps] : pack_.plans.steps) {
            action(name);
            for (const auto& [step, text] : steps)
                vocabulary_.phrase(fmt::format("steps.{}.{}", name.text, step.text), text, {"person"});
        }
    }

    const PsychePack& pack_;
    std::span<const FactTerms> facts_;
    const Vocabulary& vocabulary_;
    Diagnostics& diagnostics_;
    Symbols symbols_;
    std::vector<std::string_view> fact_names_;
    Nature nature_;
};

} // namespace

Formula compile_formula(const Text& source, const Symbols& symbols, const Nature& nature,
                        const Vocabulary& vocabulary, float otherwise) {
    if (source.empty() || !vocabulary.pack().is_whole)
        return {Expression::constant(otherwise)};
    Formula made{Expression::compile(source, ValueType::number, symbols, vocabulary.diagnostics())};
    for (const SlotIndex slot : made.expression.slots_read())
        if (slot < nature.slots.traits)
            made.reads_body = true;
        else if (slot <= nature.slots.friction)
            made.inner.push_back(slot);
    return made;
}

void declare(const PsychePack& pack, Vocabulary& vocabulary) {
    const auto add = [&](std::string name, const Where& where, std::string doc) {
        vocabulary.inner.push_back({{std::move(name), where}, std::move(doc)});
    };
    for (const auto& [name, facet] : pack.personality.facets)
        add("trait." + name.text, name.where, "A facet, from 0 to 100.");
    for (const auto& [name, text] : pack.personality.values)
        add("value." + name.text, name.where, "How dear it is, from 0 to 100.");
    for (const std::string_view name : big_five_names)
        add(fmt::format("big5.{}", name), {}, "From 0 to 100.");
    for (const auto& [name, emotion] : pack.emotions)
        add("emotion." + name.text, name.where, "From 0 to 1.");
    add("me.mood", {}, "From -1 to 1.");
    for (const std::string_view part : choices_of(Regard()))
        add(fmt::format("player.{}", part), {}, "Towards the player in sight, up to 100.");

    constexpr float middle = 50;
    for (const auto& [section, prefix, value] : {std::tuple("personality.facets", "trait.", middle),
                                                 {"personality.values", "value.", middle},
                                                 {"emotions", "emotion.", 0}})
        for (const std::string& name : vocabulary.removed_from(section))
            vocabulary.constants.push_back({{prefix + name}, value});
}

Nature compile_nature(const PsychePack& pack, std::span<const FactTerms> facts,
                      const Vocabulary& vocabulary) {
    return NatureCompiler(pack, facts, vocabulary).compile();
}

} // namespace kith::psyche
