/// Messages with blanks, in a subset of ICU MessageFormat:
///
///     {name}
///     {count, plural, =0 {nothing} one {# thing} other {# things}}
///     {subject, gender, female {her} male {his} other {their}}
///     {kind, select, bread {a loaf} other {some {kind}}}
///
/// They nest, and `#` stands for the blank of the nearest plural around it. An apostrophe is always text, so
/// that `l'{item}` means what it seems to.
#pragma once

#include "core/diagnostics.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace kith {

struct Blank {
    std::string_view name;
    std::string text; ///< What is shown, and what `select` goes by. If empty, the number is shown.
    std::optional<double> number; ///< What `plural` goes by; without it, the text read as a number.
    std::string_view gender;
};

enum class Plural : std::uint8_t { zero, one, two, few, many, other };

/// A blank's own text is never read as a pattern. It never fails: what is faulty is left as written. With an
/// empty `plural_of`, every number is `other`.
std::string render(std::string_view pattern, std::span<const Blank> blanks,
                   const std::function<Plural(double)>& plural_of);

/// Reports unbalanced braces, malformed choices, a missing `other`, and blanks that are not among `known`.
void check_message(const Text& pattern, std::span<const std::string_view> known, Diagnostics& diagnostics);

/// CLDR's cardinal rules for whole numbers, by a tag such as "fr" or "pt-BR"; nothing for an unknown one. A
/// fraction is `other`.
std::optional<std::function<Plural(double)>> plural_rule(std::string_view language);

} // namespace kith
