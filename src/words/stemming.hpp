/// From words to the terms that they are matched by, with Snowball's stemmers.
#pragma once

#include "words/splitting.hpp"

#include <memory>
#include <span>

struct sb_stemmer;

namespace kith {

/// It works in a buffer of its own, so threads must not share one.
class Stemmer {
public:
    /// With a name that Snowball does not know, it leaves words as they are.
    explicit Stemmer(const std::string& name);

    bool is_known() const { return snowball_ != nullptr; }
    std::string stem(const std::string& word);

private:
    std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> snowball_;
};

/// Sorted and folded: those that are `given`, or else the usual ones of the stemmer's language, if it has
/// any.
std::vector<std::string> stop_words_for(std::string_view stemmer, std::span<const std::string> given);

} // namespace kith
