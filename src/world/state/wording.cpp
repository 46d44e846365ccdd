#include "world/state/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 15> own_phrases{{
    {"someone", "someone"},
    {"status.idling", "idling"},
    {"status.away", "away from the game"},
    {"status.in_role", "{action} near {place}"},
    {"status.walking", "on the way to {place}"},
    {"status.played", "being played near {place}"},
    {"status.standing", "standing near {place}"},
    {"status.taken", "waiting for the game's orders near {place}"},
    {"status.no_way", "idling: there is no way to {place}"},
    {"status.gave_up", "idling: gave up on reaching {place}"},
    {"status.going", "on the way to {place}, to be {action}"},
    {"status.going_with", "on the way to {place}, to be {action} with {companion}"},
    {"status.doing", "{action} at {place}"},
    {"status.doing_with", "{action} with {companion} at {place}"},
    {"status.failing", "failing to get there"},
}};

Text spaced(Text name) {
    std::ranges::replace(name.text, '_', ' ');
    return name;
}

} // namespace

void list_phrases(const WorldPack& pack, const Vocabulary& vocabulary) {
    for (const auto& [key, pattern] : own_phrases)
        vocabulary.phrase(key, {pattern}, {"person", "action", "place", "companion"});
    for (const auto& [name, action] : pack.actions)
        vocabulary.phrase("actions." + name.text + ".label",
                          {action.label.empty() ? name.text : action.label, name.where});
    for (const auto& [name, job] : pack.jobs)
        vocabulary.phrase("jobs." + name.text, spaced(name), {"person"});
    for (const Text& name : pack.clock.weekdays)
        vocabulary.phrase("weekdays." + name.text, name);
    for (const auto& [name, fact] : pack.facts)
        for (const auto& [part, pattern] : {std::pair("text", &fact.text), {"says", &fact.says}})
            vocabulary.phrase(fmt::format("facts.{}.{}", name.text, part), *pattern,
                              {"subject", "actor", "place", "detail", "weekday", "time"});
}

std::string say(const World& world, std::string_view key, std::initializer_list<Blank> blanks) {
    return world.phrasebook.say(world.watch.language, key, blanks);
}

Blank blank_for(const World& world, std::string_view name, PersonId who) {
    return who ? Blank{name, world.people.names[who.index], {}, gender_of(world, who)}
               : Blank{name, say(world, "someone"), {}, "other"};
}

Blank blank_for(std::string_view name, double number) {
    return {name, fmt::format("{}", number), number};
}

std::string_view gender_of(const World& world, PersonId who) {
    const std::string& name = world.people.names[who.index];
    if (const std::vector<PersonRow>& rows = world.pack.people;
        who.index < rows.size() && rows[who.index].name == name)
        if (const std::optional<Gender> gender = rows[who.index].gender)
            return choices_of(Gender())[static_cast<std::size_t>(*gender)];
    const std::string given = name.substr(0, name.find(' '));
    const NameLists& lists = world.pack.names;
    return std::ranges::count(lists.female, given) > 0 ? "female"
           : std::ranges::count(lists.male, given) > 0 ? "male"
                                                       : "other";
}

std::string label_of(const World& world, ActionId action) {
    return say(world,
               action ? "actions." + world.pack.actions[action.index].name.text + ".label" : "status.idling");
}

std::string word(const World& world, const Fact& fact, std::string_view part, std::optional<Minute> minute) {
    return word(world, fact, part,
                {blank_for(world, "subject", fact.subject), blank_for(world, "actor", fact.actor)}, minute);
}

std::string word(const World& world, const Fact& fact, std::string_view part,
                 const std::array<Blank, 2>& people, std::optional<Minute> minute) {
    const Clock& clock = world.rules.clock;
    const Minute when = std::max<Minute>(minute.value_or(clock.minute_at(fact.tick)), 0);
    const std::vector<Text>& weekdays = world.pack.clock.weekdays;
    return say(
        world, fmt::format("facts.{}.{}", world.pack.facts[fact.kind.index].name.text, part),
        {people[0],
         people[1],
         {"place", fact.place ? world.places.name_of(fact.place) : ""},
         {"detail", fact.detail.find('.') != std::string::npos && world.phrasebook.has(fact.detail)
                        ? say(world, fact.detail)
                        : fact.detail},
         {"weekday", weekdays.empty() ? "" : say(world, "weekdays." + weekdays[clock.weekday_at(when)].text)},
         {"time", Clock::time_of_day(when)}});
}

} // namespace kith
