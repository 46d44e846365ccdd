#include "mind/psyche/specs.hpp"

namespace kith::psyche {

void describe(Fields<BandSpec>& fields) {
    fields.add("up_to", &BandSpec::up_to, "Its highest value. It begins after the last.")
        .range(0, 100)
        .required();
    fields.add("weight", &BandSpec::weight, "How common it is, against the others.").range(0, 1e6);
    fields.add("text", &BandSpec::text,
               "A sentence with {person}, and the facet's {low} or {high}. With none it goes unsaid.");
}

void describe(Fields<FacetSpec>& fields) {
    fields.add("low", &FacetSpec::low, "What someone is who has little of it.").required();
    fields.add("high", &FacetSpec::high, "And who has much.").required();
    fields
        .add("big5", &FacetSpec::big_five,
             "Its weight in `openness`, `conscientiousness`, `extraversion`, `agreeableness` or "
             "`neuroticism`.")
        .range(-10, 10);
    fields.add("grudge", &FacetSpec::breeds_grudges, "People who differ widely in it grate on each other.");
}

void describe(Fields<SkillSpec>& fields) {
    fields.add("text", &SkillSpec::text, "Its name, for players.").required().shorthand();
    fields.add("jobs", &SkillSpec::jobs, "Those whose first job is one of these are good at it.");
    fields.add("practice", &SkillSpec::practice_hours, "How much halves the way to mastery.")
        .unit("hours")
        .range(1, 1e9);
}

void describe(Fields<ChapterSpec>& fields) {
    fields.add("from_age", &ChapterSpec::from_age, "Younger people do not have it.")
        .unit("years")
        .range(0, 10000);
    fields.add("chance", &ChapterSpec::chance, "That anyone else does.").range(0, 1);
    fields
        .add("lines", &ChapterSpec::lines,
             "One is drawn. They may hold {person}, {mother}, {father}, {friend}, {place} and {count}.")
        .required();
}

void describe(Fields<PersonalitySpec>& fields) {
    fields.add("bands", &PersonalitySpec::bands, "From 0 to 100, in order. Each facet is drawn by them.");
    fields.add("facets", &PersonalitySpec::facets, "Expressions read `trait.NAME`.");
    fields.add("values", &PersonalitySpec::values,
               "What people may prize, each with its name for players. Expressions read `value.NAME`.");
    fields.add("skills", &PersonalitySpec::skills, "What people may be good at.");
    fields.add("backstory", &PersonalitySpec::backstory, "The chapters of a past, in order.");
    fields.add("strong", &PersonalitySpec::strong, "Memories of this importance shift facets.").range(1, 11);
    fields.add("most_drift", &PersonalitySpec::most_drift, "How far a lifetime of them can.").range(0, 100);
}

void describe(Fields<EmotionSpec>& fields) {
    fields.add("text", &EmotionSpec::text, "What someone is who feels it.");
    fields.add("valence", &EmotionSpec::valence, "The mood that it fades into.").range(-1, 1);
    fields.add("half_life", &EmotionSpec::half_life_hours, "How fast.").unit("hours").range(0.01, 1e5);
    fields.add("animation", &EmotionSpec::animation, "A cue for the game.");
    fields.add("pitch", &EmotionSpec::pitch, "Of the voice at its strongest, against the usual.")
        .range(0.25, 4);
    fields.add("rate", &EmotionSpec::rate, "Of speech, likewise.").range(0.25, 4);
}

void describe(Fields<MoodSpec>& fields) {
    fields.add("share", &MoodSpec::share, "How much of an emotion becomes mood.").range(0, 1);
    fields.add("half_life", &MoodSpec::half_life_hours, "How fast mood levels out.")
        .unit("hours")
        .range(0.01, 1e5);
}

void describe(Fields<AttentionSpec>& fields) {
    fields.add("most", &AttentionSpec::most, "How many things someone attends to at once.").range(1, 32);
    fields.add("every", &AttentionSpec::period_ticks, "Between looks round. Facts are perceived at once.")
        .unit("ticks")
        .range(1, 3600);
    fields.add("sight", &AttentionSpec::sight_m, "How far off things are seen.").unit("m").range(0, 200);
    fields
        .add("hearing", &AttentionSpec::hearing_m, "And heard, for a loudness of 1. Out of sight it is half.")
        .unit("m")
        .range(0, 200);
    fields.add("loudness", &AttentionSpec::loudness, "The weight of that in a thing's score.").range(0, 100);
    fields.add("motion", &AttentionSpec::motion, "Of its speed.").range(0, 100);
    fields.add("novelty", &AttentionSpec::novelty, "Of its being new.").range(0, 100);
    fields
        .add("emotion", &AttentionSpec::emotion,
             "Of how much it matters, or how strongly they feel about who it is.")
        .range(0, 100);
    fields.add("goal", &AttentionSpec::goal, "Of its bearing on what they are doing or mean to.")
        .range(0, 100);
    fields.add("nearness", &AttentionSpec::nearness, "Of its being close.").range(0, 100);
    fields
        .add("surprise", &AttentionSpec::surprise,
             "A fact of this importance, from 1 to 10, gets through regardless.")
        .range(1, 11);
    fields
        .add("from_afar", &AttentionSpec::from_afar,
             "At tier 2, only facts of this importance are perceived.")
        .range(1, 11);
}

void describe(Fields<MemorySpec>& fields) {
    fields.add("most", &MemorySpec::most, "For someone of importance 0 and 1, beside what is authored.")
        .range(1, 1e5);
    fields
        .add("lasts", &MemorySpec::lasts_days,
             "Times the square of its importance, since it was last recalled. Those of 10 stay.")
        .unit("days")
        .range(0, 1e6);
    fields.add("merges_up_to", &MemorySpec::merges_up_to, "Repeats of up to this importance are one memory.")
        .range(0, 10);
    fields.add("recency", &MemorySpec::recency, "Its weight in recall.").range(0, 100);
    fields.add("importance", &MemorySpec::importance, "Likewise.").range(0, 100);
    fields.add("relevance", &MemorySpec::relevance, "Likewise.").range(0, 100);
    fields.add("half_life", &MemorySpec::half_life_hours, "Of recency.").unit("hours").range(0.01, 1e6);
    fields.add("text", &MemorySpec::text, "How relevance to a question is judged.");
    fields
        .add("reflects_at", &MemorySpec::reflects_at,
             "People reflect once their new memories' importance sums to this.")
        .range(1, 1e6);
    fields.add("reflects_daily_at", &MemorySpec::reflects_daily_at, "And once a day, if it sums to this.")
        .range(1, 1e6);
}

void describe(Fields<ReactionSpec>& fields) {
    fields.add("feel", &ReactionSpec::feel,
               "What it adds to each emotion, as expressions. `other` is the doer.");
    fields.add("regard", &ReactionSpec::regard,
               "What it adds to `familiarity`, `trust`, `affinity` or `grievance` towards the doer.");
}

void describe(Fields<MeaningSpec>& fields) {
    fields.add("doer", &MeaningSpec::doer, "Which of the fact's two people did it. The other underwent it.");
    fields.add("doing", &MeaningSpec::doing, "How the doer takes it.");
    fields.add("undergoing", &MeaningSpec::undergoing, "How the other does.");
    fields.add("kin", &MeaningSpec::kin, "How that one's household does, instead of as below.");
    fields.add("seeing", &MeaningSpec::seeing, "How witnesses do.");
    fields.add("hearing", &MeaningSpec::hearing, "How those who are told do, as far as they believe it.");
    fields
        .add("values", &MeaningSpec::values,
             "Those that it upholds, or below zero offends. Witnesses judge a player by them.")
        .range(-10, 10);
    fields.add("shifts", &MeaningSpec::shifts, "What a strong memory of it, at first hand, adds to facets.")
        .range(-100, 100);
    fields.add("interest", &MeaningSpec::interest, "The chance that it comes up in talk while it is fresh.")
        .range(0, 1);
    fields.add("secret", &MeaningSpec::is_secret, "It is told only in confidence, and never overheard.");
    fields.add("reaches_kin", &MeaningSpec::reaches_kin,
               "Word comes to the subject's household, wherever they are.");
    fields.add("reaches_workers", &MeaningSpec::reaches_workers, "And to those who work at its place.");
    fields.add("unbeknown", &MeaningSpec::is_unbeknown,
               "Whoever it is done to knows of it only by seeing it or being told.");
    fields.add("grows_into", &MeaningSpec::grows_into, "The fact that it becomes when it is distorted.");
}

void describe(Fields<InsightSpec>& fields) {
    fields
        .add("from", &InsightSpec::from,
             "The facts that are its evidence. An insight that rests on insights is a belief.")
        .required();
    fields.add("at_least", &InsightSpec::at_least, "How many memories of them it takes.").range(1, 16);
    fields.add("about_anyone", &InsightSpec::is_about_anyone,
               "Otherwise they must have one doer, who is its actor.");
    fields.add("first_hand", &InsightSpec::is_first_hand, "Only what was done to the person counts.");
}

void describe(Fields<RelationshipsSpec>& fields) {
    fields.add("most", &RelationshipsSpec::most, "For someone of importance 0 and 1. The faintest gives way.")
        .range(1, 1e5);
    fields.add("household", &RelationshipsSpec::household, "Where those who live together begin.")
        .range(-100, 100);
    fields
        .add("mentioned", &RelationshipsSpec::mentioned,
             "Where someone begins with anyone whom their authored memories name.")
        .range(-100, 100);
    fields
        .add("old_friends", &RelationshipsSpec::old_friends,
             "Where everyone begins with about two neighbours of their own age. Without it they have none.")
        .range(-100, 100);
    fields
        .add("old_friends_from", &RelationshipsSpec::old_friends_from,
             "The least population that is founded with them.")
        .unit("people");
    fields.add("meeting", &RelationshipsSpec::meeting, "What each talk adds, as expressions.");
    fields
        .add("gap", &RelationshipsSpec::gap,
             "Facets that breed grudges do so where two people differ by more.")
        .range(0, 100);
    fields.add("grudge", &RelationshipsSpec::grudge,
               "The grievance that a talk adds. `other.friction` is the sum of the gaps, each less `gap`.");
    fields
        .add("approval", &RelationshipsSpec::approval,
             "The affinity that a player gains by upholding a value that a witness holds most dear.")
        .range(0, 100);
    fields.add("companion", &RelationshipsSpec::companion, "Whether a witness says what they think of that.");
}

void describe(Fields<TalkSpec>& fields) {
    fields.add("on", &TalkSpec::is_on, "While it is off people still meet, but no fact passes between them.");
    fields.add("every", &TalkSpec::every_minutes, "How often someone in company may talk.")
        .unit("minutes")
        .range(1, 1440);
    fields.add("chances", &TalkSpec::chances, "That they then do, by activity.").range(0, 1);
    fields.add("earshot", &TalkSpec::earshot_m, "Steered people who are this near overhear.")
        .unit("m")
        .range(0, 100);
    fields.add("stale", &TalkSpec::stale_hours, "The half-life of a fact's interest.")
        .unit("hours")
        .range(0.01, 1e6);
    fields
        .add("own_news", &TalkSpec::own_news,
             "How many times as keen people are to tell of what they did themselves.")
        .range(0, 100);
    fields
        .add("traced", &TalkSpec::traced_days,
             "How long after its last telling a story keeps its path. With 0, while anyone remembers it.")
        .unit("days")
        .range(0, 1e6);
    fields
        .add("distant_meetings", &TalkSpec::distant_meetings,
             "How many of those whom they were with someone at tier 4 comes to know better in a day.")
        .range(0, 16);
    fields.add("openness", &TalkSpec::openness,
               "An expression of the teller's, which multiplies interest. By default 1.");
    fields.add("confides", &TalkSpec::confides, "Whether they would tell `other` a secret.");
    fields.add("credence", &TalkSpec::credence,
               "The share of the teller's confidence that the hearer takes on. By default 1.");
    fields.add("distorts", &TalkSpec::distorts,
               "The chance that something at second hand grows in the telling.");
    fields.add("lies", &TalkSpec::lies,
               "The chance that a talk is used to slander `other`, whom they most resent.");
    fields.add("lie", &TalkSpec::lie, "The fact that they then make up.");
    fields.add("accepts", &TalkSpec::accepts,
               "The chance of taking up an invitation from `other`, if they are free then.");
    fields.add("activity", &TalkSpec::activity, "What the schedule calls for during an appointment.");
}

void describe(Fields<CircleSpec>& fields) {
    fields.add("when", &CircleSpec::when, "An expression that holds of its members.").required();
    fields.add("shares", &CircleSpec::shares, "The facts that all come to know once one does.").required();
}

void describe(Fields<StageSpec>& fields) {
    fields.add("text", &StageSpec::text, "The aim of a month or so.").required();
    fields.add("action", &StageSpec::action, "What it takes.").required();
    fields.add("times", &StageSpec::times, "How often in all.").range(1, 250);
    fields.add("per_week", &StageSpec::per_week, "And in each week.").range(1, 7);
}

void describe(Fields<AmbitionSpec>& fields) {
    fields.add("text", &AmbitionSpec::text, "The goal.").required();
    fields.add("appeal", &AmbitionSpec::appeal, "An expression. Goals are drawn in proportion to it.")
        .required();
    fields.add("stages", &AmbitionSpec::stages, "In order.").required();
}

void describe(Fields<PlansSpec>& fields) {
    fields.add("ambitions", &PlansSpec::ambitions, "Life goals.");
    fields
        .add("patience", &PlansSpec::patience_days,
             "A goal is given up once its next step has not been taken for so long.")
        .unit("days")
        .range(1, 250);
    fields.add("steps", &PlansSpec::steps,
               "By action, the steps that it goes round in, each of 5 to 15 minutes.");
}

std::vector<Section> sections_of(PsychePack& pack) {
    return {
        Section::of("personality", pack.personality, "Facets, values, skills and pasts."),
        Section::of("emotions", pack.emotions, "What people can feel. Expressions read `emotion.NAME`."),
        Section::of("mood", pack.mood, "What emotions fade into. Expressions read `me.mood`."),
        Section::of("attention", pack.attention, "What people at tiers 0 and 1 take in."),
        Section::of("memory", pack.memory, "Keeping, forgetting, recalling and reflecting."),
        Section::of("meanings", pack.meanings, "What each fact means to those who learn of it."),
        Section::of("insights", pack.insights,
                    "What reflection can conclude. Each is named for one of the facts."),
        Section::of("relationships", pack.relationships, "How people come to regard each other."),
        Section::of("talk", pack.talk, "How facts pass between people."),
        Section::of("circles", pack.circles, "Groups that share what they know."),
        Section::of("plans", pack.plans, "Life goals, and how they come down to days."),
    };
}

} // namespace kith::psyche
