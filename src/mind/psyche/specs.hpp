/// Personality, emotion, memory, relationships, talk and ambition, as a pack writes them.
#pragma once

#include "words/relevance.hpp"
#include "world/view/vocabulary.hpp"

namespace kith::psyche {

struct BandSpec {
    int up_to = 100;
    float weight = 1;
    Text text;
};

struct FacetSpec {
    Text low;
    Text high;
    Table<float> big_five;
    bool breeds_grudges = false;
};

struct SkillSpec {
    Text text;
    std::vector<Text> jobs;
    float practice_hours = 2000;
};

struct ChapterSpec {
    int from_age = 0;
    float chance = 1;
    Table<Text> lines;
};

struct PersonalitySpec {
    Table<BandSpec> bands;
    Table<FacetSpec> facets;
    Table<Text> values;
    Table<SkillSpec> skills;
    Table<ChapterSpec> backstory;
    int strong = 7;
    float most_drift = 25;
};

struct EmotionSpec {
    Text text;
    float valence = 0;
    float half_life_hours = 1;
    std::string animation;
    float pitch = 1;
    float rate = 1;
};

struct MoodSpec {
    float share = 0.5F;
    float half_life_hours = 18;
};

struct AttentionSpec {
    std::uint32_t most = 7;
    std::uint32_t period_ticks = 30;
    float sight_m = 15;
    float hearing_m = 15;
    float loudness = 1;
    float motion = 0.3F;
    float novelty = 0.5F;
    float emotion = 0.8F;
    float goal = 0.6F;
    float nearness = 0.3F;
    int surprise = 8;
    int from_afar = 5;
};

struct MemorySpec {
    std::array<std::uint32_t, 2> most{32, 400};
    float lasts_days = 0.6F;
    int merges_up_to = 3;
    float recency = 0.12F;
    float importance = 0.15F;
    float relevance = 1;
    float half_life_hours = 120;
    RelevanceTuning text;
    std::uint32_t reflects_at = 150;
    std::uint32_t reflects_daily_at = 12;
};

struct ReactionSpec {
    Table<Text> feel;
    Table<Text> regard;
};

enum class Doer : std::uint8_t { actor, subject };

constexpr std::array<std::string_view, 2> choices_of(Doer) {
    return {"actor", "subject"};
}

struct MeaningSpec {
    Doer doer = Doer::actor;
    ReactionSpec doing;
    ReactionSpec undergoing;
    ReactionSpec kin;
    ReactionSpec seeing;
    ReactionSpec hearing;
    Table<float> values;
    Table<float> shifts;
    float interest = 0;
    bool is_secret = false;
    bool is_unbeknown = false;
    bool reaches_kin = false;
    bool reaches_workers = false;
    Text grows_into;
};

struct InsightSpec {
    std::vector<Text> from;
    std::uint32_t at_least = 3;
    bool is_about_anyone = false;
    bool is_first_hand = false;
};

struct RelationshipsSpec {
    std::array<std::uint32_t, 2> most{24, 200};
    Table<float> household;
    Table<float> mentioned;
    Table<float> old_friends;
    std::uint32_t old_friends_from = 0;
    Table<Text> meeting;
    float gap = 20;
    Text grudge;
    float approval = 10;
    Text companion;
};

struct TalkSpec {
    bool is_on = true;
    float every_minutes = 10;
    Table<float> chances;
    float earshot_m = 4;
    float stale_hours = 48;
    float own_news = 2;
    std::uint32_t distant_meetings = 0;
    float traced_days = 0;
    Text openness;
    Text confides;
    Text credence;
    Text distorts;
    Text lies;
    Text lie;
    Text accepts;
    Text activity;
};

struct CircleSpec {
    Text when;
    std::vector<Text> shares;
};

struct StageSpec {
    Text text;
    Text action;
    std::uint32_t times = 8;
    std::uint32_t per_week = 2;
};

struct AmbitionSpec {
    Text text;
    Text appeal;
    Table<StageSpec> stages;
};

struct PlansSpec {
    Table<AmbitionSpec> ambitions;
    std::uint32_t patience_days = 10;
    Table<Table<Text>> steps;
};

struct PsychePack {
    PersonalitySpec personality;
    Table<EmotionSpec> emotions;
    MoodSpec mood;
    AttentionSpec attention;
    MemorySpec memory;
    Table<MeaningSpec> meanings;
    Table<InsightSpec> insights;
    RelationshipsSpec relationships;
    TalkSpec talk;
    Table<CircleSpec> circles;
    PlansSpec plans;
};

std::vector<Section> sections_of(PsychePack& pack);

} // namespace kith::psyche
