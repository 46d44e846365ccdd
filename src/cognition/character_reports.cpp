/// Who someone is. Their past is drawn when it is asked for, and comes out the same each time.
#include "cognition/reports.hpp"
#include "core/hash.hpp"
#include "mind/psyche/feelings.hpp"
#include "mind/psyche/traits.hpp"
#include "world/state/wording.hpp"

#include <fmt/core.h>

namespace kith::cognition {
namespace {

struct TraitReport {
    float value = 0;
    float drift = 0;
    std::optional<std::string> band;
    std::string text;
};

void describe(Fields<TraitReport>& fields) {
    fields.add("value", &TraitReport::value, "From 0 to 100.");
    fields.add("drift", &TraitReport::drift, "What memories have added.");
    fields.add("band", &TraitReport::band, "Of a facet.");
    fields.add("text", &TraitReport::text, "It in words, unless it is unremarkable.");
}

struct KinReport {
    Named person;
    std::string relation;
};

void describe(Fields<KinReport>& fields) {
    fields.add("person", &KinReport::person, "Someone of their household.");
    fields.add("relation", &KinReport::relation, "What that one is to them, in words.");
}

struct CharacterReport {
    std::string gender;
    Table<TraitReport> facets;
    Table<TraitReport> values;
    Table<float> big_five;
    Table<TraitReport> skills;
    std::vector<std::string> backstory;
    std::vector<KinReport> kin;
};

void describe(Fields<CharacterReport>& fields) {
    fields.add("gender", &CharacterReport::gender, "For grammar.");
    fields.add("facets", &CharacterReport::facets, "Each of the pack's.");
    fields.add("values", &CharacterReport::values, "Likewise.");
    fields.add("big5", &CharacterReport::big_five, "The projection of the facets.");
    fields.add("skills", &CharacterReport::skills, "Likewise.");
    fields.add("backstory", &CharacterReport::backstory, "A sentence for each chapter that they have.");
    fields.add("kin", &CharacterReport::kin, "Those whom they live with.");
}

Random drawing_for(const Folk& folk, PersonId who, std::string_view what) {
    return {folk.world.seed, folk.handle_of(who), "character", hash_bytes(what.data(), what.size())};
}

std::string_view family_name(const World& world, PersonId who) {
    const std::string_view name = world.people.names[who.index];
    return name.substr(name.rfind(' ') + 1);
}

/// Households have no family tree, so it is read from ages and names.
const char* relation_of(const World& world, PersonId who, PersonId other) {
    constexpr int generation = 18;
    constexpr int two_generations = 50;
    const int older_by = world.people.persons[other.index].age - world.people.persons[who.index].age;
    if (world.people.persons[who.index].partner == other)
        return "kin.partner";
    if (family_name(world, who) != family_name(world, other))
        return "kin.housemate";
    if (std::abs(older_by) < generation)
        return "kin.sibling";
    return std::abs(older_by) < two_generations ? (older_by > 0 ? "kin.parent" : "kin.child")
                                                : (older_by > 0 ? "kin.grandparent" : "kin.grandchild");
}

Blank made_up(const Folk& folk, PersonId who, std::string_view role, const std::vector<std::string>& names,
              std::string_view gender) {
    const std::vector<std::string>& from = names.empty() ? folk.world.pack.names.given : names;
    return {role,
            from.empty() ? say(folk.world, "someone") : from[drawing_for(folk, who, role).below(from.size())],
            {},
            gender};
}

std::vector<std::string> backstory_of(const Folk& folk, PersonId who) {
    const World& world = folk.world;
    const NameLists& names = world.pack.names;
    std::vector<std::string> story;
    for (const auto& [name, chapter] : folk.pack.personality.backstory) {
        Random random = drawing_for(folk, who, name.text);
        if (world.people.persons[who.index].age < chapter.from_age || !random.chance(chapter.chance) ||
            chapter.lines.empty())
            continue;
        const std::string& line = chapter.lines[random.below(chapter.lines.size())].name.text;
        const PlaceId place = world.places[PlaceId(random.below(world.places.places.size()))].venue;
        Blank person = blank_for(world, "person", who);
        person.text = person.text.substr(0, person.text.find(' '));
        story.push_back(say(world, fmt::format("backstory.{}.{}", name.text, line),
                            {person,
                             made_up(folk, who, "mother", names.female, "female"),
                             made_up(folk, who, "father", names.male, "male"),
                             made_up(folk, who, "friend", names.given, "other"),
                             {"place", world.places.name_of(place)},
                             blank_for("count", 1 + random.below(5))}));
    }
    return story;
}

Reply report_character(const Folk& folk, const Inside& self) {
    const World& world = folk.world;
    const PersonalitySpec& spec = folk.pack.personality;
    const Blank person = blank_for(world, "person", self.who);
    CharacterReport report{std::string(person.gender)};
    for (TraitId id(0); id.index < folk.nature.traits.size(); ++id.index) {
        const auto shift = std::ranges::find(self.own().shifts, id, &Shift::trait);
        TraitReport trait{trait_of(self, self.who, id), shift != self.own().shifts.end() ? shift->drift : 0};
        if (id.index >= folk.nature.facets) {
            const Text& name = spec.values[id.index - folk.nature.facets].name;
            trait.text = say(world, "values." + name.text);
            report.values.push_back({name, trait});
            continue;
        }
        const Text& name = spec.facets[id.index].name;
        if (const std::optional<std::size_t> band = band_of(spec, trait.value)) {
            trait.band = spec.bands[*band].name.text;
            trait.text = say(world, "bands." + *trait.band,
                             {person,
                              {"low", say(world, "facets." + name.text + ".low", {person})},
                              {"high", say(world, "facets." + name.text + ".high", {person})}});
        }
        report.facets.push_back({name, trait});
    }
    for (std::size_t i = 0; i < big_five_names.size(); ++i)
        report.big_five.push_back(
            {{std::string(big_five_names[i])}, static_cast<float>(self.own().big_five[i])});
    for (SkillId id(0); const Entry<SkillSpec>& skill : spec.skills)
        report.skills.push_back({skill.name,
                                 {.value = std::floor(skill_of(folk, self.who, SkillId(id.index++))),
                                  .text = say(world, "skills." + skill.name.text)}});
    if (!self.own().is_native)
        report.backstory = backstory_of(folk, self.who);
    for (PersonId kin = world.people.persons[self.who.index].next_kin; kin != self.who;
         kin = world.people.persons[kin.index].next_kin)
        report.kin.push_back({named(world, kin), say(world, relation_of(world, self.who, kin),
                                                     {person, blank_for(world, "other", kin)})});
    return Reply::of(std::move(report));
}

struct FeelingsReport {
    Table<float> emotions;
    float mood = 0;
    std::optional<std::string> strongest;
    std::string text;
    std::string animation;
    float pitch = 1;
    float rate = 1;
};

void describe(Fields<FeelingsReport>& fields) {
    fields.add("emotions", &FeelingsReport::emotions, "Each from 0 to 1.");
    fields.add("mood", &FeelingsReport::mood, "From -1 to 1.");
    fields.add("strongest", &FeelingsReport::strongest, "The one that shows, if any does.");
    fields.add("text", &FeelingsReport::text, "That in words.");
    fields.add("animation", &FeelingsReport::animation, "Its cue.");
    fields.add("pitch", &FeelingsReport::pitch, "Of their voice, against the usual.");
    fields.add("rate", &FeelingsReport::rate, "Of their speech, likewise.");
}

Reply report_feelings(const Folk& folk, const Inside& self) {
    const Tone tone = tone_of(self);
    FeelingsReport report{.mood = mood_of(self), .pitch = tone.pitch, .rate = tone.rate};
    for (EmotionId id(0); id.index < folk.pack.emotions.size(); ++id.index)
        report.emotions.push_back({folk.pack.emotions[id.index].name, level_of(self, id)});
    if (const auto [emotion, level] = strongest_feeling(self); emotion) {
        const auto& [name, spec] = folk.pack.emotions[emotion.index];
        report.strongest = name.text;
        report.text = say(folk.world, "emotions." + name.text, {blank_for(folk.world, "person", self.who)});
        report.animation = spec.animation;
    }
    return Reply::of(std::move(report));
}

} // namespace

void add_character_queries(const Folk& folk, std::vector<QueryPath>& queries) {
    queries.push_back(
        about_someone(folk, "people/{person}/character", "Their facets, values, skills, past and kin.",
                      [&folk](const Inside& self, auto) { return report_character(folk, self); }));
    queries.push_back(about_someone(
        folk, "people/{person}/feelings", "Their emotions and mood, with cues for animation and voice.",
        [&folk](const Inside& self, auto) { return report_feelings(folk, self); }));
}

} // namespace kith::cognition
