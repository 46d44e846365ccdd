/// From keys and typed arguments to words, in the language that the game has chosen.
#pragma once

#include "world/state/world.hpp"

namespace kith {

/// Lists the lines of the world's own sections, and those that the engine makes up.
void list_phrases(const WorldPack& pack, const Vocabulary& vocabulary);

std::string say(const World& world, std::string_view key, std::initializer_list<Blank> blanks = {});
/// Their name and gender.
Blank blank_for(const World& world, std::string_view name, PersonId who);
Blank blank_for(std::string_view name, double number);

/// `female`, `male` or `other`: from people.csv, or else by their given name.
std::string_view gender_of(const World& world, PersonId who);

/// What someone is said to be doing.
std::string label_of(const World& world, ActionId action);
/// `part` is `text` or `says`. A fact's day and time are those of its tick, unless a minute is given.
std::string word(const World& world, const Fact& fact, std::string_view part,
                 std::optional<Minute> minute = {});
/// The same, with its subject and its actor given as blanks, for people who may have left the world.
std::string word(const World& world, const Fact& fact, std::string_view part,
                 const std::array<Blank, 2>& people, std::optional<Minute> minute = {});

} // namespace kith
