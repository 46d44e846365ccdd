/// Reading meaning into the names that designers give things.
#pragma once

#include "import/input.hpp"

#include <set>

namespace kith::importing {

/// In lower case, split at spaces, punctuation, digits and capitals: "DoubleBed.002" gives double and bed.
std::vector<std::string> words_of(std::string_view name);

/// Whether `word` is `noun`, or its plural.
bool is_noun(std::string_view word, std::string_view noun);

/// The kind under the entry of `words` that ends last in `name`, the longest of those; or null. So a "park
/// cafe" is a cafe, and a "double bed" is no single one.
const Text* kind_by_words(std::string_view name, const Table<Text>& words);

/// A place or an object, by which of the two tables of words knows `name` better.
std::optional<LevelRole> role_by_kind(std::string_view name, const LevelSource& source);

/// The role with exactly this name.
std::optional<LevelRole> role_called(std::string_view word);

/// Gives a place or an object that has no kind the first that one of `labels` stands for.
void guess_kind(LevelMeaning& meaning, std::initializer_list<std::string_view> labels,
                const LevelSource& source);

/// "'a', 'b' and 3 more".
std::string listed(const std::set<std::string>& names);

} // namespace kith::importing
