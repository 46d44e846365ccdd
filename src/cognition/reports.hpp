/// Answers about inner lives. They change nothing, and their words are in the chosen language.
#pragma once

#include "cognition/folk.hpp"

namespace kith::cognition {

// Each file adds its own.
void add_memory_queries(const Folk& folk, std::vector<QueryPath>& queries);
void add_character_queries(const Folk& folk, std::vector<QueryPath>& queries);
void add_plan_queries(const Folk& folk, std::vector<QueryPath>& queries);
void add_social_queries(const Folk& folk, std::vector<QueryPath>& queries);

/// The lines that those put together.
void list_phrases(const Vocabulary& vocabulary);

struct Named {
    Handle id = no_handle;
    std::string name;
};

Named named(const World& world, PersonId who);
std::string text_of(const Folk& folk, LoreId lore);
/// "day 2, 14:10".
std::string when(const World& world, Tick tick);

/// A fact that something rests on.
struct Citation {
    std::uint32_t fact = 0;
    std::string text;
    std::string time;
    std::vector<Citation> evidence;
};

Citation cite(const Folk& folk, LoreId lore);

void describe(Fields<Named>& fields);
void describe(Fields<Citation>& fields);

/// For a path that begins `people/{person}`.
QueryPath about_someone(const Folk& folk, std::string_view path, std::string_view doc,
                        std::function<Reply(const Inside&, std::span<const std::string>)> answer);

} // namespace kith::cognition
