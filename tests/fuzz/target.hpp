/// What is fuzzed. libFuzzer feeds a target in `make fuzz`, and the ordinary tests feed it what that found.
#pragma once

#include "core/diagnostics.hpp"
#include "core/random.hpp"

#include <filesystem>
#include <functional>

namespace kith::fuzz {

using Strings = std::vector<std::string>;

struct Target {
    /// Any bytes. A broken promise is thrown.
    void (*feed)(std::string_view input);
    Strings (*seeds)();
    Strings (*words)(); ///< For libFuzzer's dictionary.
    /// A line or a few of input, for a target that is too slow to stumble on its grammar.
    std::string (*invent)(Random& random) = nullptr;
};

extern const Target commands_target, csv_target, expressions_target, orders_target, packs_target,
    saves_target, tiled_target, trees_target;

void expect(bool holds, std::string_view promise);
/// Every fault says what is wrong, and can be sent on as JSON.
void expect_readable(const Diagnostics& diagnostics);
void expect_json(std::string_view text);

/// Runs `spoil` in a copy of this process, so that a world is made once and each input meets it fresh.
void in_a_copy(const std::function<void()>& spoil);

/// Holds no file but the target's own, and goes when the process ends.
const std::filesystem::path& scratch_folder();
/// Whether, as a path, it could lead out of its folder. An input that holds such a text is passed over.
bool leads_outside(std::string_view text);

/// The repository's files under `folder` whose names hold `part`, in order of path.
Strings files_in(std::string_view folder, std::string_view part);
/// The string literals in those.
Strings literals_in(std::string_view folder, std::string_view part);
/// The names of all the fields and choices within a type.
void add_names(const Type& type, Strings& names);

Strings split(std::string_view text, std::string_view separator);
Strings joined(std::initializer_list<Strings> lists);
Strings holding(Strings texts, std::string_view part);

template <class List>
const auto& pick(const List& list, Random& random) {
    return list[random.below(list.size())];
}

} // namespace kith::fuzz
