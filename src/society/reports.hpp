/// Answers about a society. They change nothing, and their words are in the chosen language.
#pragma once

#include "cognition/reports.hpp"
#include "society/affairs/realm.hpp"

namespace kith::society {

// Each file adds its own.
void add_town_queries(const Realm& realm, std::vector<QueryPath>& queries);
void add_economy_queries(const Realm& realm, std::vector<QueryPath>& queries);
void add_people_queries(const Realm& realm, std::vector<QueryPath>& queries);
void add_chronicle_queries(const Realm& realm, std::vector<QueryPath>& queries);

/// The lines that those put together.
void list_lines(const Realm& realm, const Vocabulary& vocabulary);

using cognition::Named;

/// Of the living or the departed. Nothing for nobody, and "someone" for whoever is forgotten.
std::optional<Named> named(const Realm& realm, Handle who);
Blank blank_for(const Realm& realm, std::string_view name, Handle who);
/// The pack's words for one of its own, such as `society.crimes.theft`.
std::string words_for(const Realm& realm, std::string_view section, const Text& name,
                      Handle other = no_handle);
/// From 1. It is 0 or less for a day before the world began.
int year_of(const Realm& realm, Day day);

struct EventReport {
    Serial id = 0;
    int year = 0;
    std::string date;
    std::string kind;
    std::string text;
    float weight = 0;
    std::vector<Named> people;
    std::optional<std::string> place;
    std::vector<Serial> causes; ///< Those that are still kept.
    std::string why;
};

EventReport report_of(const Realm& realm, const Annal& annal);
void describe(Fields<EventReport>& fields);

/// One that is refused while there is no society.
QueryPath society_query(const Realm& realm, std::string_view path, std::string_view doc,
                        Reply (*answer)(const Realm&, std::span<const std::string> arguments));

} // namespace kith::society
