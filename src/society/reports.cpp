#include "society/reports.hpp"

#include "society/commands.hpp"
#include "world/state/wording.hpp"

#include <fmt/core.h>

namespace kith::society {
namespace {

Minute minute_of(const Realm& realm, Day day) {
    return realm.records.founded + Minute{day} * minutes_per_day;
}

std::string date_of(const Realm& realm, Day day) {
    const World& world = realm.world;
    const std::size_t season = world.rules.clock.season_at(std::max<Minute>(minute_of(realm, day), 0));
    return say(world, "chronicle.date",
               {kith::blank_for("count", year_of(realm, day)),
                {"season", season < world.pack.seasons.size()
                               ? say(world, "seasons." + world.pack.seasons[season].name.text)
                               : ""}});
}

std::string listed(const Realm& realm, std::span<const Handle> people) {
    std::string text;
    for (std::size_t i = 0; i < people.size(); ++i) {
        const std::string name = blank_for(realm, "other", people[i]).text;
        text = i == 0 ? name
                      : say(realm.world, i + 1 < people.size() ? "chronicle.comma" : "chronicle.and",
                            {{"others", text}, {"other", name}});
    }
    return text;
}

std::string text_of(const Realm& realm, const Annal& annal) {
    const World& world = realm.world;
    const Blank subject = blank_for(realm, "subject", annal.subject);
    std::string text = word(world, {annal.kind, annal.happened, {}, {}, annal.place, annal.detail}, "text",
                            {subject, blank_for(realm, "actor", annal.actor)});
    const auto wrap = [&](const char* key) {
        text = say(world, key,
                   {{"text", text},
                    subject,
                    {"others", listed(realm, annal.others)},
                    kith::blank_for("count", static_cast<double>(annal.others.size()))});
    };
    if (!annal.others.empty())
        wrap("chronicle.with");
    if (annal.is_rumour)
        wrap("chronicle.rumour");
    if (annal.is_unjust)
        wrap("chronicle.unjust");
    return text;
}

} // namespace

void list_lines(const Realm& realm, const Vocabulary& vocabulary) {
    if (!realm.spec.is_on)
        return;
    for (const auto& [key, pattern] :
         {std::pair("chronicle.date", "Year {count}, {season}"),
          {"chronicle.comma", "{others}, {other}"},
          {"chronicle.and", "{others} and {other}"},
          {"chronicle.with", "{text} With {subject, gender, female {her} male {him} other {them}} {count, "
                             "plural, one {was} other {were}} {others}."},
          {"chronicle.rumour", "A story went round, and it was false: {text}"},
          {"chronicle.unjust",
           "{text} {subject, gender, female {She} male {He} other {They}} had not done it."},
          {"kin.former_spouse", "former {other, gender, female {wife} male {husband} other {partner}}"}})
        vocabulary.phrase(key, {pattern}, {"text", "subject", "other", "others", "count", "season"});
    for (const auto& [name, season] : realm.world.pack.seasons)
        vocabulary.phrase("seasons." + name.text, name);
}

std::optional<Named> named(const Realm& realm, Handle who) {
    return who != no_handle ? std::optional(Named{who, blank_for(realm, "", who).text}) : std::nullopt;
}

Blank blank_for(const Realm& realm, std::string_view name, Handle who) {
    const PersonId living = realm.world.people.find(who);
    if (const Departed* departed = living ? nullptr : realm.departed(who))
        return {name, departed->name, {}, choices_of(Gender())[static_cast<std::size_t>(departed->gender)]};
    return kith::blank_for(realm.world, name, living);
}

std::string words_for(const Realm& realm, std::string_view section, const Text& name, Handle other) {
    return say(realm.world, fmt::format("society.{}.{}", section, name.text),
               {blank_for(realm, "other", other)});
}

int year_of(const Realm& realm, Day day) {
    const Minute minute = minute_of(realm, day);
    const Minute year = Minute{realm.days_in_year()} * minutes_per_day;
    const Minute years_before = minute < 0 ? (year - 1 - minute) / year : 0;
    return static_cast<int>(realm.world.rules.clock.year_at(minute + years_before * year) + 1 - years_before);
}

EventReport report_of(const Realm& realm, const Annal& annal) {
    EventReport report{.id = annal.number,
                       .year = year_of(realm, annal.day),
                       .date = date_of(realm, annal.day),
                       .kind = realm.world.pack.facts[annal.kind.index].name.text,
                       .text = text_of(realm, annal),
                       .weight = realm.charter.annals[annal.kind.index].weight,
                       .why = annal.why};
    std::vector<Handle> people{annal.subject, annal.actor};
    people.insert(people.end(), annal.others.begin(), annal.others.end());
    for (const Handle who : people)
        if (const std::optional<Named> person = named(realm, who))
            report.people.push_back(*person);
    if (annal.place)
        report.place = realm.world.places.name_of(annal.place);
    std::ranges::copy_if(annal.causes, std::back_inserter(report.causes),
                         [&](Serial cause) { return realm.annal_numbered(cause) != nullptr; });
    return report;
}

void describe(Fields<EventReport>& fields) {
    fields.add("id", &EventReport::id, "For `chronicle/events/{event}`.");
    fields.add("year", &EventReport::year, "From 1.");
    fields.add("date", &EventReport::date, "In words.");
    fields.add("kind", &EventReport::kind, "Of its fact.");
    fields.add("text", &EventReport::text, "It in words.");
    fields.add("weight", &EventReport::weight, "How notable its kind is.");
    fields.add("people", &EventReport::people, "Its subject, its actor, and any others.");
    fields.add("place", &EventReport::place, "Where.");
    fields.add("causes", &EventReport::causes, "Earlier events.");
    fields.add("why", &EventReport::why, "What its rule read.");
}

QueryPath society_query(const Realm& realm, std::string_view path, std::string_view doc,
                        Reply (*answer)(const Realm&, std::span<const std::string>)) {
    return {path, doc, [&realm, answer](std::span<const std::string> arguments) {
                const std::optional<Reply> lack = lack_of_society(realm);
                return lack ? *lack : answer(realm, arguments);
            }};
}

} // namespace kith::society
